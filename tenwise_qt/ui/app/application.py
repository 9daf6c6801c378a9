"""Starts Qt. What would make it abort becomes a sentence that says what to install."""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFontMetrics, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from tenwise_qt import __version__
from tenwise_qt.api import tr
from tenwise_qt.base.errors import UserError
from tenwise_qt.core.languages import RESOURCES
from tenwise_qt.core.reports import cannot_start
from tenwise_qt.kit.collector import collect_on_this_thread
from tenwise_qt.ui.app.input_method import input_method_settings
from tenwise_qt.ui.input.window_filter import WindowFilter
from tenwise_qt.widgets.control_style import AppStyle

_PIXMAP_CACHE_KB = 48 * 1024  # room for the board's frame on a large, dense screen


def start_qt(platform: str | None = None, on_abort: Callable[[str], object] | None = None) -> QApplication:
    """Make the application, unless a test already has, and give it Tenwise's look and input checks.

    Where Qt would abort, no exception can be raised. `on_abort` then gets the cause, and the process ends.
    """
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else _create(platform, on_abort)
    _prepare(app)
    # By default a Mac's Tab key passes over buttons, and most of our controls are buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return app


@cache
def _prepare(app: QApplication) -> None:
    collect_on_this_thread()
    app.setStyle(AppStyle())
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "tenwise.png")))
    WindowFilter(app)


def _create(platform: str | None, on_abort: Callable[[str], object] | None) -> QApplication:
    held: list[str] = []

    def hold(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(cause := cannot_start(" ".join(held) or message), file=sys.stderr, flush=True)
            if on_abort:
                on_abort(cause)
            os._exit(1)
        held.append(message)

    if sys.platform == "linux":
        os.environ.update(input_method_settings(os.environ))
    if _under_wine():
        QApplication.setDesktopSettingsAware(False)  # Qt aborts on asking Wine 8 for the desktop's colours
    options = ["-platform", platform] if platform else []
    qInstallMessageHandler(hold)
    app = QApplication(["tenwise", *options, *_words_cocoa_repeats()])
    has_fonts = QFontMetrics(app.font()).inFont("7")
    qInstallMessageHandler(None)
    if not has_fonts:
        raise UserError(tr("Tenwise found no font to draw with. Install one, such as fonts-dejavu-core."))
    for message in held:
        print(message, file=sys.stderr)
    app.setApplicationName("tenwise")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("tenwise")
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    return app


def _words_cocoa_repeats() -> list[str]:
    """macOS sends each word of the command line as a file to open. Qt drops those among its own arguments.

    Options are left out, since Qt would obey one that it knows.
    """
    if sys.platform != "darwin":
        return []
    words = dict.fromkeys([*sys.orig_argv[1:], *sys.argv])
    return [word.encode(errors="replace").decode() for word in words if not word.startswith("-")]


def _under_wine() -> bool:
    if sys.platform != "win32":
        return False
    return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
