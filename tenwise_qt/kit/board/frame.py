"""The board's outline and its empty squares."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from tenwise_qt.api.tiles import Theme
from tenwise_qt.kit.board.animated_grid import AnimatedGrid
from tenwise_qt.kit.items import Drawing
from tenwise_qt.kit.theme import host_colours
from tenwise_qt.kit.tiles.painting import FACE, RADIUS, SIDE

_GAP = 7


def frame_for(grid: AnimatedGrid, theme: Theme) -> Drawing:
    outer, scale = grid.rect().adjusted(-_GAP, -_GAP, _GAP, _GAP), grid.square / SIDE

    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(theme.muted if theme.dark else theme.ink, 2))
        painter.setBrush(theme.paper)
        painter.drawRoundedRect(outer, RADIUS * scale + _GAP, RADIUS * scale + _GAP)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(host_colours(theme).slot)
        slot = QRectF(FACE.topLeft() * scale, FACE.size() * scale)
        for row in range(grid.rows):
            for column in range(grid.columns):
                centre = grid.rect((row, column)).center()
                painter.drawRoundedRect(slot.translated(centre), RADIUS * scale, RADIUS * scale)

    return Drawing(outer.adjusted(-2, -2, 2, 2), paint)
