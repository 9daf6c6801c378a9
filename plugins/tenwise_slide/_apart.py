"""The sign between two numbers that would not join. A ring always means that a number will."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tenwise_qt.api import Cell
from tenwise_qt.api.tiles import Stage, Theme, TileGrid

_RADIUS = 24
_SIGN = (((0, -15), (0, 15)), ((-8, -6), (-14, 0), (-8, 6)), ((8, -6), (14, 0), (8, 6)))


def paint_apart(painter: QPainter, first: QRectF, second: QRectF, theme: Theme) -> None:
    """On the edge that two squares share."""
    between = QLineF(first.center(), second.center())
    painter.save()
    painter.translate(between.center())
    painter.rotate(between.angle())
    painter.setPen(QPen(theme.surface, 3.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(theme.ink)
    painter.drawEllipse(QPointF(), _RADIUS, _RADIUS)
    for line in _SIGN:
        painter.drawPolyline(QPolygonF([QPointF(*point) for point in line]))
    painter.restore()


class ApartSign:
    def __init__(self, stage: Stage, board: TileGrid) -> None:
        self._stage, self._board = stage, board
        self._cells: tuple[Cell, Cell] | None = None
        self._drawing = stage.draw(board.rect(), self._paint)
        self._drawing.setOpacity(0)

    def show(self, cells: tuple[Cell, Cell], caption: str) -> None:
        self._cells = (row, column), (other_row, _) = cells
        self._drawing.setOpacity(1)
        self._drawing.update()
        # The line between two rows is the sign's, so the caption goes above the pair, or else below it.
        beside = cells if row == other_row else [(row or 2, column)]
        self._board.caption(caption, beside, seconds=None)

    def hide(self) -> None:
        self._drawing.setOpacity(0)

    def _paint(self, painter: QPainter) -> None:
        if self._cells:
            first, second = map(self._board.rect, self._cells)
            paint_apart(painter, first, second, self._stage.theme)
