"""A Windows Python under Wine, private to the build folder."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from project import CONSTRAINTS, PIP_INSTALL, WORK, emptied, run, step
from virtual_screens import x11

HOME = WORK / "wine"
PREFIX = HOME / "prefix"
PYTHON = HOME / "python" / "python.exe"
_PYTHON_VERSION = "3.11"
_QT_VERSION = "6.9.3"  # later ones need icuuc.dll, which Wine lacks


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def session(prefix: Path = PREFIX, with_python: bool = True) -> Iterator[dict[str, str]]:
    """The environment for `wine`, with a screen of its own. Whatever it started ends with it."""
    with x11() as display:
        folders = [PYTHON.parent, PYTHON.parent / "Library" / "bin"] if with_python else []
        env = os.environ | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
            "WINEPATH": ";".join(map(windows_path, folders)),
            "WINEPREFIX": str(prefix),
        }
        prefix.mkdir(parents=True, exist_ok=True)
        try:
            # Started here, Wine's own services neither restart for each command nor hold its pipes open.
            for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
                subprocess.run(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            run("wine", "winecfg", "-v", "win10", env=env)
            # Offscreen, Qt looks only in Windows' own font folder, which Wine leaves empty.
            for font in Path("/usr/share/fonts").rglob("DejaVuSans*.ttf"):
                shutil.copy(font, prefix / "drive_c/windows/Fonts")
            _supply_random_numbers(prefix / "drive_c/windows/system32")
            # NumPy needs functions of Windows' C library that Wine's lacks, so ours get Microsoft's own.
            shutil.copy(PYTHON.with_name("ucrtbase.dll"), prefix / "drive_c/windows/system32")
            for program in ("python.exe", "tenwise.exe", "tenwise.com"):
                key = rf"HKCU\Software\Wine\AppDefaults\{program}\DllOverrides"
                run("wine", "reg", "add", key, "/v", "ucrtbase", "/d", "native", "/f", env=env)
            yield env
        finally:
            subprocess.run(["wineserver", "--kill"], env=env)
            subprocess.run(["wineserver", "--wait"], env=env)


def _supply_random_numbers(system: Path) -> None:
    """Rust libraries, as calamine is, ask a DLL that Wine 8 lacks. This one passes the call to an older."""
    if not (library := system / "bcryptprimitives.dll").exists():
        definition = library.with_suffix(".def")
        definition.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "utf-8")
        run("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, definition)


def _install(target: Path, *requirements: str | Path) -> None:
    """This system's pip is far quicker, but leaves out what only Windows needs: callers must name that."""
    pins = CONSTRAINTS.read_text("utf-8").splitlines()
    pins = [line for line in pins if not line.startswith(("PySide6", "shiboken6"))]
    constraints = HOME / "constraints.txt"
    constraints.write_text("\n".join([*pins, f"PySide6-Essentials=={_QT_VERSION}"]), "utf-8")
    windows = ["--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"]
    options: list[str | Path] = [*windows, "--no-compile", "--upgrade", "-c", constraints, "--target", target]
    run(WORK / "venv" / "bin" / "python", *PIP_INSTALL, *options, *requirements)


def set_up_python(*requirements: str | Path) -> None:
    """Python itself is fetched once. Its packages are installed afresh, so none is left from before."""
    if not PYTHON.exists():
        if not shutil.which("micromamba"):
            sys.exit("This needs micromamba, to fetch a Windows Python. See docs/contributors/building.md.")
        step("Fetching a Windows Python")
        draft = emptied(HOME / "draft") / "python"
        conda = ["--yes", "--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        run("micromamba", "create", "--prefix", draft, *conda, f"python={_PYTHON_VERSION}")
        shutil.rmtree(draft / "lib", ignore_errors=True)  # Wine could take it for Lib
        draft.rename(PYTHON.parent)
    step("Installing Windows wheels")
    _install(emptied(PYTHON.parent / "Lib" / "site-packages"), *requirements)
