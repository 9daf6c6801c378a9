#!/usr/bin/env python3
"""Sets up what is needed, then plays, tests, measures, checks, translates or builds Tenwise."""

import argparse
import ctypes.util
import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# Each task's extras, and its commands as modules or scripts for the venv's Python.
# Further arguments go to the last.
TASKS = {
    "play": ([], [["tenwise_qt"]]),
    "test": (["test"], [["pytest", "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]]),
    "translate": (["test"], [["packaging/translations/catalogues.py"]]),
    "bench": (["test", "bench"], []),
    "lint": (
        ["lint"],
        [
            ["ruff", "check", "."],
            ["ruff", "format", "--check", "."],
            ["mypy"],
            ["lint-imports"],
        ],
    ),
}

# The programs that the tests and the builds run on Linux, with their Debian packages.
TEST_TOOLS = {"Xvfb": "xvfb", "openbox": "openbox"}
BUILD_TOOLS = {"objdump": "binutils", "xz": "xz-utils", "dpkg-deb": "dpkg"}
WINDOWS_TOOLS = {
    "makensis": "nsis",
    "wixl": "wixl",
    "msibuild": "msitools",
    "7zz": "7zip",
    "osslsigncode": "osslsigncode",
}
WINE_TOOLS = WINDOWS_TOOLS | {"wine": "wine", "wineserver": "wine64", "Xvfb": "xvfb", "ld": "binutils"}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def missing_system_packages() -> dict[str, str]:
    """What is missing on Linux, with its Debian package."""
    needs = runpy.run_path(str(ROOT / "tenwise_qt" / "core" / "system" / "libraries.py"))
    missing: dict[str, str] = needs["missing_libraries"]()
    folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    if not any(next(Path(folder).expanduser().rglob("*.[ot]t[fc]"), None) for folder in folders):
        missing["a font"] = needs["FONT_PACKAGE"]
    try:
        import ensurepip  # noqa: F401
    except ImportError:
        missing["Python's venv module"] = f"python3.{sys.version_info.minor}-venv"
    return missing


def missing_tools(tools: dict[str, str]) -> dict[str, str]:
    return {tool: package for tool, package in tools.items() if not shutil.which(tool)}


def install_system_packages(missing: dict[str, str]) -> None:
    if not missing:
        return
    if sys.platform != "linux" or not shutil.which("apt-get"):
        say(f"Tenwise needs these, so install them with your package manager: {', '.join(missing)}")
        return
    packages = sorted(set(missing.values()))
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    say(f"Installing missing system packages{' with sudo' if sudo else ''}: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    try:
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages], check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"That failed. Ask an administrator to run: apt-get install {' '.join(packages)}")


def refresh_venv(extras: list[str]) -> None:
    """Install again only when the project's metadata, its place or the Python has changed."""
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "tenwise_qt/__init__.py")]
    place = hashlib.sha256(f"{ROOT} {sys.version}".encode()).hexdigest()
    metadata = hashlib.sha256(b"".join(inputs)).hexdigest()
    stamp = VENV / "tenwise-stamp"
    made = stamp.read_text("utf-8").split() if stamp.exists() and PYTHON.exists() else []
    if made[:2] == [place, metadata] and set(extras) <= set(made[2:]):
        return
    say("Setting up .venv; the first time takes a minute or two.")
    if made[:1] != [place]:
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    extras = sorted({*extras, *made[2:]})
    project = f".[{','.join(extras)}]" if extras else "."
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", project], cwd=ROOT, check=True)
    stamp.write_text(" ".join([place, metadata, *extras]), "utf-8")


def run_benchmark(name: str = "", *arguments: str) -> int:
    """A script in tests/benchmarks, which may import the tests' helpers."""
    scripts = {path.stem: path for path in sorted((ROOT / "tests" / "benchmarks").glob("*.py"))}
    if name not in scripts:
        sys.exit(f"Name a benchmark: {', '.join(scripts)}")
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests" / "helpers")}
    return subprocess.call([PYTHON, scripts[name], *arguments], env=environment)


def run_task(task: str, arguments: list[str]) -> int:
    extras, commands = TASKS[task]
    if sys.platform == "linux":
        tools = TEST_TOOLS if task == "test" else {}
        install_system_packages(missing_system_packages() | missing_tools(tools))
    refresh_venv(extras)
    if task == "bench":
        return run_benchmark(*arguments)
    for name, *words in commands:
        program: list[str | Path] = [PROGRAMS / name] if "-" in name else [PYTHON, "-m", name]
        if name.endswith(".py"):
            program = [PYTHON, ROOT / name]
        words += arguments if name == commands[-1][0] else []
        if status := subprocess.call([*program, *words], cwd=None if task == "play" else ROOT):
            return status
    return 0


def build(arguments: list[str]) -> int:
    """The build has a venv of its own, which holds only what is to be bundled."""
    if sys.platform == "linux" and "--pack-windows" in arguments:
        install_system_packages(missing_tools(WINDOWS_TOOLS))
    elif sys.platform == "linux":
        missing = missing_tools(WINE_TOOLS if "--wine" in arguments else BUILD_TOOLS)
        library = f"libpython3.{sys.version_info.minor}"
        if sys.base_prefix == "/usr" and not ctypes.util.find_library(library.removeprefix("lib")):
            missing[library] = library
        install_system_packages(missing_system_packages() | missing)
    script = ROOT / "packaging" / "installers" / "build_installers.py"
    return subprocess.call([sys.executable, script, *arguments])


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python may well be asked to run this
        sys.exit("Tenwise needs Python 3.11 or later.")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=[*TASKS, "build"])
    parser.add_argument(
        "arguments", nargs=argparse.REMAINDER, help="as in: play --mode sumstack, build --wine"
    )
    chosen = parser.parse_args()
    try:
        if chosen.task == "build":
            return build(chosen.arguments)
        return run_task(chosen.task, chosen.arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed at: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
