"""The MSI's part of check_wine.py."""

import os
import shutil
from pathlib import Path

import windows_msi
import wine
from project import OLDEST_WINDOWS_BUILD, VERSION, WORK, emptied, expect, step
from real_keys import GAME_WINDOW
from wine_computer import APPS_LIST, FILE_TYPES, START_MENU, Computer, files_in

BUNDLE = WORK / "windows" / "tenwise"
FAILED = 1603


class Administrator:
    def __init__(self, computer: Computer) -> None:
        self.computer = computer
        self.folder = computer.drive / "Program Files/Tenwise"
        self.settings = computer.drive / "Program Files/Common Files/Tenwise/class.ini"
        self.shortcut = computer.app_data / "Roaming" / START_MENU  # Wine ignores ALLUSERS for this

    def msiexec(self, job: str, msi: Path, *properties: str, status: int = 0) -> None:
        """Linux keeps only the last byte of a status."""
        self.computer.wine("msiexec", job, wine.windows_path(msi), "/qn", *properties, status=status % 256)

    def listed_versions(self) -> list[str]:
        entries = self.computer.wine("reg", "query", rf"HKLM\{APPS_LIST}", "/s").split("HKEY_LOCAL_MACHINE")
        ours = [entry.split() for entry in entries if "Tenwise" in entry]
        return [words[words.index("DisplayVersion") + 2] for words in ours]

    def has_only(self, bundle: Path, version: str) -> bool:
        return files_in(self.folder) == files_in(bundle) and self.listed_versions() == [version]


def small_msi(home: Path, version: str) -> tuple[Path, Path]:
    """Another version's bundle, of one file that is still shipped and one that is not, and its MSI."""
    bundle = emptied(home / version / "tenwise")
    shutil.copytree(BUNDLE.with_name("icons"), bundle.with_name("icons"))
    os.link(BUNDLE / "tenwise.exe", bundle / "tenwise.exe")
    (bundle / "retired.txt").write_text(version, "utf-8")
    windows_msi.make(bundle, msi := bundle.with_suffix(".msi"), "x64", version)
    return bundle, msi


def check(computer: Computer, msi: Path, earlier_setup: Path) -> None:
    administrator = Administrator(computer)
    check_refusals(administrator, msi)
    replace_setup(administrator, msi, earlier_setup)
    remove(administrator, msi)
    upgrade_with_a_class(administrator, msi)


def check_refusals(administrator: Administrator, msi: Path) -> None:
    administrator.computer.set_build(OLDEST_WINDOWS_BUILD - 1)
    administrator.msiexec("/i", msi, status=FAILED)
    administrator.computer.set_build(OLDEST_WINDOWS_BUILD)
    administrator.msiexec("/i", msi, "CLASSKEYFILE=key.txt", status=FAILED)
    expect(not administrator.folder.exists(), "the MSI refuses an old Windows, and a key with no folder")


def replace_setup(administrator: Administrator, msi: Path, earlier_setup: Path) -> None:
    step("Installing the MSI over a copy that the earlier setup program installed for all users")
    computer, folder = administrator.computer, administrator.folder
    computer.wine(earlier_setup, "/ALLUSERS")
    expect((folder / "uninstall.exe").exists(), "the earlier release is in Program Files")
    games = computer.games(BUNDLE)
    administrator.msiexec("/i", msi)
    expect(administrator.has_only(BUNDLE, VERSION), "the MSI leaves nothing of it, and is listed once")
    expect(computer.games(folder) == games, "the games are kept")
    expect(not administrator.settings.exists(), "with no CLASSFOLDER, no class folder is set")
    computer.play_in(folder, "from the MSI")
    # Wine reads only the computer's file types, so this is the copy that can show them at work.
    for file in (administrator.shortcut, next(computer.home.glob("*.tenwise"))):
        with computer.showing(GAME_WINDOW, "wine", "start", "/unix", file):
            computer.press("ctrl+q")
    expect(files_in(folder) == files_in(BUNDLE), "the Start menu and a game file open it")


def remove(administrator: Administrator, msi: Path) -> None:
    computer = administrator.computer
    games = computer.games(BUNDLE)
    administrator.msiexec("/x", msi)
    left = [administrator.folder.exists(), administrator.shortcut.exists(), *administrator.listed_versions()]
    left += [computer.has_key(rf"HKLM\{key}") for key in FILE_TYPES]
    expect(not any(left), "removing it has finished when msiexec returns, and leaves nothing")
    expect(computer.games(BUNDLE) == games, "but the games")


def upgrade_with_a_class(administrator: Administrator, msi: Path) -> None:
    computer, teacher = administrator.computer, administrator.computer.home / "teacher"
    shared = emptied(computer.drive / "Klasse Ω 十")
    shutil.copy(teacher / "key.txt", computer.drive / "key.txt")
    bundle, older = small_msi(computer.home, "0.1.0")
    administrator.msiexec("/i", older, r"CLASSFOLDER=C:\Klasse Ω 十", r"CLASSKEYFILE=C:\key.txt")
    expect(administrator.has_only(bundle, "0.1.0"), "an older MSI installs, with a class folder")
    settings = administrator.settings.read_bytes()
    administrator.msiexec("/i", msi)
    expect(administrator.has_only(BUNDLE, VERSION), "an upgrade leaves nothing of it")
    administrator.msiexec("/i", older, status=FAILED)
    administrator.msiexec("/i", msi)
    expect(administrator.has_only(BUNDLE, VERSION), "the older is refused, and installing twice does no harm")
    expect(administrator.settings.read_bytes() == settings, "the class folder is kept")

    terminal = administrator.folder / "tenwise.com"
    computer.wine(terminal, "--data-dir", r"teacher\data", "class", "sync", wine.windows_path(shared))
    with computer.showing(GAME_WINDOW, "wine", terminal.with_suffix(".exe"), "--data-dir", "wiped"):
        computer.press(*["shift"] * 20)
        computer.photograph("class from the folder")
        computer.press("ctrl+q")
    expect(
        "Ben Hughes" in computer.wine(terminal, "--data-dir", "wiped", "progress"), "a wiped account gets it"
    )

    bundle, again = small_msi(computer.home, VERSION)
    administrator.msiexec("/i", again, r"CLASSFOLDER=%OneDrive%\Tenwise")
    expect(administrator.has_only(bundle, VERSION), "another build of this version replaces it")
    lines = administrator.settings.read_text("utf-16")
    expect(r"folder=%OneDrive%\Tenwise" in lines and "key.txt" not in lines, "and sets another class folder")
    administrator.msiexec("/x", again)
    expect(administrator.settings.exists(), "which outlasts removal")
