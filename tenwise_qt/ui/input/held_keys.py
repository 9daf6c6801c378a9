"""Makes a held key act once, unless repeating is its purpose. Repeats that pass are always marked."""

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from tenwise_qt.widgets.keys.key_names import COMMAND_MODIFIERS

KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)

_Key = Qt.Key
_ARROWS = (_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down)
_STEPPING_KEYS = (*_ARROWS, _Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab)
_ERASING_KEYS = (_Key.Key_Backspace, _Key.Key_Delete)


class HeldKeys:
    def __init__(self) -> None:
        self._last_release: tuple[int, int] | None = None
        self._first_receiver: QWidget | None = None

    def intercept(self, window: QObject, event: QKeyEvent) -> bool:
        """True if the event must go no further."""
        if event.type() == QEvent.Type.KeyRelease:
            self._last_release = _key_and_time(event)
            return False
        if not self._is_repeat(event):
            self._first_receiver = _receiver()
            return False
        wanted = self._receiver_remains() and (_steps(event) or _types(event))
        if event.type() == QEvent.Type.ShortcutOverride:
            if wanted and _steps(event):
                return False
            event.accept()  # Qt then looks for no shortcut, and sends a key press
        elif not wanted:
            event.accept()
        elif event.isAutoRepeat():
            return False
        else:
            QApplication.sendEvent(window, _marked_as_repeat(event))
            event.accept()
        return True

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X repeats a key as a release and a press with one timestamp.

        Qt marks the pair only if the press has arrived when it reads the release, which a busy computer
        prevents. An event that a program made up has no scan code, and its time means nothing.
        """
        same_moment = _key_and_time(event) == self._last_release
        return event.isAutoRepeat() or (same_moment and event.nativeScanCode() != 0)

    def _receiver_remains(self) -> bool:
        """False once the menu, dialog or page that got the first press has gone, or been covered."""
        first, now = self._first_receiver, _receiver()
        if first is None or now is None or not shiboken6.isValid(first):
            return False
        return first.isVisible() and (first is now or now.window().isAncestorOf(first))


def _key_and_time(event: QKeyEvent) -> tuple[int, int]:
    return event.nativeScanCode(), event.timestamp()


def _receiver() -> QWidget | None:
    return QApplication.activePopupWidget() or QApplication.focusWidget() or QApplication.activeWindow()


def _steps(event: QKeyEvent) -> bool:
    """Moves through a list, a board or a game's moves. No other shortcut repeats."""
    standard = QKeySequence.StandardKey
    return event.key() in _STEPPING_KEYS or event.matches(standard.Undo) or event.matches(standard.Redo)


def _types(event: QKeyEvent) -> bool:
    """Edits text, or is a plain character, which a game may use as it does an arrow."""
    receiver = _receiver()
    if receiver and receiver.inputMethodQuery(Qt.InputMethodQuery.ImEnabled):
        return event.key() in _ERASING_KEYS or (event.text() != "" and event.text().isprintable())
    return _Key.Key_Space < event.key() < _Key.Key_Escape and not event.modifiers() & COMMAND_MODIFIERS


def _marked_as_repeat(event: QKeyEvent) -> QKeyEvent:
    native = (event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers())
    marked = QKeyEvent(event.type(), event.key(), event.modifiers(), *native, event.text(), True)
    marked.setTimestamp(event.timestamp())
    return marked
