"""Under Wine: upgrades to the built Windows installers, then plays, checks and removes them.

With --tests, runs the project's tests under the Windows Python instead, passing on further arguments.
"""

import argparse
import shutil
import subprocess
import sys
import time
import zipfile
from functools import partial
from pathlib import Path

import check_msi
import check_program
import windows_packages
import windows_signing
import wine
from build_installers import build_wheel
from check_msi import BUNDLE
from project import (
    OLDEST_WINDOWS_BUILD,
    PIP_INSTALL,
    ROOT,
    SOURCE_NOTICE,
    VERSION,
    WORK,
    emptied,
    expect,
    run,
    step,
)
from real_keys import GAME_WINDOW
from virtual_screens import running, wait_until
from wine_computer import APPS_LIST, FILE_TYPES, START_MENU, Computer, files_in

HOME = WORK / "check-wine"
SETUP, MSI, ZIP = windows_packages.downloads("x64")
OWN_KEYS = [rf"HKCU\{key}" for key in (rf"{APPS_LIST}\Tenwise", *FILE_TYPES)]


def check_refusals(computer: Computer, folder: Path) -> None:
    """Linux keeps only the last byte of a status."""
    computer.wine(SETUP, "/ALLUSERS", status=87)
    computer.set_build(OLDEST_WINDOWS_BUILD - 1)
    computer.wine(SETUP, "/S", status=1150 % 256)
    computer.set_build(OLDEST_WINDOWS_BUILD)
    bundle = emptied(HOME / "arm" / "tenwise")
    shutil.copytree(BUNDLE.with_name("icons"), bundle.with_name("icons"))
    shutil.copy(BUNDLE / SOURCE_NOTICE, bundle)
    windows_packages.make_setup(bundle, HOME / "arm.exe", "arm64")
    computer.wine(HOME / "arm.exe", "/S", status=1633 % 256)
    with computer.showing("Tenwise Setup", "wine", HOME / "arm.exe"):
        computer.photograph("wrong processor")
        computer.press("Return")
    expect(not folder.exists(), "setup refuses /ALLUSERS, an old Windows and the wrong processor")


def upgrade(computer: Computer, folder: Path, earlier: Path) -> None:
    step("Installing the earlier release, and then this one")
    computer.wine(earlier, "/S")
    computer.play_in(folder, "before the upgrade")
    games, files = computer.games(folder), files_in(folder)
    with computer.showing(GAME_WINDOW, "wine", "start", "/unix", computer.app_data / "Roaming" / START_MENU):
        computer.wine(SETUP, "/S", status=2)
        computer.press("ctrl+q")
    expect(files_in(folder) == files, "setup leaves a running copy alone")
    wanted = files_in(BUNDLE) | {Path("uninstall.exe")}
    with computer.showing("Tenwise Setup", "wine", SETUP):
        computer.photograph("setup")
        computer.press("Return")
        wait_until(lambda: files_in(folder) == wanted, "this release’s files, and no others")
        time.sleep(5)
        computer.press("Return")  # with "Play now" ticked
    wait_until(lambda: computer.window(GAME_WINDOW), "the game")
    time.sleep(3)
    computer.press("ctrl+q")
    wait_until(lambda: not computer.window(GAME_WINDOW), "the game to close")
    expect(computer.games(folder) == games, "an upgrade keeps the games, and no file of the earlier one")
    computer.play_in(folder, "after the upgrade")


def check_windows_ties(computer: Computer, folder: Path) -> None:
    subsystems = [windows_signing.header(folder / name)[88] for name in ("tenwise.exe", "tenwise.com")]
    expect(subsystems == [2, 3], "only tenwise.com has a console")
    version = f"ProductVersion\0{VERSION}".encode("utf-16-le")
    expect(version in (folder / "tenwise.exe").read_bytes(), "tenwise.exe has version information")
    piped = computer.wine("cmd", "/c", r".\tenwise history | more", cwd=folder)
    expect("sumstack" in piped, "`tenwise history` prints, and can be piped, at the command prompt")
    opener = computer.wine("reg", "query", rf"{OWN_KEYS[2]}\shell\open\command")
    expect(r'\Programs\Tenwise\tenwise.exe" "%1"' in opener, "the user’s .tenwise files are given to it")


