"""A new Windows under Wine, with no Python, and its one user."""

import subprocess
from functools import partial
from pathlib import Path

from project import run
from real_keys import Desktop

APPS_LIST = r"Software\Microsoft\Windows\CurrentVersion\Uninstall"
FILE_TYPES = [r"Software\Classes\.tenwise", r"Software\Classes\Tenwise.Game"]
START_MENU = "Microsoft/Windows/Start Menu/Programs/Tenwise.lnk"


class Computer(Desktop):
    def __init__(self, env: dict[str, str], home: Path) -> None:
        super().__init__(env, home)
        self.home, self.drive = home, Path(env["WINEPREFIX"]) / "drive_c"
        self.wine = partial(run, "wine", env=env, cwd=home, timeout=600)
        self.app_data = next(self.drive.glob("users/*/AppData/Local")).parent
        self.store = self.app_data / "Local/tenwise/store.sqlite"

    def has_key(self, key: str) -> bool:
        return not subprocess.run(["wine", "reg", "query", key], env=self.env, capture_output=True).returncode

    def games(self, folder: Path) -> list[tuple[str, int, int]]:
        return self.history(["wine", folder / "tenwise.com"])

    def play_in(self, folder: Path, name: str) -> None:
        self.play(name, ["wine", folder / "tenwise.exe"], ["wine", folder / "tenwise.com"])

    def set_build(self, number: int) -> None:
        """Makes this Windows 10 seem older or newer."""
        key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
        for name in ("CurrentBuild", "CurrentBuildNumber"):
            self.wine("reg", "add", key, "/v", name, "/d", str(number), "/f")


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}
