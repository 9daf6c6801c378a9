"""The part that the three PyInstaller specs share. Runs inside PyInstaller."""

import importlib.metadata
import os
import re
import sys
from pathlib import Path
from typing import Any

import contents
import PyInstaller
from project import LICENCES, PACKAGING, PUBLISHER, SOURCE_NOTICE, VERSION
from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PySide6.QtCore import qVersion

_LICENCE_FILES = {"pyside6_essentials": "qt and pyside6", "shiboken6": "qt and pyside6"}


def analyse(system: str) -> tuple[Any, Any]:
    analysis = Analysis(
        [str(PACKAGING / "specs" / "entry.py")],
        pathex=[str(Path(PyInstaller.__file__).with_name("hooks") / "rthooks")],
        hiddenimports=[*contents.hidden_imports(), "pyi_rth_multiprocessing"],
        binaries=contents.libraries(),
        datas=contents.data_files(),
        excludes=contents.EXCLUDED,
        noarchive=system == "linux",  # plain files load sooner, except where a virus scanner reads each
    )
    analysis.binaries = [entry for entry in analysis.binaries if contents.is_wanted(entry[0], system)]
    analysis.datas = [entry for entry in analysis.datas if contents.is_wanted(entry[0], system)]
    # entry.py runs the first only in workers. The second loads Qt before a missing library can be
    # named; only a macOS app needs it, where Qt's folders are rearranged.
    skipped = {"pyi_rth_multiprocessing", *([] if system == "darwin" else ["pyi_rth_pyside6"])}
    if system == "linux":
        skipped |= {"pyi_rth_inspect", "pyi_rth_pkgutil"}  # they serve the archive
    analysis.scripts = [entry for entry in analysis.scripts if entry[0] not in skipped]
    loose = [name.replace(os.sep, ".") for name, *_ in analysis.datas if name.endswith(".pyc")]
    _require_licences([*loose, *(name for name, *_ in analysis.pure)])
    return analysis, PYZ([_slimmed(*entry) for entry in analysis.pure])


def program(analysis: Any, archive: Any, name: str = "tenwise", **options: Any) -> Any:
    utf8 = [("X utf8", None, "OPTION")]  # or piped text on Windows is in the local code page
    return EXE(archive, analysis.scripts, utf8, name=name, exclude_binaries=True, upx=False, **options)


def write_source_notice(folder: Path) -> None:
    """Says where the source of the LGPL parts is, with the versions that were bundled."""
    notice = (PACKAGING / SOURCE_NOTICE).read_text("utf-8")
    versions = {"qt": qVersion(), "pyside": importlib.metadata.version("PySide6-Essentials")}
    (folder / SOURCE_NOTICE).write_text(notice.format(**versions), "utf-8")


def windows_version_info() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    fields = {
        "CompanyName": PUBLISHER,
        "FileDescription": "Tenwise",
        "FileVersion": VERSION,
        "InternalName": "tenwise",
        "LegalCopyright": f"© {PUBLISHER}, MIT licence",
        "OriginalFilename": "tenwise.exe",
        "ProductName": "Tenwise",
        "ProductVersion": VERSION,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([english]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])],
    )


def _slimmed(module: str, path: str, kind: str) -> tuple[str, str, str]:
    """The docstrings of Python and NumPy would add a megabyte to each download."""
    theirs = module.partition(".")[0] in {"numpy", *sys.stdlib_module_names}
    needs_them = module == "numpy._core.multiarray"  # it hands them to compiled code as it loads
    return module, path, "PYMODULE-2" if theirs and not needs_them else kind


def _require_licences(modules: list[str]) -> None:
    """A new dependency must not ship without its licence."""
    owners = importlib.metadata.packages_distributions()
    shipped = {name.lower() for module in modules for name in owners.get(module.partition(".")[0], [])}
    known = {path.stem.lower() for path in LICENCES.iterdir()}
    if missing := sorted(name for name in shipped if _LICENCE_FILES.get(name, name) not in known):
        sys.exit(f"These would ship with no licence in {LICENCES}: {', '.join(missing)}")
