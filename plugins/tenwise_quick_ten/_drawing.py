"""The shapes that are not tiles.

Right is green, solid and ticked. Wrong is orange, dashed and hollow, with an arrow that says "once more".
"""

from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import write
from tenwise_quick_ten.rules import State

Mark = Literal["right", "wrong"] | None

_ONES, _THOUSANDS = 0, 3
_DOTS_IN_A_ROW = 10


def colour_of(mark: Mark, theme: Theme) -> QColor:
    if mark is None:
        return theme.muted if theme.dark else theme.ink
    on_light, on_dark = ("#15884f", "#5fe0a0") if mark == "right" else ("#c85a00", "#ffa552")
    return QColor(on_dark if theme.dark else on_light)


def paint_ten_frame(painter: QPainter, box: QRectF, theme: Theme, shown: int, added: int, mark: Mark) -> None:
    """The counters that are added are numbered, so they differ by more than colour."""
    side, wrong = box.width() / 5, mark == "wrong"
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.surface)
    painter.drawRoundedRect(box, 14, 14)
    painter.setPen(QPen(theme.line, 2))
    for column in range(1, 5):
        painter.drawLine(QLineF(box.topLeft(), box.bottomLeft()).translated(column * side, 0))
    painter.drawLine(QLineF(box.topLeft(), box.topRight()).translated(0, side))
    painter.setPen(_pen(colour_of(mark, theme), 6 if mark else 2, dashed=wrong))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 14, 14)
    for square in range(shown + added):
        centre = box.topLeft() + QPointF(square % 5 + 0.5, square // 5 + 0.5) * side
        counter = QRectF(0, 0, side * 0.72, side * 0.72)
        counter.moveCenter(centre)
        place, hollow = _ONES if square < shown else _THOUSANDS, wrong and square >= shown
        painter.setPen(_pen(theme.accent, 3) if hollow else _edge(theme, place, 2))
        painter.setBrush(theme.surface if hollow else _bright(theme, place))
        painter.drawEllipse(counter)
        if square >= shown:
            ink = theme.on_accent if theme.dark and not hollow else theme.ink
            write(painter, counter, str(square - shown + 1), side * 0.42, ink)


def paint_sign(painter: QPainter, centre: QPointF, theme: Theme, sign: Literal["+", "=", "≠"]) -> None:
    across = QLineF(-18, 0, 18, 0)
    equals = [across.translated(0, y) for y in (-9, 9)]
    lines = {"+": [across, QLineF(0, -18, 0, 18)], "=": equals, "≠": [*equals, QLineF(-11, 25, 11, -25)]}
    painter.setPen(_pen(colour_of("wrong", theme) if sign == "≠" else theme.ink, 7))
    painter.drawLines([line.translated(centre) for line in lines[sign]])


def paint_wrong_digit(painter: QPainter, square: QRectF, theme: Theme, digit: int) -> None:
    colour = colour_of("wrong", theme)
    painter.setPen(_pen(colour, 4, dashed=True))
    painter.setBrush(theme.surface)
    painter.drawEllipse(square.adjusted(4, 4, -4, -4))
    write(painter, square, str(digit), square.height() * 0.55, colour)


def paint_mark(painter: QPainter, centre: QPointF, theme: Theme, mark: Mark) -> None:
    """A tick on a disc, or an arrow that goes round again."""
    colour = colour_of(mark, theme)
    painter.translate(centre)
    painter.setBrush(colour)
    if mark == "right":
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawEllipse(QPointF(), 46, 46)
        painter.setPen(_pen(theme.surface, 11))
        painter.drawPolyline(_polygon((-22, 2), (-7, 18), (23, -16)))
    elif mark == "wrong":
        painter.setPen(_pen(colour, 9))
        painter.drawArc(QRectF(-30, -27, 60, 60), 90 * 16, 285 * 16)
        painter.drawPolygon(_polygon((0, -38), (15, -27), (0, -16)))
    painter.translate(-centre)


def paint_pointer(painter: QPainter, square: QRectF, theme: Theme, target: QRectF) -> None:
    """An arrow in one square, to the square beside it."""
    way = 1 if target.left() > square.left() else -1
    corners = ((-34, -11), (4, -11), (4, -29), (42, 0), (4, 29), (4, 11), (-34, 11))
    painter.setPen(_pen(theme.accent, 6))
    painter.setBrush(theme.accent)
    painter.drawPolygon(_polygon(*((way * x, y) for x, y in corners)).translated(square.center()))


def paint_dots(painter: QPainter, box: QRectF, theme: Theme, state: State) -> None:
    """A disc for right first time, and a hollow diamond for good if not. The question on show is ringed."""
    pitch = box.width() / _DOTS_IN_A_ROW
    for question, shown in enumerate(state.questions):
        row, column = divmod(question, _DOTS_IN_A_ROW)
        centre = box.topLeft() + QPointF(column + 0.5, row + 0.5) * pitch
        painter.setPen(Qt.PenStyle.NoPen)
        if question >= len(state.answers):
            painter.setBrush(theme.line)
            painter.drawEllipse(centre, 5, 5)
        elif shown + state.answers[question] == 10:
            painter.setBrush(colour_of("right", theme))
            painter.drawEllipse(centre, 11, 11)
        else:
            painter.setPen(_pen(colour_of("wrong", theme), 3))
            painter.setBrush(theme.surface)
            painter.drawPolygon(_polygon((0, -10), (10, 0), (0, 10), (-10, 0)).translated(centre))
        if state.waiting[:1] == (question,):
            painter.setPen(_pen(theme.accent, 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, 15, 15)


def _polygon(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


def _pen(colour: QColor, width: float, *, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _bright(theme: Theme, place: int) -> QColor:
    """A highlighter that stands out from the paper, even where the theme keeps it dim."""
    colour = theme.highlighter(place)
    if not theme.dark or colour.lightnessF() > 0.55:
        return colour
    return QColor.fromHslF(colour.hslHueF() if place else 0.13, 0.8, 0.68)


def _edge(theme: Theme, place: int, width: float) -> QPen:
    return QPen(_bright(theme, place).darker(100 if theme.dark else 140), width)
