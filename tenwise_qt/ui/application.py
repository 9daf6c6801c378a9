"""Starts Qt. What would make it abort becomes a sentence that says what to install."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFontMetrics, QPixmapCache
from PySide6.QtWidgets import QApplication

import tenwise_resources
from tenwise_qt import __version__
from tenwise_qt.api import tr
from tenwise_qt.core.errors import UserError
from tenwise_qt.kit.collector import stop_automatic_collection

_PIXMAP_CACHE_KB = 48 * 1024  # room for the board's frame on a large, dense screen


def start_qt(platform: str | None = None) -> QApplication:
    prepare_for_input(app := start_qt_to_draw(platform))
    return app


def start_qt_to_draw(platform: str | None) -> QApplication:
    """Enough for a first paint. Call `prepare_for_input` before letting a key or a click through."""
    stop_automatic_collection()
    return running if isinstance(running := QApplication.instance(), QApplication) else _create(platform)


def prepare_for_input(app: QApplication) -> None:
    from tenwise_qt.ui.input.window_filter import filter_input

    # By default a Mac's Tab key passes over buttons, and most of our controls are buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    filter_input(app)


def _create(platform: str | None) -> QApplication:
    held: list[str] = []

    def hold(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            from tenwise_qt.core.reports import cannot_start

            print(cannot_start(held[0] if held else message), file=sys.stderr, flush=True)
            os._exit(1)
        held.append(message)

    if _under_wine():
        QApplication.setDesktopSettingsAware(False)  # Qt aborts on asking Wine 8 for the desktop's colours
    # ControlStyle builds on Fusion, so nothing moves when it takes over. `setStyle` would be slower.
    options = ["-style", "fusion", *(["-platform", platform] if platform else [])]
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


def show_icon() -> None:
    """Apart from `start_qt`, since reading a picture makes Qt search for its image plugins."""
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(
        QIcon(str(Path(tenwise_resources.__file__).with_name("icons") / "tenwise.png"))
    )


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
    import ctypes

    return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
