"""Keeps a click on blank paper, made while a launch showed only the board, from pressing what came later."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QRect
from PySide6.QtGui import QPointerEvent
from PySide6.QtWidgets import QWidget

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TouchBegin)


def deliver_early_input(board: QWidget) -> None:
    """All that waits in the system's queue, except presses beside the board."""
    window = board.window()
    only_on_board = _PressesWithin(QRect(board.mapTo(window, QPoint()), board.size()))
    window.windowHandle().installEventFilter(only_on_board)
    QCoreApplication.processEvents()
    window.windowHandle().removeEventFilter(only_on_board)


class _PressesWithin(QObject):
    def __init__(self, box: QRect) -> None:
        super().__init__()
        self._box = box

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (event.type() in _PRESSES and isinstance(event, QPointerEvent)):
            return False
        if self._box.contains(event.point(0).position().toPoint()):
            return False
        event.accept()
        return True
