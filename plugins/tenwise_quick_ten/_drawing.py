"""The shapes that are not tiles: the ten-frame, the signs of the sum, and a dot for each question."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import write
from tenwise_quick_ten.rules import State

_ONES, _TENS, _THOUSANDS = 0, 1, 3


def paint_ten_frame(painter: QPainter, box: QRectF, theme: Theme, shown: int, added: int) -> None:
    """The counters that are added are numbered, so they differ by more than colour."""
    side = box.width() / 5
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.surface)
    painter.drawRoundedRect(box, 14, 14)
    painter.setPen(QPen(theme.line, 2))
    for column in range(1, 5):
        painter.drawLine(QLineF(box.topLeft(), box.bottomLeft()).translated(column * side, 0))
    painter.drawLine(QLineF(box.topLeft(), box.topRight()).translated(0, side))
    full = shown + added == 10
    painter.setPen(_edge(theme, _TENS, 5) if full else QPen(theme.muted if theme.dark else theme.ink, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 14, 14)
    for square in range(shown + added):
        centre = box.topLeft() + QPointF(square % 5 + 0.5, square // 5 + 0.5) * side
        counter = QRectF(0, 0, side * 0.72, side * 0.72)
        counter.moveCenter(centre)
        place = _ONES if square < shown else _THOUSANDS
        painter.setPen(_edge(theme, place, 2))
        painter.setBrush(_bright(theme, place))
        painter.drawEllipse(counter)
        if square >= shown:
            ink = theme.on_accent if theme.dark else theme.ink
            write(painter, counter, str(square - shown + 1), side * 0.42, ink)


def paint_sign(painter: QPainter, centre: QPointF, theme: Theme, *, plus: bool) -> None:
    painter.setPen(QPen(theme.ink, 7, c=Qt.PenCapStyle.RoundCap))
    across = QLineF(-18, 0, 18, 0)
    for line in [across, QLineF(0, -18, 0, 18)] if plus else [across.translated(0, y) for y in (-9, 9)]:
        painter.drawLine(line.translated(centre))


def paint_dots(painter: QPainter, box: QRectF, theme: Theme, state: State) -> None:
    """Big for right first time, hollow for one that is coming back, and small once it has."""
    pitch = box.width() / max(1, len(state.questions))
    for question, shown in enumerate(state.questions):
        centre = QPointF(box.left() + (question + 0.5) * pitch, box.center().y())
        answered = question < len(state.answers)
        painter.setPen(_edge(theme, _TENS, 2))
        painter.setBrush(_bright(theme, _TENS))
        radius = 9 if answered and shown + state.answers[question] == 10 else 5
        if state.waiting[:1] == (question,):
            painter.setPen(QPen(theme.accent, 4))
            painter.setBrush(theme.surface)
            radius = 9
        elif not answered:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.line)
            radius = 4
        elif question in state.waiting:
            painter.setPen(QPen(theme.muted, 2))
            painter.setBrush(theme.surface)
            radius = 7
        painter.drawEllipse(centre, radius, radius)


def _bright(theme: Theme, place: int) -> QColor:
    """A highlighter that stands out from the paper, even where the theme keeps it dim."""
    colour = theme.highlighter(place)
    if not theme.dark or colour.lightnessF() > 0.55:
        return colour
    return QColor.fromHslF(colour.hslHueF() if place else 0.13, 0.8, 0.68)


def _edge(theme: Theme, place: int, width: float) -> QPen:
    return QPen(_bright(theme, place).darker(100 if theme.dark else 140), width)
