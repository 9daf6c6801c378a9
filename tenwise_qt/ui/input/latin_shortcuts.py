"""Shortcuts are named in Latin letters. On a layout that has none, they answer by their place."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from tenwise_qt.widgets.keys.key_names import COMMAND_MODIFIERS, is_of_another_script, latin_letter


def press_as_latin(event: QKeyEvent) -> bool:
    """For a press in which Qt has found no shortcut. True if its Latin twin has done something."""
    receiver = QApplication.focusWidget() or QApplication.activeWindow()
    if not receiver or QApplication.activePopupWidget() or not (letter := _stands_for(event, receiver)):
        return False
    claim = QKeyEvent(QEvent.Type.ShortcutOverride, ord(letter), event.modifiers())
    claim.ignore()
    QApplication.sendEvent(receiver, claim)
    if not claim.isAccepted():
        return _trigger(receiver.window(), event, QKeySequence(claim.keyCombination()))
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:  # a text box has its own Copy and Undo
        return QApplication.sendEvent(
            receiver, QKeyEvent(QEvent.Type.KeyPress, claim.key(), event.modifiers())
        )
    return False


def _stands_for(event: QKeyEvent, receiver: QWidget) -> str | None:
    held = event.modifiers() & COMMAND_MODIFIERS
    typing = receiver.inputMethodQuery(Qt.InputMethodQuery.ImEnabled)
    if typing and held != Qt.KeyboardModifier.ControlModifier:
        return None
    return latin_letter(event) if is_of_another_script(QKeySequence(event.key()).toString()) else None


def _trigger(window: QWidget, event: QKeyEvent, keys: QKeySequence) -> bool:
    for action in window.findChildren(QAction):
        if action.isEnabled() and keys in action.shortcuts():
            if not event.isAutoRepeat():
                action.trigger()
            return True
    return False