def check_failed_start(computer: Computer, folder: Path) -> None:
    library = folder / "_internal/PySide6/Qt6Widgets.dll"
    hidden = library.rename(library.with_suffix(".hidden"))
    with computer.showing("^Tenwise$", "wine", "start", "/unix", folder / "tenwise.exe"):
        computer.photograph("failed start")
        computer.press("Return")
    hidden.rename(library)
    log = computer.store.with_name("tenwise.log").read_text("utf-8")
    expect("cannot start" in log, "a launch that fails shows a box, and is in the log")


def check_french_computer(computer: Computer, folder: Path) -> None:
    """Wine takes Windows' language from the locale, and its keyboard from the X server."""
    run("localedef", "--inputfile=fr_FR", "--charmap=UTF-8", emptied(HOME / "locales") / "fr_FR.UTF-8")
    usual = dict(computer.env)
    computer.env.update(LOCPATH=str(HOME / "locales"), LC_ALL="fr_FR.UTF-8")
    run("setxkbmap", "fr", env=computer.env)
    data = wine.windows_path(HOME / check_program.PLAYER_FOLDER)
    found = computer.wine(folder / "tenwise.com", "--data-dir", data, "probe-system").strip()
    expect(found == "fr", f"it follows a French system: {found}")
    with computer.showing("Installation de Tenwise", "wine", SETUP):
        computer.photograph("setup in French")
        computer.press("Escape")
    run("setxkbmap", "us", env=computer.env)
    computer.env.clear()
    computer.env.update(usual)


def uninstall(computer: Computer, folder: Path) -> None:
    store = computer.store.read_bytes()
    (folder / "not ours.txt").touch()
    computer.wine(folder / "uninstall.exe", "/S")
    wait_until(lambda: not any(map(computer.has_key, OWN_KEYS)), "uninstalling")
    left = [path.name for path in folder.iterdir()]
    has_shortcut = (computer.app_data / "Roaming" / START_MENU).exists()
    expect(left == ["not ours.txt"] and not has_shortcut, "uninstalling removes only its own")
    expect(computer.store.read_bytes() == store, "and keeps the games")


def check_installers(earlier: Path) -> None:
    if not (SETUP.exists() and BUNDLE.exists()):
        sys.exit("First run: python3 packaging/dev.py build --wine")
    with wine.session(emptied(HOME) / "prefix", with_python=False) as env, running("openbox", env=env):
        for name in ("TENWISE_DATA_DIR", "LANGUAGE", "LANG"):
            env.pop(name, None)
        computer = Computer(env, HOME)
        folder = computer.app_data / "Local/Programs/Tenwise"
        check_refusals(computer, folder)
        upgrade(computer, folder, earlier)
        check_program.check(partial(computer.wine, folder / "tenwise.com"), HOME, wine.windows_path)
        check_windows_ties(computer, folder)
        check_failed_start(computer, folder)
        check_french_computer(computer, folder)
        uninstall(computer, folder)
        check_msi.check(computer, MSI, earlier)
        with zipfile.ZipFile(ZIP) as portable:
            portable.extractall(HOME / "portable")
        printed = computer.wine(HOME / "portable/tenwise/tenwise.exe", "--self-test", "portable")
        expect("tenwise: ok" in printed, "the portable tenwise.exe passes --self-test")
    step(f"Look at the pictures in {HOME}")


def run_tests(arguments: list[str]) -> int:
    wheel = build_wheel(wine.HOME / "wheel")
    wine.set_up_python(f"{wheel}[test]", "colorama", "pip")
    with wine.session() as env:
        again = ["--force-reinstall", "--no-deps", "--no-index", wine.windows_path(wheel)]
        run("wine", wine.PYTHON, *PIP_INSTALL, *again, env=env)  # only a Windows pip makes tenwise.exe
        command: list[str | Path] = [
            "wine",
            wine.PYTHON,
            "-m",
            "pytest",
            "-p",
            "no:cacheprovider",
            *arguments,
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with running(*command, env=env, cwd=ROOT, **pipes) as tests:
            assert tests.stdout
            for line in tests.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
            return tests.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("earlier", nargs="?", type=Path, help="the setup program of Tenwise 1.0")
    job.add_argument("--tests", nargs=argparse.REMAINDER)
    chosen = parser.parse_args()
    if chosen.tests is not None:
        sys.exit(run_tests(chosen.tests))
    check_installers(chosen.earlier.absolute())
