"""The layout of the review's pages."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from tenwise_qt.api.widgets import Scroller

_GAP = 12
_PANEL_LINES = (14, 28)
"""The least and the greatest width of the panel, in lines of text."""
_TALLEST_BOARD = 1.25
"""Height over width, of a board that has the panel under it."""
_BOARD_SHAPES = {"tenwise": 1.25, "sumstack": 0.8}
"""Width over height, with Next beside the board."""


class BoardFirst(QWidget):
    """A board as large as the page allows, with a panel beside it, or under it in a narrow window.

    Only the page's size decides where they are, so nothing that the panel says can move the board.
    """

    def __init__(self, mode: str) -> None:
        super().__init__()
        self._shape = _BOARD_SHAPES[mode]
        self._board: QWidget | None = None
        self._panel: QWidget | None = None

    def set_board(self, board: QWidget) -> None:
        if self._board:
            self._board.hide()
            self._board.deleteLater()
        self._board = board
        board.setParent(self)
        self._place()
        board.show()

    def set_panel(self, content: QLayout) -> None:
        self._panel = Scroller(content)
        self._panel.setParent(self)

    def panel_height(self) -> int:
        return self._panel.height() if self._panel else 0

    def sizeHint(self) -> QSize:
        return QSize(760, 400)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        if not (self._board and self._panel):
            return
        room = self.rect().adjusted(_GAP, 0, -_GAP, -_GAP)
        least, most = (lines * self.fontMetrics().height() for lines in _PANEL_LINES)
        if room.width() < min(2 * least, room.height()):
            board = QRect(
                room.x(), room.y(), room.width(), max(room.height() // 3, room.height() - least - _GAP)
            )
            board.setHeight(min(board.height(), round(room.width() * _TALLEST_BOARD)))
            panel = room.adjusted(0, board.height() + _GAP, 0, 0)
        else:
            wanted = round(room.height() * self._shape)
            panel_width = min(room.width() // 2 + least // 2, most, max(least, room.width() - _GAP - wanted))
            board_width = min(wanted, room.width() - _GAP - panel_width)
            left = room.x() + (room.width() - board_width - _GAP - panel_width) // 2
            board = QRect(left, room.y(), board_width, room.height())
            panel = QRect(left + board_width + _GAP, room.y(), panel_width, room.height())
        for widget, box in ((self._board, board), (self._panel, panel)):
            mirrored = self.width() - box.width() - box.x() if self.isRightToLeft() else box.x()
            widget.setGeometry(mirrored, box.y(), box.width(), box.height())
