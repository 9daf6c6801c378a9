"""Decides whether input may reach a board: only while the player can see it, with nothing in front."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

_Type = QEvent.Type
_WORTH_A_CHECK = (_Type.Show, _Type.Hide, _Type.FocusIn, _Type.WindowUnblocked, _Type.WindowActivate)
_LOSS_OF_ATTENTION = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.MenuBarFocusReason)


class InputGate(QObject):
    """It asks Qt how things stand each time, so no missed event can leave it open."""

    closed = Signal()
    """The player has turned away, if only to another window. It may come several times in a row."""
    opened = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.locked = False
        """Shut from outside, as by a pause that several boards share."""
        self._board = board
        self._covers: list[QWidget] = []
        self._in_another_window = False
        board.installEventFilter(self)

    def add_cover(self, cover: QWidget) -> None:
        """A widget of the same window that lies over the board whenever it is shown."""
        self._covers.append(cover)
        cover.installEventFilter(self)

    def is_open(self) -> bool:
        return (
            not self.locked
            and self._board.isVisible()
            and not self._board.window().isMinimized()
            and not any(cover.isVisible() for cover in self._covers)
            and QApplication.activeModalWidget() is None
            and QApplication.activePopupWidget() is None
            and not isinstance(QApplication.focusWidget(), QMenuBar)
        )

    def check(self) -> None:
        (self.opened if self.is_open() and not self._in_another_window else self.closed).emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (_Type.WindowActivate, _Type.WindowDeactivate):
            self._in_another_window = kind == _Type.WindowDeactivate
        elif kind == _Type.Show and self._board.isActiveWindow():  # a hidden widget is told of neither
            self._in_another_window = False
        # These come just before Qt's own state shows the change.
        if kind in (_Type.WindowDeactivate, _Type.WindowBlocked) or (
            kind == _Type.Hide and watched is self._board
        ):
            self.closed.emit()
        elif kind in _WORTH_A_CHECK:
            self.check()
        elif isinstance(event, QFocusEvent) and event.reason() in _LOSS_OF_ATTENTION:
            self.closed.emit()
        return False
