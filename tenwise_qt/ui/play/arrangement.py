"""Where the board and its surroundings go. Sizes follow the size of the text."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect, QSizeF
from PySide6.QtWidgets import QWidget

from tenwise_qt.widgets.zoom import zoom_of

_MARGIN = 12
_NARROW_MARGIN = 8
_LEAST_BOARD = 340
_SIDE_WIDTHS = (288, 420)
_ROOMY_SIDE = 1.45
_PAUSE_CARD_LINES = 13


class Form(Enum):
    WIDE = auto()
    """A column beside the board holds everything."""
    SHORT = auto()
    """The same, with the figures in brief and the buttons in two bars."""
    NARROW = auto()
    """The bars are above and below the board, and the column is in a drawer."""


class Places(NamedTuple):
    board: QRect
    side: QRect = QRect()
    top: QRect = QRect()
    bottom: QRect = QRect()


def side_width(page: QWidget) -> int:
    least, most = _SIDE_WIDTHS
    wanted = max(page.fontMetrics().height() * 13, page.window().height() * 2 // 5)
    return min(round(most * zoom_of(page)), max(least, wanted), page.window().width() - 4 * _MARGIN)


def least_wide_width(page: QWidget) -> int:
    """From here on, the board is about as large beside the column as it would be between two bars."""
    return side_width(page) + max(_LEAST_BOARD, page.window().height() * 3 // 5) + 2 * _MARGIN


def form_of(page: QWidget) -> Form:
    if page.width() < least_wide_width(page):
        return Form.NARROW
    return Form.WIDE if page.height() >= 260 + 12 * page.fontMetrics().height() else Form.SHORT


def beside_board(page: QWidget, board: QSizeF, roomy: bool, bar_height: int) -> Places:
    """A `roomy` column also takes width that the board has no use for. Any bar is at the column's top."""
    width, height, side = page.width(), page.height(), side_width(page)
    across = round(height * board.width() / max(1, board.height())) + 2 * _MARGIN
    across = max(across, _PAUSE_CARD_LINES * page.fontMetrics().height())
    if roomy:
        side = max(side, min(round(side * _ROOMY_SIDE), width - across - 2 * _MARGIN))
    room = width - side - 2 * _MARGIN
    across = min(room, across)
    left = (room - across) // 2 + _MARGIN // 2  # the board and the column stay together, in the middle
    margin = _MARGIN if form_of(page) is Form.WIDE else _MARGIN // 2
    column = QRect(left + across + _MARGIN // 2, margin, side, height - 2 * margin)
    top = QRect(column.x(), column.y(), side, bar_height)
    column.setTop(column.y() + (bar_height + margin if bar_height else 0))
    return Places(QRect(left, 0, across, height), side=column, top=top)


def between_bars(page: QWidget, above: int, below: int) -> Places:
    width, height = page.width(), page.height()
    inner = width - 2 * _NARROW_MARGIN
    return Places(
        QRect(0, above + _NARROW_MARGIN // 2, width, height - above - below - 3 * _NARROW_MARGIN // 2),
        top=QRect(_NARROW_MARGIN, _NARROW_MARGIN // 2, inner, above),
        bottom=QRect(_NARROW_MARGIN, height - below - _NARROW_MARGIN, inner, below),
    )
