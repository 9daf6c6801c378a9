"""The shapes that are not tiles.

Right is green, solid and ticked. Wrong is orange, dashed and hollow.
"""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from tenwise_qt.api import Question, left_to_right
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import write
from tenwise_quick_ten.rules import State

Mark = Literal["right", "wrong"] | None

_DOTS_IN_A_ROW = 20


def colour_of(mark: Mark, theme: Theme) -> QColor:
    on_light, on_dark = ("#15884f", "#5fe0a0") if mark == "right" else ("#c85a00", "#ffa552")
    return QColor(on_dark if theme.dark else on_light)


def paint_sum(
    painter: QPainter, box: QRectF, theme: Theme, question: Question, in_gap: str, mark: Mark
) -> None:
    """The question in plain numerals, with a box in place of its question mark."""
    before, _, after = (part.strip() for part in question.text.partition("?"))
    size, gap = box.height() * 0.68, box.height() * 1.25
    widths = [_width_of(part, size) + size * 0.4 * bool(part) for part in (before, after)]
    scale = min(1.0, (box.width() - gap) / max(1.0, sum(widths)))
    left = box.center().x() - (sum(widths) * scale + gap) / 2
    square = QRectF(left + widths[0] * scale, box.top() + 3, gap, box.height() - 6)
    for part, x, width in zip((before, after), (left, square.right()), widths, strict=True):
        write(
            painter,
            QRectF(x, box.top(), width * scale, box.height()),
            left_to_right(part),
            size * scale,
            theme.ink,
        )
    colour = colour_of(mark, theme) if mark else theme.accent
    painter.setPen(_pen(colour, 5 if mark == "right" else 3.5, dashed=mark != "right"))
    painter.setBrush(theme.surface)
    painter.drawRoundedRect(square, 14, 14)
    text = str(question.answer) if mark == "wrong" else in_gap or "?"  # a number to copy stays whole
    write(painter, square.adjusted(8, 0, -8, 0), text, size, theme.ink if text == in_gap else theme.muted)


def paint_card(painter: QPainter, box: QRectF, theme: Theme, mark: Mark) -> None:
    painter.setPen(
        _pen(colour_of(mark, theme) if mark else theme.line, 4 if mark else 2, dashed=mark == "wrong")
    )
    painter.setBrush(theme.surface)
    painter.drawRoundedRect(box, 16, 16)


def paint_eye(painter: QPainter, centre: QPointF, theme: Theme) -> None:
    lids = QPainterPath(centre - QPointF(44, 0))
    lids.quadTo(centre - QPointF(0, 50), centre + QPointF(44, 0))
    lids.quadTo(centre + QPointF(0, 50), centre - QPointF(44, 0))
    painter.setPen(_pen(theme.muted, 4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPath(lids)
    painter.setBrush(theme.muted)
    painter.drawEllipse(centre, 11, 11)


def paint_wrong_number(painter: QPainter, centre: QPointF, theme: Theme, number: int) -> None:
    """What the player gave, with a cross beside it."""
    colour, box = colour_of("wrong", theme), QRectF(-72, -26, 100, 52).translated(centre)
    painter.setPen(_pen(colour, 3))
    painter.setBrush(theme.surface)
    painter.drawRoundedRect(box, 26, 26)
    for slope in (-1, 1):
        painter.drawLine(centre + QPointF(-3, 8 * slope), centre + QPointF(13, -8 * slope))
    write(painter, box.adjusted(10, 0, -38, 0), str(number), 32, colour)


def paint_tick(painter: QPainter, centre: QPointF, theme: Theme) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour_of("right", theme))
    painter.drawEllipse(centre, 29, 29)
    painter.setPen(_pen(theme.surface, 7))
    painter.drawPolyline(_polygon((-14, 1), (-4, 11), (14, -10)).translated(centre))


def paint_pointer(painter: QPainter, square: QRectF, theme: Theme, target: QRectF) -> None:
    """An arrow in one square, to the square beside it."""
    way = 1 if target.left() > square.left() else -1
    corners = ((-28, -9), (3, -9), (3, -24), (34, 0), (3, 24), (3, 9), (-28, 9))
    painter.setPen(_pen(theme.accent, 6))
    painter.setBrush(theme.accent)
    painter.drawPolygon(_polygon(*((way * x, y) for x, y in corners)).translated(square.center()))


def paint_dots(painter: QPainter, box: QRectF, theme: Theme, state: State) -> None:
    """A disc for right first time, and a hollow diamond for good if not. The question on show is ringed."""
    pitch = box.width() / max(_DOTS_IN_A_ROW, len(state.questions))
    for question, asked in enumerate(state.questions):
        centre = QPointF(box.left() + (question + 0.5) * pitch, box.center().y())
        painter.setPen(Qt.PenStyle.NoPen)
        if question >= len(state.answers):
            painter.setBrush(theme.line)
            painter.drawEllipse(centre, 5, 5)
        elif asked.question.answer == state.answers[question]:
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


def _width_of(text: str, size: float) -> float:
    font = QFont()
    font.setBold(True)
    font.setPixelSize(100)
    return QFontMetricsF(font).horizontalAdvance(text) * size / 100


def _polygon(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


def _pen(colour: QColor, width: float, *, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
