"""Names, places and small tools that every build and check shares."""

import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
CONSTRAINTS = PACKAGING / "constraints.txt"
LICENCES = ROOT / "resources" / "tenwise_resources" / "licences"
WORK = ROOT / "build" / "installers"
DIST = ROOT / "dist"

VERSION: str = runpy.run_path(str(ROOT / "tenwise_qt" / "__init__.py"))["__version__"]
APP_ID = "org.tenwise.Tenwise"
PUBLISHER = "The Tenwise authors"
SUMMARY = "Games about making ten"
MIME_TYPE = "application/x-tenwise-game"
OLDEST_WINDOWS_BUILD = 17763  # Windows 10, version 1809, which Qt needs
SOURCE_NOTICE = "SOURCE.txt"
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]

_STARTED = time.monotonic()


def step(text: str) -> None:
    minutes, seconds = divmod(int(time.monotonic() - _STARTED), 60)
    print(f"[{minutes}:{seconds:02}] {text}", file=sys.stderr, flush=True)


def run(
    *command: str | Path, timeout: float = 1800, status: int = 0, secret: str = "", **options: Any
) -> str:
    """What a command printed. Stops the script, showing all of it, unless it ends with `status`.

    Always through pipes: under Wine, Python dies if its output is a file.
    """
    shown = " ".join("***" if word == secret else str(word) for word in command)
    try:
        done = subprocess.run(
            command,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            **options,
        )
    except FileNotFoundError:
        sys.exit(f"This needs {command[0]}, which is not installed. See docs/contributors/building.md.")
    except subprocess.TimeoutExpired:
        sys.exit(f"No end after {timeout} s: {shown}")
    if done.returncode != status:
        sys.exit(f"{done.stdout}{done.stderr}\nStatus {done.returncode}, not {status}, from: {shown}")
    return str(done.stdout)


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    step(f"ok: {claim}")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def venv_program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def bytes_in(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
