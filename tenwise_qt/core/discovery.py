"""Finds plugins: entry points, and files in the user's plugin folder."""

import importlib.metadata
import importlib.util
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple

from tenwise_qt.api import tr
from tenwise_qt.api._hookspecs import PROJECT
from tenwise_qt.core.faults import Refusal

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
    sources = {}
    # entry_points() would parse every package's list, and stop at the first malformed one.
    for distribution in importlib.metadata.distributions():
        with suppress(OSError, ValueError, TypeError):
            if f"[{PROJECT}]" not in (distribution.read_text("entry_points.txt") or ""):
                continue
            ours = any(point.value.startswith("tenwise_qt.") for point in distribution.entry_points)
            version = partial(getattr, distribution, "version")
            for point in distribution.entry_points.select(group=PROJECT):
                module = point.value.partition(":")[0].strip()
                source = Source(point.name, "bundled" if ours else "installed", module, point.load, version)
                sources[point.name, point.value] = source
    return list(sources.values())


def _folder_sources(folder: Path) -> list[Source]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [
        Source(path.stem, "folder", path.stem, partial(_import_path, path), partial(_version, path.stem))
        for path in paths
        if not path.name.startswith((".", "_")) and (path.suffix == ".py" or _is_package(path))
    ]


def _is_package(path: Path) -> bool:
    try:
        return (path / "__init__.py").is_file()
    except OSError:
        return False


def _version(module: str) -> str:
    return str(getattr(sys.modules.get(module), "__version__", "")) if module in _loaded_from_folder else ""


def _import_path(path: Path) -> ModuleType:
    """Import a file or package by itself. The folder stays off sys.path, where it could hide modules."""
    name = path.stem
    if "." in name:
        raise Refusal(tr("its name has a dot in it; rename it"))
    if name not in _loaded_from_folder and (
        name in sys.stdlib_module_names or importlib.util.find_spec(name)
    ):
        raise Refusal(tr("its name is that of another Python module; rename it"))
    for stale in [each for each in sys.modules if each.partition(".")[0] == name]:
        del sys.modules[stale]
    spec = importlib.util.spec_from_file_location(name, path / "__init__.py" if path.is_dir() else path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    _loaded_from_folder.add(name)
    spec.loader.exec_module(module)
    return module
