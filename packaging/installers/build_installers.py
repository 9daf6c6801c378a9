"""Builds this system's installers into dist/. Run it as: python3 packaging/dev.py build"""

import argparse
import hashlib
import math
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

import linux_packages
import macos_app
import windows_packages
import wine
from project import (
    CONSTRAINTS,
    DIST,
    PACKAGING,
    PIP_INSTALL,
    ROOT,
    VERSION,
    WORK,
    bytes_in,
    emptied,
    run,
    step,
    venv_program,
)

SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}
DOWNLOAD_LIMITS_MB = {".deb": 42, ".xz": 42, ".exe": 30, ".msi": 48, ".zip": 45}
VENV = WORK / "venv"


def build_wheel(folder: Path) -> Path:
    """Bundles are made from the wheel, so they hold what `pip install` gives and nothing else."""
    step(f"Building the wheel of Tenwise {VERSION}")
    inputs, stamp = f"{ROOT} {sys.version} {CONSTRAINTS.read_text('utf-8')}", VENV / "tenwise-stamp"
    if not stamp.exists() or stamp.read_text("utf-8") != inputs:
        run(sys.executable, "-m", "venv", "--clear", VENV)
        stamp.write_text(inputs, "utf-8")
    shutil.rmtree(ROOT / "build" / "lib", ignore_errors=True)  # setuptools keeps deleted modules there
    run(venv_program(VENV, "python"), "-m", "pip", "wheel", "--no-deps", "--wheel-dir", emptied(folder), ROOT)
    return next(folder.glob("*.whl"))


def freeze(system: str, under_wine: bool) -> Path:
    folder = emptied(WORK / system)
    wheel = build_wheel(folder / "wheel")
    spec = PACKAGING / "specs" / f"{system}.spec"
    pyinstaller = ["-m", "PyInstaller", "--noconfirm", "--distpath", ".", "--workpath", "scratch"]
    if system == "windows":  # the installers pack Python's modules far tighter than PyInstaller would
        os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    if under_wine:
        wine.set_up_python(wheel, "pyinstaller", "pefile", "pywin32-ctypes")
        step("Freezing under Wine, which takes a few minutes")
        with wine.session() as env:
            run("wine", wine.PYTHON, *pyinstaller, wine.windows_path(spec), cwd=folder, env=env)
    else:
        step("Installing the pinned dependencies")
        python = venv_program(VENV, "python")
        run(python, *PIP_INSTALL, "--force-reinstall", "--no-deps", wheel)
        run(python, *PIP_INSTALL, "--constraint", CONSTRAINTS, wheel, "pyinstaller")
        step("Freezing, which takes a minute or two")
        run(python, *pyinstaller, spec, cwd=folder)
    bundle = folder / (macos_app.APP if system == "macos" else "tenwise")
    if system == "linux":
        linux_packages.finish_bundle(bundle)
    step(f"{bundle.relative_to(ROOT)} holds {bytes_in(bundle) / 1e6:.0f} MB")
    return bundle


def publish(products: list[Path], limits_mb: Mapping[str, float]) -> None:
    """Write checksums as `sha256sum --check` reads them, and hold each kind of file to its limit."""
    too_large = []
    for product in products:
        line = f"{hashlib.sha256(product.read_bytes()).hexdigest()}  {product.name}"
        product.with_name(f"{product.name}.sha256").write_bytes(f"{line}\n".encode())
        megabytes = product.stat().st_size / 1e6
        print(f"{line}  {megabytes:.1f} MB")
        if megabytes > (limit := limits_mb.get(product.suffix, math.inf)):
            too_large.append(f"{product.name} is over its limit of {limit} MB.")
    if too_large:
        sys.exit("\n".join(too_large))


def main() -> None:
    parser = argparse.ArgumentParser("dev.py build", description=__doc__, allow_abbrev=False)
    parser.add_argument("--wine", action="store_true", help="on Linux, build for Windows")
    parser.add_argument("--bundle-only", action="store_true", help="stop before making the installers")
    pack_help = f"on Linux, make the installers of the bundle in {(WORK / 'windows').relative_to(ROOT)}"
    parser.add_argument("--pack-windows", action="store_true", help=pack_help)
    chosen = parser.parse_args()
    for_windows = chosen.wine or chosen.pack_windows
    if sys.platform not in SYSTEMS or (for_windows and sys.platform != "linux"):
        parser.error("build on Linux, Windows or macOS; --wine and --pack-windows are for Linux")
    system = "windows" if for_windows else SYSTEMS[sys.platform]
    if system == "macos":
        macos_app.notary_credentials(os.environ)  # to refuse half a set now, and not after the build
    os.umask(0o022)  # whoever builds it, every user must be able to read it
    bundle = WORK / "windows" / "tenwise" if chosen.pack_windows else freeze(system, chosen.wine)
    if not bundle.exists():
        parser.error(f"there is no bundle in {bundle}")
    if sys.platform == "win32":
        step("Its installers are made on Linux, with --pack-windows")
    elif not chosen.bundle_only:
        step(f"Packing the installers into {DIST}")
        DIST.mkdir(exist_ok=True)
        make = {"linux": linux_packages.make, "windows": windows_packages.make, "macos": macos_app.make}
        publish(make[system](bundle), DOWNLOAD_LIMITS_MB)  # type: ignore[operator]


if __name__ == "__main__":
    main()
