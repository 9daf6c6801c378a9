"""The page's shapes: squared paper and ten-frames."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from tenwise_qt.api.tiles import Theme

_COUNTER_PLACES = (3, 2, 1, 4)
"""Whose highlighter each part of a ten borrows: blue, pink, green and violet. Yellow is for stars."""

_GOLD_ON_DARK = "#ffd84d"
_SQUARE = 20


def vivid(theme: Theme, place: int) -> QColor:
    """A highlighter for a shape that carries no text, and so can be bright on a dark page too."""
    colour = theme.highlighter(place)
    if not theme.dark:
        return colour
    return QColor.fromHslF(colour.hslHueF(), 0.72, 0.66) if place else QColor(_GOLD_ON_DARK)


def outline(theme: Theme, fill: QColor, width: float) -> QPen:
    pen = QPen(fill if theme.dark else fill.darker(165), width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def paint_paper(painter: QPainter, area: QRect, theme: Theme) -> None:
    """Squared like the board's, except in high contrast, where lines are as strong as ink."""
    painter.fillRect(area, theme.paper)
    if theme.line != theme.ink:
        ruling = QColor(theme.line)
        ruling.setAlphaF(0.22)
        painter.setPen(ruling)
        for x in range(area.left() // _SQUARE * _SQUARE, area.right() + 1, _SQUARE):
            painter.drawLine(x, area.top(), x, area.bottom())
        for y in range(area.top() // _SQUARE * _SQUARE, area.bottom() + 1, _SQUARE):
            painter.drawLine(area.left(), y, area.right(), y)


def paint_ten_frame(painter: QPainter, box: QRectF, parts: Sequence[int], theme: Theme) -> None:
    """Two rows of five, filled with one shape of counter for each part."""
    side = box.width() / 5
    painter.setPen(QPen(theme.line, 1))
    for column in range(1, 5):
        painter.drawLine(QLineF(box.topLeft(), box.bottomLeft()).translated(column * side, 0))
    painter.drawLine(QLineF(box.topLeft(), box.topRight()).translated(0, side))
    painter.setPen(QPen(theme.muted if theme.dark else theme.ink, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, side / 4, side / 4)
    for square, part in enumerate(part for part, size in enumerate(parts) for _ in range(size)):
        centre = box.topLeft() + QPointF(square % 5 + 0.5, square // 5 + 0.5) * side
        _paint_counter(painter, centre, side * 0.34, part, theme)


def _paint_counter(painter: QPainter, centre: QPointF, radius: float, part: int, theme: Theme) -> None:
    def polygon(*corners: tuple[float, float]) -> None:
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) * radius for corner in corners]))

    fill = vivid(theme, _COUNTER_PLACES[part])
    painter.setPen(outline(theme, fill, radius / 7))
    painter.setBrush(fill)
    if part == 0:
        painter.drawEllipse(centre, radius, radius)
    elif part == 1:
        polygon((0, -1.02), (1.02, 0), (0, 1.02), (-1.02, 0))
    elif part == 2:
        polygon((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8))
    else:
        polygon((0, -0.9), (0.95, 0.8), (-0.95, 0.8))
