"""Has Linux load Qt's libraries and the font settings on another core, while Python opens the plugins.

Nothing relies on it. The imports that follow find the libraries loaded, or else report what is missing.
"""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

_BINDINGS = ["QtWidgets.abi3.so", "QtGui.abi3.so", "QtCore.abi3.so"]
_X11 = "Qt/plugins/platforms/libqxcb.so"


def preload_qt() -> Callable[[], None]:
    """Gives a function that waits for the end. Call it before Qt starts."""
    if not (sys.platform == "linux" and (spec := find_spec("PySide6")) and spec.origin):
        return lambda: None
    names = _BINDINGS if "WAYLAND_DISPLAY" in os.environ else [*_BINDINGS, _X11]
    thread = threading.Thread(target=_load, args=[[Path(spec.origin).parent / name for name in names]])
    thread.start()
    return thread.join


def _load(libraries: list[Path]) -> None:
    with suppress(ImportError, OSError, AttributeError):
        import ctypes

        dlopen = ctypes.CDLL(None).dlopen  # CDLL(path) would hold up Python's other threads meanwhile
        for path in libraries:
            dlopen(bytes(path), sys.getdlopenflags())
        ctypes.CDLL("libfontconfig.so.1").FcInit()
