"""A button that shows a key, and takes another."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from tenwise_qt.api import tr
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.keys.key_names import key_name
from tenwise_qt.widgets.keys.own_letters import key_text

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)


class KeyButton(Button):
    """Click it, then press a key."""

    def __init__(self, choose: Callable[[str], object]) -> None:
        """`choose` gets the key's name, or "" for Backspace or Delete."""
        super().__init__("")
        self.setCheckable(True)
        self._choose, self._name = choose, ""
        self.toggled.connect(self._relabel)
        self.clicked.connect(lambda: self.setFocus())

    def show_key(self, name: str) -> None:
        self._name = name
        self._relabel()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self.isChecked():
            event.accept()  # on a page, a menu's shortcut would get the key first
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.isChecked():
            super().keyPressEvent(event)
        elif event.key() not in _MODIFIERS and (name := key_name(event, ())):
            self.setChecked(False)
            if name != "Esc":
                self._choose("" if name in ("Backspace", "Del") else name)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setChecked(False)
        super().focusOutEvent(event)

    def _relabel(self) -> None:
        self.set_label(tr("Press a key") if self.isChecked() else key_text(self._name) or "–")
