"""Under Wine: installs, checks, plays, upgrades and uninstalls the built Windows installer.

With --tests, runs the project's tests under the Windows Python instead, passing on further arguments.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import check_program
import windows_packages
import wine
from build_installers import build_wheel
from project import PIP_INSTALL, ROOT, VERSION, WORK, emptied, expect, run, step
from virtual_screens import running, wait_until

HOME = WORK / "check-wine"
APPS_LIST = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tenwise"
FILE_TYPES = [r"HKCU\Software\Classes\.tenwise", r"HKCU\Software\Classes\Tenwise.Game"]
COMPUTERS_KEYS = [key.replace("HKCU", "HKLM") for key in (APPS_LIST, *FILE_TYPES)]
GAME_WINDOW = "^(Tenwise|Sum Stack)"
KEYS = ["Left", "Down", "Right", "Up"]


class Computer:
    """A new Windows with no Python, and its one user."""

    def __init__(self, env: dict[str, str]) -> None:
        self.env = env
        self.run = partial(run, env=env, cwd=HOME, timeout=300)
        self.drive = Path(env["WINEPREFIX"]) / "drive_c"
        app_data = next(self.drive.glob("users/*/AppData/Local")).parent
        self.folder = app_data / "Local/Programs/Tenwise"
        self.data = app_data / "Local/tenwise"
        self.shortcut = app_data / "Roaming/Microsoft/Windows/Start Menu/Programs/Tenwise.lnk"
        self.tenwise = partial(self.run, "wine", self.folder / "tenwise.com")

    def history(self) -> list[dict[str, object]]:
        return list(json.loads(self.tenwise("history", "--json")))

    def has_key(self, key: str) -> bool:
        return not subprocess.run(["wine", "reg", "query", key], env=self.env, capture_output=True).returncode

    def window(self, title: str) -> str:
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(search, env=self.env, capture_output=True, text=True).stdout.partition("\n")[0]

    @contextmanager
    def showing(self, title: str, *command: str | Path) -> Iterator[None]:
        """Starts a program. What is done meanwhile must close it."""
        with running("wine", *command, env=self.env, cwd=HOME):
            wait_until(lambda: self.window(title), f"a window called {title}")
            time.sleep(3)
            yield
            wait_until(lambda: not self.window(title), f"{title} to close")
            time.sleep(3)

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", "400", *keys)
        time.sleep(1.5)

    def photograph(self, name: str) -> None:
        self.run("import", "-window", "root", HOME / f"{name}.png")


def install_older_version(computer: Computer) -> None:
    step("Installing an older version silently")
    bundle = HOME / "older" / "tenwise"
    shutil.copytree(WORK / "windows/icons", bundle.parent / "icons")
    shutil.copytree(WORK / "windows/tenwise", bundle, copy_function=os.link)
    (bundle / "_internal/retired").touch()
    windows_packages.make_setup(bundle, HOME / "older.exe", "0.1.0", compressor="zlib")
    computer.run("wine", HOME / "older.exe", "/S")
    expect((computer.folder / "_internal/retired").exists(), "/S installs in the user’s own folder")


def play(computer: Computer) -> None:
    with computer.showing(GAME_WINDOW, "start", "/unix", computer.shortcut):
        computer.photograph("0-lesson")
        computer.press("ctrl+p", "ctrl+p")  # into practice, and out of it to the classic game
        computer.press(*KEYS * 3)
        computer.photograph("1-tenwise")
        computer.run("wine", windows_packages.SETUP, "/S", status=2)
        expect((computer.folder / "_internal/retired").exists(), "setup leaves a running copy alone")
        computer.press("ctrl+2", "Return", "Left", "Return", "Right", "Right", "Return", "Up", "Return")
        computer.photograph("2-sumstack")
        computer.press("alt+h", "a")
        computer.photograph("3-about")
        computer.press("Escape", "ctrl+q")
    moves = {game["mode"]: game["moves"] for game in computer.history()}
    expect(moves.get("tenwise") and moves.get("sumstack"), f"from the Start menu, real keys play: {moves}")


def upgrade(computer: Computer) -> None:
    games = computer.history()
    with computer.showing("Tenwise Setup", windows_packages.SETUP):
        computer.photograph("4-setup")
        computer.press("Return")
        wait_until(lambda: VERSION in computer.run("wine", "reg", "query", APPS_LIST), "the Apps list entry")
        time.sleep(3)
        computer.photograph("5-setup-done")
        computer.press("Return")  # with "Play now" ticked
    wait_until(lambda: computer.window(GAME_WINDOW), "the game")
    time.sleep(3)
    computer.photograph("6-resumed")
    computer.press("ctrl+q")
    wait_until(lambda: not computer.window(GAME_WINDOW), "the game to close")
    expect(not (computer.folder / "_internal/retired").exists(), "an upgrade leaves nothing of the older one")
    kept = [(game["mode"], game["moves"], game["score"]) for game in computer.history()]
    expect(kept == [(game["mode"], game["moves"], game["score"]) for game in games], "and keeps the games")


def check_windows_ties(computer: Computer) -> None:
    def subsystem(name: str) -> int:
        program = (computer.folder / name).read_bytes()
        return program[int.from_bytes(program[0x3C:0x40], "little") + 0x5C]

    expect((subsystem("tenwise.exe"), subsystem("tenwise.com")) == (2, 3), "only tenwise.com has a console")
    version = f"ProductVersion\0{VERSION}".encode("utf-16-le")
    expect(version in (computer.folder / "tenwise.exe").read_bytes(), "tenwise.exe has version information")
    piped = computer.run("wine", "cmd", "/c", r".\tenwise history | more", cwd=computer.folder)
    expect("sumstack" in piped, "`tenwise history` prints, and can be piped, at the command prompt")
    opener = computer.run("wine", "reg", "query", rf"{FILE_TYPES[1]}\shell\open\command")
    expect(r'\Programs\Tenwise\tenwise.exe" "%1"' in opener, "the user’s .tenwise files are given to it")


def check_french_computer(computer: Computer) -> None:
    """Wine takes Windows' language from the locale, and its keyboard from the X server."""
    run("localedef", "--inputfile=fr_FR", "--charmap=UTF-8", emptied(HOME / "locales") / "fr_FR.UTF-8")
    usual = dict(computer.env)
    computer.env.update(LOCPATH=str(HOME / "locales"), LC_ALL="fr_FR.UTF-8")
    computer.run("setxkbmap", "fr")
    data = wine.windows_path(HOME / check_program.PLAYER_FOLDER)
    found = computer.tenwise("--data-dir", data, "probe-system").strip()
    expect(found == "fr", f"it follows a French system: {found}")
    with computer.showing("Installation de Tenwise", windows_packages.SETUP):
        computer.photograph("8-setup-in-french")
        computer.press("Escape")
    computer.run("setxkbmap", "us")
    computer.env.clear()
    computer.env.update(usual)


