"""Keeps clicks that were meant for the game from pressing what has just taken its place."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QWidget

from tenwise_qt.kit.clock import Clock

_FLURRY_SECONDS = 0.8
_LONGEST_SECONDS = 2.5
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class ClickGuard(QObject):
    """Ignores presses on a new panel for as long as they continue the player's last flurry."""

    def __init__(self, panel: QWidget, clock: Clock, last_click: float) -> None:
        super().__init__(panel)
        self._clock = clock
        self._last_click = last_click
        self._ends = clock.now() + _LONGEST_SECONDS
        for button in panel.findChildren(QAbstractButton):
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _PRESSES:
            return False
        now = self._clock.now()
        if now >= min(self._ends, self._last_click + _FLURRY_SECONDS):
            return False
        self._last_click = now
        return True
