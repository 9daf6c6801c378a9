"""Paints a skill's picture, on the screen or on paper."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from tenwise_qt.api import Shape, left_to_right
from tenwise_qt.api.tiles import Theme
from tenwise_qt.kit.text import is_mirrored, mirror, write
from tenwise_qt.kit.theme import host_colours

_PLACES = (3, 2, 1)
"""Whose highlighter each part borrows: blue, pink and green. Yellow is left for stars."""
_GREYS = ("#9a9a9a", "#ffffff", "#d8d8d8")
_HOP_LABEL = 0.9
"""The height of the text over a hop, in the picture's units."""


class _Inks(NamedTuple):
    text: QColor
    line: QColor
    fills: Sequence[QColor]
    edges: Sequence[QColor]


def paint_picture(painter: QPainter, box: QRectF, shapes: Sequence[Shape], theme: Theme | None) -> None:
    """As large as fits, in the middle of `box`. With no theme it is in black and white, for paper."""
    bounds = QRectF()
    for shape in shapes:
        bounds = bounds.united(_bounds(shape).adjusted(-0.06, -0.06, 0.06, 0.06))
    if bounds.isEmpty() or box.isEmpty():
        return
    scale = min(box.width() / bounds.width(), box.height() / bounds.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if is_mirrored(painter):  # a page may run from right to left, but a number line never does
        mirror(painter, box.center().x())
    painter.translate(box.center() - bounds.center() * scale)
    inks, stroke = _inks(theme), min(max(scale / 28, 0.7), 3)
    for kind, x, y, width, height, part, text in shapes:
        rect = QRectF(x * scale, y * scale, width * scale, height * scale)
        edge = inks.edges[part - 1] if part else inks.line
        painter.setPen(QPen(edge, stroke, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(inks.fills[part - 1] if part else QColor(Qt.GlobalColor.transparent))
        if kind == "box":
            painter.drawRoundedRect(rect, scale / 8, scale / 8)
        elif kind == "dot":
            _paint_dot(painter, rect, part)
        elif kind == "line":
            painter.drawLine(QLineF(rect.topLeft(), rect.bottomRight()))
        elif kind == "cross":
            painter.setPen(QPen(inks.text, stroke * 1.6, c=Qt.PenCapStyle.RoundCap))
            inner = _inset(rect, 0.14)
            painter.drawLine(inner.topLeft(), inner.bottomRight())
            painter.drawLine(inner.topRight(), inner.bottomLeft())
        elif kind == "hop":
            _paint_hop(painter, rect, edge, stroke * 1.8)
            label = _HOP_LABEL * scale
            rect = QRectF(rect.center().x() - 2 * label, y * scale - height * scale - label, 4 * label, label)
        if text:
            write(painter, rect, left_to_right(text), rect.height() * 0.75, inks.text)
    painter.restore()


def _inks(theme: Theme | None) -> _Inks:
    if theme is None:
        black = QColor("black")
        return _Inks(black, black, [QColor(grey) for grey in _GREYS], [black] * len(_GREYS))
    markers = [host_colours(theme).marker(place) for place in _PLACES]
    return _Inks(theme.ink, theme.muted, [each.fill for each in markers], [each.edge for each in markers])


def _bounds(shape: Shape) -> QRectF:
    if shape.kind == "hop":
        rise = shape.height + (_HOP_LABEL if shape.text else 0)
        return QRectF(shape.x, shape.y - rise, shape.width, rise).normalized()
    return QRectF(shape.x, shape.y, shape.width, shape.height).normalized()


def _inset(rect: QRectF, share: float) -> QRectF:
    across, down = rect.width() * share, rect.height() * share
    return rect.adjusted(across, down, -across, -down)


def _paint_dot(painter: QPainter, square: QRectF, part: int) -> None:
    """Each part has a shape of its own, so that they differ by more than colour."""
    if part == 2:
        box, middle = _inset(square, 0.11), square.center()
        corners = [(middle.x(), box.top()), (box.right(), middle.y())]
        corners += [(middle.x(), box.bottom()), (box.left(), middle.y())]
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    elif part == 3:
        painter.drawRect(_inset(square, 0.22))
    else:
        painter.drawEllipse(_inset(square, 0.15))


def _paint_hop(painter: QPainter, rect: QRectF, colour: QColor, stroke: float) -> None:
    start, end = rect.topLeft(), rect.topRight()
    pull = QPointF(rect.center().x(), rect.top() - 2 * rect.height())
    arc = QPainterPath(start)
    arc.quadTo(pull, end)
    painter.setPen(QPen(colour, stroke, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPath(arc)
    for turn in (-28, 28):
        barb = QLineF(end, pull)
        barb.setLength(stroke * 4.5)
        barb.setAngle(barb.angle() + turn)
        painter.drawLine(barb)
