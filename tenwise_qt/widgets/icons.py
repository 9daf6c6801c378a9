"""Icons drawn with lines, since not every system font has arrows. Each fits 20 units about the origin."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF

Line = tuple[tuple[float, float], ...]


def _arc(x: float, y: float, radius: float, start: float = 0, sweep: float = 360) -> Line:
    """Angles are in degrees, clockwise from three o'clock."""
    return tuple(_polar(radius, start + sweep * step / 24, x, y) for step in range(25))


def _polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def icon_lines(name: str) -> list[Line]:
    match name:
        case "down":
            return [((0, -8), (0, 8)), ((-6, 2), (0, 8), (6, 2))]
        case "drop":
            return [((0, -9), (0, 4)), ((-5, -1), (0, 4), (5, -1)), ((-8, 9), (8, 9))]
        case "turn":
            return [_arc(0, 0, 8, 25, 300), ((2, -3.5), (7.5, -3.5), (7.5, -9))]
        case "redo":
            return [((8, -3), *_arc(-3, 2.5, 5.5, 270, -180), (3, 8)), ((3, -8), (8, -3), (3, 2))]
        case "play":
            return [((-5, -8), (8, 0), (-5, 8), (-5, -8))]
        case "pause":
            return [((-4, -7), (-4, 7)), ((4, -7), (4, 7))]
        case "close":
            return [((-5, -5), (5, 5)), ((-5, 5), (5, -5))]
        case "unfold":
            return [((-5, -2.5), (0, 2.5), (5, -2.5))]
        case "minus":
            return [((-6, 0), (6, 0))]
        case "plus":
            return [((-6, 0), (6, 0)), ((0, -6), (0, 6))]
        case "pencil":
            return [((-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)), ((1, -5), (5, -1))]
        case "diamond":
            return [((0, -9), (9, 0), (0, 9), (-9, 0), (0, -9)), ((-4.5, -4.5), (4.5, 4.5))]
        case "sun":
            return [_arc(0, 0, 3.8), *((_polar(7, angle), _polar(9, angle)) for angle in range(0, 360, 45))]
        case "gear":
            teeth = [_polar(9 if step % 4 < 2 else 6.6, step * 15 - 7.5) for step in range(25)]
            return [_arc(0, 0, 2.6), tuple(teeth)]
        case "flag":
            return [((-6, 9), (-6, -8), (8, -8), (4, -3.5), (8, 1), (-6, 1))]
        case "race":  # a stopwatch
            return [_arc(0, 2, 7.2), ((0, 2), (3, -1.5)), ((-3, -9), (3, -9)), ((0, -9), (0, -5.5))]
        case "star":
            return [tuple(_polar(4.2 if step % 2 else 9.5, step * 36 - 90, y=0.7) for step in range(11))]
        case "clock":
            return [_arc(0, 0, 8.5), ((0, -4.5), (0, 0), (3.5, 2))]
        case "help":
            return [(*_arc(0, -4, 4.5, 190, 240), (0, 1.5), (0, 3)), ((0, 7.8), (0, 8))]
        case "eye":
            return [_arc(0, 5, 10.5, 208, 124), _arc(0, -5, 10.5, 28, 124), _arc(0, 0, 1.6)]
        case "people":
            return [
                _arc(-3, -4, 3.5),
                _arc(-3, 8, 6, 180, 180),
                _arc(3, -4, 3.5, 290, 140),
                _arc(3, 8, 6, 295, 65),
            ]
        case "book":
            return [((0, -5), (0, 8), (-9, 6), (-9, -7), (0, -5), (9, -7), (9, 6), (0, 8))]
        case "link":
            return [((-2, -8), (-4, 8)), ((4, -8), (2, 8)), ((-7, -3), (8, -3)), ((-8, 3), (7, 3))]
        case "globe":
            meridians = tuple((x * 0.45, y) for x, y in _arc(0, 0, 8.5))
            return [_arc(0, 0, 8.5), meridians, ((-8.5, 0), (8.5, 0))]
        case "ten-frame":
            frame = ((-10, -6.5), (10, -6.5), (10, 6.5), (-10, 6.5), (-10, -6.5))
            dots = ((-5, -2.3), (0, -2.3), (5, -2.3), (-5, 2.3), (0, 2.3))
            return [frame, *(_arc(x, y, 0.5) for x, y in dots)]
        case "jigsaw":
            top, side = _arc(-2, -6.5, 2.8, 135, 270), _arc(6.5, 2, 2.8, 225, 270)
            return [((-8.5, -4.5), *top, (4.5, -4.5), *side, (4.5, 8.5), (-8.5, 8.5), (-8.5, -4.5))]
        case "cup":
            bowl = ((-5, -8), (5, -8), *_arc(0, -2, 5, 0, 180), (-5, -8))
            handles = _arc(-6, -3, 3, 80, 200), _arc(6, -3, 3, 260, 200)
            return [bowl, *handles, ((0, 3), (0, 8)), ((-4.5, 8), (4.5, 8))]
        case "teacher":
            cap = ((0, -7), (10, -2.5), (0, 2), (-10, -2.5), (0, -7))
            return [cap, ((-5.5, 0), (-5.5, 5), (0, 7.5), (5.5, 5), (5.5, 0)), ((10, -2.5), (10, 4))]
        case "more":
            return [_arc(x, 0, 0.6) for x in (-6, 0, 6)]
        case "menu":
            return [((-8, y), (8, y)) for y in (-6, 0, 6)]
    raise ValueError(f"there is no icon {name!r}")


_TURNED = {"left": ("down", 90), "up": ("down", 180), "right": ("down", 270)}
_TURNED |= {"step": ("drop", 270), "step-back": ("drop", 90)}
_MIRRORED = {"turn-back": "turn", "undo": "redo"}


def paint_icon(painter: QPainter, name: str, box: QRectF, colour: QColor, scale: float = 1.0) -> None:
    """In the middle of `box`."""
    shape, angle = _TURNED.get(name, (_MIRRORED.get(name, name), 0))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
    painter.translate(box.center())
    painter.rotate(angle)
    painter.scale(-scale if name in _MIRRORED else scale, scale)
    for polygon in _polygons(shape):
        painter.drawPolyline(polygon)
    painter.restore()


def menu_icon(name: str, colour: QColor) -> QIcon:
    (picture := QPixmap(48, 48)).fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_icon(painter, name, QRectF(picture.rect()), colour, 2.1)
    return QIcon(picture)


@cache
def _polygons(name: str) -> list[QPolygonF]:
    return [QPolygonF([QPointF(*point) for point in line]) for line in icon_lines(name)]
