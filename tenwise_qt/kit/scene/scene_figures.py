"""The figures within the scene, for when no `FiguresView` shows them."""

from functools import partial

import shiboken6
from PySide6.QtCore import QRectF

from tenwise_qt.kit.board.canvas import Canvas
from tenwise_qt.kit.figures.layout import Part, column, strip
from tenwise_qt.kit.items import Drawing

_TALL = 1.3
"""A board this many times as high as it is wide gets a column beside it, and any other a strip above."""
_COLUMN_WIDTH = 208
_MARGIN = 13


class SceneFigures:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._items: dict[Part, Drawing] = {}

    def arrange(self, shown: bool, wide_view: bool) -> QRectF:
        """Bring the items up to date, and give the rectangle that holds them and the renderer's area."""
        figures, area = self._canvas.figures, self._canvas.area
        parts: list[Part] = []
        if shown and not figures.empty:
            lone_next = not (figures.numbers or figures.goal)
            if area.height() >= _TALL * area.width() or (lone_next and wide_view):
                width = _COLUMN_WIDTH if figures.numbers else _COLUMN_WIDTH * 0.55
                layout = column(figures, width, area.height() - 2 * _MARGIN)
                parts = _moved(layout.parts, area.right(), area.top() + _MARGIN)
                area = area.united(
                    QRectF(area.right(), area.top(), width + _MARGIN, layout.height + 2 * _MARGIN)
                )
            else:
                layout = strip(figures, area.width() - 2 * _MARGIN)
                parts = _moved(layout.parts, area.left() + _MARGIN, area.top() - layout.height)
                area = area.adjusted(0, -layout.height - _MARGIN, 0, 0)
        for part in self._items.keys() - parts:
            shiboken6.delete(self._items.pop(part))
        for part in parts:
            if part not in self._items:
                self._items[part] = Drawing(part.rect, partial(part.paint, theme=self._canvas.theme))
                self._items[part].setParentItem(self._canvas.always_shown)
        return area


def _moved(parts: list[Part], right: float, down: float) -> list[Part]:
    return [part._replace(box=(part.box[0] + right, part.box[1] + down, *part.box[2:])) for part in parts]
