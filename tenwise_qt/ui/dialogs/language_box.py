"""The list in which a player chooses their language."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox

from tenwise_qt.api import tr
from tenwise_qt.core.languages import available_languages
from tenwise_qt.ui.settings.language import own_name

_STEPS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


class LanguageBox(QComboBox):
    """Each choice builds the window again, so keys open the list instead of stepping through it."""

    def __init__(self, chosen: str, choose: Callable[[str], object]) -> None:
        super().__init__(maxVisibleItems=20)
        self.addItem(tr("Follow the system"), "")
        for name, language in sorted((own_name(language), language) for language in available_languages()):
            self.addItem(name, language)
        self.setCurrentIndex(max(0, self.findData(chosen)))
        self.currentIndexChanged.connect(lambda: choose(self.currentData()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS or (event.text() and event.text().isprintable()):
            self.showPopup()
            self.view().keyboardSearch(event.text().strip())
        elif event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
