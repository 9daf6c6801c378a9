"""Where the board and its surroundings go. Sizes follow the size of the text."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect, QSizeF
from PySide6.QtWidgets import QWidget

from tenwise_qt.widgets.zoom import zoom_of

_MARGIN = 12
_NARROW_MARGIN = 8
_LEAST_BOARD, _GOOD_BOARD = 240, 340
_BARS_AND_HEADER = 180
_SIDE_WIDTHS = (288, 420)
_ROOMY_SIDE = 1.45
_RESULT_SIDE = 1.25
_PAUSE_CARD_LINES = 15
_SLIM_SIDE_LINES = 9
_LEAST_SECOND_COLUMN = 0.9  # of the first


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
    before: QRect = QRect()
    """A second column, on the board's other side."""


def side_width(page: QWidget) -> int:
    least, most = _SIDE_WIDTHS
    wanted = max(page.fontMetrics().height() * 13, page.window().height() * 2 // 5)
    return min(round(most * zoom_of(page)), max(least, wanted), page.window().width() - 4 * _MARGIN)


def least_wide_width(page: QWidget) -> int:
    """From here on, the board is about as large beside the column as it would be between two bars."""
    return (
        side_width(page)
        + max(_LEAST_BOARD, (page.window().height() - _BARS_AND_HEADER) * 4 // 5)
        + 2 * _MARGIN
    )


def good_width(page: QWidget) -> int:
    """With less, the board needs the side bar's room too."""
    return max(least_wide_width(page), side_width(page) + _GOOD_BOARD + 2 * _MARGIN)


def form_of(page: QWidget, wide_board: bool = False) -> Form:
    if page.width() < (good_width if wide_board else least_wide_width)(page):
        return Form.NARROW
    return Form.WIDE if page.height() >= 260 + 12 * page.fontMetrics().height() else Form.SHORT


class Need(Enum):
    """What the column beside the board has to hold."""

    BUTTON = auto()
    USUAL = auto()
    PANEL = auto()
    """It also takes width that the board has no use for."""
    LIST = auto()
    """As for a panel, unless there is room for a second column."""


def beside_board(page: QWidget, board: QSizeF, need: Need, bar_height: int) -> Places:
    """Any bar is at the column's top. The board and its columns stay together, in the middle."""
    width, height, side, line = page.width(), page.height(), side_width(page), page.fontMetrics().height()
    across = round(height * board.width() / max(1, board.height())) + 2 * _MARGIN
    across, roomiest = max(across, _PAUSE_CARD_LINES * line), round(side * _ROOMY_SIDE)
    spare, before = width - across - 2 * _MARGIN, 0
    if need is Need.BUTTON:
        side = _SLIM_SIDE_LINES * line
    elif need is Need.LIST and spare - side >= side * _LEAST_SECOND_COLUMN:
        before = min(roomiest, spare - side)
    elif need is not Need.USUAL:
        side = max(side, min(roomiest, spare))
    room = width - side - before - 2 * _MARGIN
    across = min(room, across)
    left = (room - across) // 2 + _MARGIN // 2 + (before and before + _MARGIN // 2)
    margin = _MARGIN if form_of(page) is Form.WIDE else _MARGIN // 2
    column = QRect(left + across + (0 if before else _MARGIN // 2), margin, side, height - 2 * margin)
    top, second = (
        QRect(column.x(), margin, side, bar_height),
        QRect(left - before, margin, before, column.height()),
    )
    column.setTop(column.y() + (bar_height + margin if bar_height else 0))
    return Places(QRect(left, 0, across, height), side=column, top=top, before=second)


def widened(page: QWidget, column: QRect) -> QRect:
    """For a result, which takes the page's margin too, and so leaves the board where it is."""
    wanted = min(round(side_width(page) * _RESULT_SIDE), page.width() - _MARGIN - column.x())
    return QRect(column.x(), column.y(), max(column.width(), wanted), column.height())


def between_bars(page: QWidget, above: int, below: int) -> Places:
    width, height = page.width(), page.height()
    inner = width - 2 * _NARROW_MARGIN
    return Places(
        QRect(0, above + _NARROW_MARGIN // 2, width, height - above - below - 3 * _NARROW_MARGIN // 2),
        top=QRect(_NARROW_MARGIN, _NARROW_MARGIN // 2, inner, above),
        bottom=QRect(_NARROW_MARGIN, height - below - _NARROW_MARGIN, inner, below),
    )
