"""Finds plugins: entry points, and files in the user's plugin folder."""

import importlib.util
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib.metadata import Distribution, distributions
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple

import tenwise_qt
from tenwise_qt.api import tr
from tenwise_qt.api._hookspecs import PROJECT
from tenwise_qt.core.plugins.faults import Refusal

Origin = Literal["bundled", "installed", "folder"]

_loaded_from_folder: set[str] = set()


class Source(NamedTuple):
    """A plugin that has been found and not yet run."""

    name: str
    origin: Origin
    module: str
    load: Callable[[], object]
    version: Callable[[], str]


def find_plugins(folder: Path | None, bundled_only: bool = False) -> list[Source]:
    """Bundled plugins first, so that in a clash of names or ids it is the newcomer that fails."""
    sources = sorted(_entry_points(), key=lambda source: (source.origin, source.name))
    if bundled_only:
        return [source for source in sources if source.origin == "bundled"]
    return sources + (_folder_sources(folder) if folder else [])


def _entry_points() -> list[Source]:
    places = [place for place in sys.path if place and not _is_working_directory(Path(place))]
    sources: dict[tuple[str, str], Source] = {}
    for package in distributions(path=places):
        with suppress(
            OSError, TypeError, ValueError
        ):  # one package's garbled metadata must not hide the rest
            points = package.entry_points
            is_ours = any(point.module.startswith("tenwise_qt.") for point in points.select(name=PROJECT))
            origin: Origin = "bundled" if is_ours else "installed"
            version = cache(partial(_version_of, package))  # the bundled plugins share one long file
            for point in points.select(group=PROJECT):
                source = Source(point.name, origin, point.module, point.load, version)
                sources.setdefault((point.name, point.value), source)
    return list(sources.values())


def _is_working_directory(folder: Path) -> bool:
    """One stray colon in PYTHONPATH puts it on the path. It is trusted only if Tenwise itself is there."""
    try:
        return folder.samefile(".") and not folder.samefile(Path(tenwise_qt.__file__).parent.parent)
    except OSError:
        return False


def _version_of(package: Distribution) -> str:
    with suppress(OSError, ValueError, TypeError, KeyError):
        return package.version
    return ""


def _folder_sources(folder: Path) -> list[Source]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [
        source_at(path)
        for path in paths
        if not path.name.startswith((".", "_")) and (path.suffix == ".py" or _is_package(path))
    ]


def source_at(path: Path) -> Source:
    """A plugin that is a file, or a package's folder."""
    name = path.name.removesuffix(".py")
    return Source(name, "folder", name, partial(_import_path, name, path), partial(_version, name))


def folder_modules() -> dict[str, ModuleType]:
    """All that has been imported of the plugin folder."""
    return {
        name: each
        for name, each in list(sys.modules.items())
        if name.partition(".")[0] in _loaded_from_folder
    }


def is_another_module(name: str) -> bool:
    return name not in _loaded_from_folder and bool(
        name in sys.stdlib_module_names or importlib.util.find_spec(name)
    )


def _is_package(path: Path) -> bool:
    try:
        return (path / "__init__.py").is_file()
    except OSError:
        return False


def _version(module: str) -> str:
    loaded = sys.modules.get(module) if module in _loaded_from_folder else None
    version = vars(loaded).get("__version__") if loaded else None
    return str(version) if isinstance(version, str | int | float) else ""


def _import_path(name: str, path: Path) -> ModuleType:
    """Import a file or package by itself. The folder stays off sys.path, where it could hide modules."""
    if "." in name:
        raise Refusal(tr("its name has a dot in it; rename it"))
    if is_another_module(name):
        raise Refusal(tr("its name is that of another Python module; rename it"))
    for stale in [each for each in sys.modules if each.partition(".")[0] == name]:
        del sys.modules[stale]
    _remove_stale_bytecode(path)
    if name in _loaded_from_folder:
        importlib.invalidate_caches()  # its package may have gained a module
    spec = importlib.util.spec_from_file_location(name, path / "__init__.py" if path.is_dir() else path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    _loaded_from_folder.add(name)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        sys.modules.pop(name, None)  # or importing it would succeed, and give half a module
        raise
    return module


def _remove_stale_bytecode(path: Path) -> None:
    """Python goes by a source's size and whole second, and so misses a quick edit of the same length."""
    for source in path.rglob("*.py") if path.is_dir() else [path]:
        with suppress(OSError):
            cached = Path(importlib.util.cache_from_source(str(source)))
            if source.stat().st_mtime_ns >= cached.stat().st_mtime_ns:
                cached.unlink()
