"""The window's size and place, from one launch to the next."""

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tenwise_qt.core.store.players import Settings
from tenwise_qt.widgets.zoom import USUAL_WINDOW


def save_geometry(window: QWidget, settings: Settings) -> None:
    settings["geometry"] = bytes(window.saveGeometry().data()).hex()


def restore_geometry(window: QWidget, settings: Settings) -> None:
    """Qt moves a window whose screen has gone onto one that exists."""
    restored = window.restoreGeometry(QByteArray.fromHex(str(settings.get("geometry", "")).encode()))
    room = window.screen().availableGeometry()
    if not restored:
        window.resize(min(USUAL_WINDOW[0], room.width() - 16), min(USUAL_WINDOW[1], room.height() - 48))
    if not restored or not QGuiApplication.screenAt(window.geometry().center()):
        window.resize(window.size().boundedTo(room.size()))
        window.move(
            room.center().x() - window.width() // 2,
            max(room.top(), room.center().y() - window.height() // 2 - 20),
        )
