"""Where the board and its surroundings go. Sizes follow the system's text size."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSizeF
from PySide6.QtWidgets import QWidget

_MARGIN = 12
_NARROW_MARGIN = 8
_LEAST_BOARD = 340
_SIDE_WIDTHS = (288, 420)


class Places(NamedTuple):
    board: QRect
    side: QRect = QRect()
    top: QRect = QRect()
    bottom: QRect = QRect()


def side_width(page: QWidget) -> int:
    least, most = _SIDE_WIDTHS
    wanted = max(page.fontMetrics().height() * 13, page.window().height() * 2 // 5)
    return min(most, max(least, wanted), page.window().width() - 4 * _MARGIN)


def least_wide_width(page: QWidget) -> int:
    """From here on, the board is about as large beside the column as it would be between two bars."""
    return side_width(page) + max(_LEAST_BOARD, page.window().height() * 3 // 5) + 2 * _MARGIN


def is_wide(page: QWidget) -> bool:
    return page.width() >= least_wide_width(page)


def has_room_for_figures(page: QWidget, with_panel: bool) -> bool:
    """If the column has none, they are drawn with the board."""
    return page.height() >= 300 + page.fontMetrics().height() * (19 if with_panel else 4)


def places(page: QWidget, wide: bool, board: QSizeF, top: QWidget, bottom: QWidget) -> Places:
    width, height = page.width(), page.height()
    if wide:
        side = side_width(page)
        room = width - side - 2 * _MARGIN
        across = min(room, round(height * board.width() / max(1, board.height())) + 2 * _MARGIN)
        left = (room - across) // 2 + _MARGIN // 2  # the board and the column stay together, in the middle
        column = QRect(left + across + _MARGIN // 2, _MARGIN, side, height - 2 * _MARGIN)
        return Places(QRect(left, 0, across, height), side=column)
    above, below, inner = top.sizeHint().height(), bottom.sizeHint().height(), width - 2 * _NARROW_MARGIN
    return Places(
        QRect(0, above + _NARROW_MARGIN // 2, width, height - above - below - 3 * _NARROW_MARGIN // 2),
        top=QRect(_NARROW_MARGIN, _NARROW_MARGIN // 2, inner, above),
        bottom=QRect(_NARROW_MARGIN, height - below - _NARROW_MARGIN, inner, below),
    )
