"""Signs drawn with lines, since not every font has them."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from tenwise_lesson._course import APART, THEN

_ARC = tuple((8 * math.cos(math.radians(a)), 8 * math.sin(math.radians(a))) for a in range(25, 330, 12))
_RIGHT = (((-8, 0), (8, 0)), ((2, -6), (8, 0), (2, 6)))
_LINES: dict[str, tuple[tuple[tuple[float, float], ...], ...]] = {
    "right": _RIGHT,
    "left": tuple(tuple((-x, y) for x, y in line) for line in _RIGHT),
    "down": tuple(tuple((y, x) for x, y in line) for line in _RIGHT),
    "up": tuple(tuple((y, -x) for x, y in line) for line in _RIGHT),
    "turn": (_ARC, ((2, -3.5), (7.5, -3.5), (7.5, -9))),
    "drop": (((0, -9), (0, 4)), ((-5, -1), (0, 4), (5, -1)), ((-8, 9), (8, 9))),
    "enter": (((8, -7), (8, 2), (-8, 2)), ((-3, -3), (-8, 2), (-3, 7))),
    "tick": (((-7, 0), (-2, 6), (8, -6)),),
    "+": (((-7, 0), (7, 0)), ((0, -7), (0, 7))),
    "=": (((-7, -3.5), (7, -3.5)), ((-7, 3.5), (7, 3.5))),
    ">": (((-6, -7), (7, 0), (-6, 7)),),
    THEN: _RIGHT,
    APART: (((0, -11), (0, 11)), ((-6, -4), (-10, 0), (-6, 4)), ((6, -4), (10, 0), (6, 4))),
}


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def paint_sign(painter: QPainter, sign: str, centre: QPointF, size: float, colour: QColor) -> None:
    scale = size / 20
    painter.setPen(round_pen(colour, 2.6 * scale))
    for line in _LINES[sign]:
        painter.drawPolyline(QPolygonF([centre + QPointF(x, y) * scale for x, y in line]))