def install_for_all_users(computer: Computer) -> None:
    """Beside the user's own copy, which must stay as it is."""
    step("Installing for all users, an older version and then this one")
    folder = computer.drive / "Program Files/Tenwise"
    shortcut = computer.drive / "ProgramData/Microsoft/Windows/Start Menu/Programs/Tenwise.lnk"
    computer.run("wine", HOME / "older.exe", "/ALLUSERS")
    expect((folder / "_internal/retired").exists(), "/ALLUSERS asks nothing, and installs in Program Files")
    computer.run("wine", windows_packages.SETUP, "/S", "/allusers")
    expect(not (folder / "_internal/retired").exists(), "an upgrade leaves nothing of the older one")
    expect(shortcut.exists() and all(map(computer.has_key, COMPUTERS_KEYS)), "it is listed for every user")

    installed = sorted(folder.rglob("*"))
    # Wine reads only the computer's file types, so this is the copy that can show them at work.
    with computer.showing(GAME_WINDOW, "start", "/unix", next(HOME.glob("*.tenwise"))):
        computer.photograph("7-game-file")
        computer.run("wine", windows_packages.SETUP, "/ALLUSERS", status=2)
        computer.press("ctrl+q")
    expect(sorted(folder.rglob("*")) == installed, "a .tenwise file opens in it, and it writes nothing there")

    computer.run("wine", folder / "uninstall.exe", "/S")
    wait_until(lambda: not any(map(computer.has_key, COMPUTERS_KEYS)), "uninstalling for all users")
    expect(not folder.exists() and not shortcut.exists(), "uninstalling for all users leaves nothing of it")
    own = [computer.shortcut.exists(), *map(computer.has_key, [APPS_LIST, *FILE_TYPES])]
    expect(all(own) and computer.history(), "and leaves the user’s own copy and games")


def uninstall(computer: Computer) -> None:
    store = (computer.data / "store.sqlite").read_bytes()
    (computer.folder / "not ours.txt").touch()
    computer.run("wine", computer.folder / "uninstall.exe", "/S")
    wait_until(lambda: not computer.has_key(APPS_LIST), "uninstalling")
    expect(not any(map(computer.has_key, FILE_TYPES)), "uninstalling forgets the file type")
    left = [path.name for path in computer.folder.iterdir()]
    expect(left == ["not ours.txt"] and not computer.shortcut.exists(), "and removes only its own")
    expect((computer.data / "store.sqlite").read_bytes() == store, "and keeps the games")


def check_installer() -> None:
    if not (windows_packages.SETUP.exists() and (WORK / "windows/tenwise").exists()):
        sys.exit("First run: python3 packaging/dev.py build --wine")
    with wine.session(emptied(HOME) / "prefix", with_python=False) as env, running("openbox", env=env):
        for name in ("TENWISE_DATA_DIR", "LANGUAGE", "LANG"):
            env.pop(name, None)
        computer = Computer(env)
        install_older_version(computer)
        play(computer)
        upgrade(computer)
        check_program.check(computer.tenwise, HOME, wine.windows_path)
        check_windows_ties(computer)
        check_french_computer(computer)
        install_for_all_users(computer)
        uninstall(computer)
        with zipfile.ZipFile(windows_packages.ZIP) as portable:
            portable.extractall(HOME / "portable")
        printed = computer.run("wine", HOME / "portable/tenwise/tenwise.exe", "--self-test", "portable")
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
    parser.add_argument("--tests", nargs=argparse.REMAINDER)
    tests = parser.parse_args().tests
    if tests is not None:
        sys.exit(run_tests(tests))
    check_installer()
