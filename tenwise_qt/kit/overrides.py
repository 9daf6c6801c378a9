"""Keeps exceptions from leaving the Python methods that Qt calls.

When such a method raises inside a call that Python made, such as `selectRow` or `grab`, PySide holds the
exception until that call returns. Meanwhile every other overridable method gives a null result, which Qt
does not expect, and an unfinished QPainter outlives its widget's picture. Either can end the process.
So each of these methods is wrapped, to send its exception to `sys.excepthook` and give a harmless result.

PySide remembers a method when it first calls it, so classes are wrapped as soon as they are imported.
"""

import sys
import traceback
from collections.abc import Callable, Sequence
from functools import wraps
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt
from shiboken6 import Shiboken

T = TypeVar("T")

_QT_MODULES = ("PySide6", "Shiboken", "shiboken6", "builtins")
_GUARDED = "is_guarded_override"
_classes_seen: WeakSet[type] = WeakSet()

_HARMLESS: dict[str, Callable[[], object]] = {
    name: result
    for result, names in (
        (lambda: None, "data headerData paint initStyleOption setGeometry itemAt takeAt fetchMore sort"),
        (lambda: None, "drawBackground drawForeground createEditor setEditorData setModelData"),
        (lambda: None, "polish drawPrimitive drawControl drawComplexControl"),
        (
            bool,
            "event eventFilter viewportEvent sceneEvent editorEvent helpEvent hasHeightForWidth hitButton",
        ),
        (bool, "setData hasChildren canFetchMore lessThan filterAcceptsRow filterAcceptsColumn"),
        (int, "rowCount columnCount count heightForWidth sizeHintForRow sizeHintForColumn pixelMetric"),
        (str, "displayText textFromValue"),
        (QSize, "sizeHint minimumSizeHint minimumSize viewportSizeHint sizeFromContents"),
        (QRect, "visualRect subControlRect subElementRect"),
        (QRectF, "boundingRect"),
        (QModelIndex, "index parent mapToSource mapFromSource"),
        (lambda: Qt.ItemFlag.NoItemFlags, "flags"),
    )
    for name in names.split()
}
"""What each method gives after an exception. Any other whose name ends in Event gives None."""


def with_overrides_guarded(build: Callable[[], T]) -> T:
    """Call a plugin's `build`, which may use classes of a one-file plugin, or define some of its own."""
    _guard_all()
    built = build()
    _guard_all()
    return built


def _guard_all() -> None:
    """Wrap the methods of every Python subclass of a Qt class that exists by now."""
    classes: list[type] = [Shiboken.Object]
    while classes:
        _guard_class(kind := classes.pop())
        classes += type.__subclasses__(kind)


def guard_overrides_on_import(wanted: Callable[[str], object]) -> None:
    """Guard the classes that exist now, and from now on those of each module whose name is `wanted`."""
    _guard_all()
    sys.meta_path[:] = [_Finder(wanted), *(each for each in sys.meta_path if not isinstance(each, _Finder))]


def _guard_class(kind: type) -> None:
    if _is_qts(kind) or kind in _classes_seen:
        return
    _classes_seen.add(kind)
    qt_bases = [base for base in kind.__mro__ if _is_qts(base)]
    for name in {name for base in kind.__mro__ if base not in qt_bases for name in vars(base)}:
        if name in _HARMLESS or name.endswith("Event"):
            method = next(vars(base)[name] for base in kind.__mro__ if name in vars(base))
            is_bare = isinstance(method, FunctionType) and not hasattr(method, _GUARDED)
            if is_bare and any(hasattr(base, name) for base in qt_bases):
                setattr(kind, name, _guarded(method, _HARMLESS.get(name, lambda: None)))


def _is_qts(kind: type) -> bool:
    return kind.__module__.partition(".")[0] in _QT_MODULES


def _guarded(method: Callable[..., object], harmless: Callable[[], object]) -> Callable[..., object]:
    @wraps(method)
    def call(*args: object, **kwargs: object) -> object:
        try:
            return method(*args, **kwargs)
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # which ends any QPainter that the method began
            sys.excepthook(type(error), error, error.__traceback__)
            return harmless()

    setattr(call, _GUARDED, True)
    return call


class _Finder:
    """Lets the usual finders find a module, and guards its classes once it has run."""

    def __init__(self, wanted: Callable[[str], object]) -> None:
        self._wanted = wanted

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for finder in sys.meta_path if self._wanted(name) else ():
            if (
                finder is not self
                and hasattr(finder, "find_spec")
                and (spec := finder.find_spec(name, path, target))
            ):
                if hasattr(spec.loader, "exec_module"):
                    spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
                return spec
        return None


class _Loader:
    def __init__(self, usual: Any) -> None:
        self._usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)

    def exec_module(self, module: ModuleType) -> None:
        module.__loader__ = self._usual
        if module.__spec__:
            module.__spec__.loader = self._usual
        self._usual.exec_module(module)
        for value in list(vars(module).values()):
            if isinstance(value, type) and issubclass(value, Shiboken.Object):
                _guard_class(value)
