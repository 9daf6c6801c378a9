"""The small pictures that let a child who cannot read follow the pages."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from tenwise_progress._judge import STARS
from tenwise_qt.api import Skill, left_to_right
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import paint_picture, paint_stars, write

_BOLT = ((0.2, -1), (-0.6, 0.15), (-0.05, 0.15), (-0.25, 1), (0.6, -0.25), (0.05, -0.25))
_TICK = ((-0.45, 0.0), (-0.12, 0.35), (0.45, -0.32))
_PLAY = ((-0.28, -0.45), (0.5, 0), (-0.28, 0.45))


def paint_fact(painter: QPainter, box: QRectF, skill: Skill, fact: str, theme: Theme) -> None:
    """Its picture, worked out, or else its question."""
    questions = skill.ask(fact)
    question = questions[len(questions) // 2 if len(questions) > 3 else 0]
    if skill.picture:
        paint_picture(painter, box, skill.picture(question, True), theme)
    else:
        write(painter, box, left_to_right(question.text), min(24, box.height() * 0.6), theme.ink)


def paint_score(painter: QPainter, box: QRectF, stars: int | None, quick: bool, theme: Theme) -> None:
    """Five stars, with a bolt beside them for quick recall."""
    side = min(box.height(), box.width() / (STARS + 2))
    row = QRectF(0, 0, side * STARS, side)
    row.moveCenter(box.center())
    paint_stars(painter, row, stars or 0, STARS, theme.muted)
    if quick:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.accent)
        painter.drawPolygon(_polygon(_BOLT, QPointF(row.right() + side / 2, row.center().y()), side * 0.45))


def paint_badge(painter: QPainter, centre: QPointF, radius: float, kind: str, theme: Theme) -> None:
    """A "next" skill has a play sign, a "passed" one a tick, and one that needs help an exclamation mark."""
    on_light, on_dark = ("#15884f", "#5fe0a0") if kind == "passed" else ("#c85a00", "#ffa552")
    painter.setPen(QPen(theme.surface, 2))
    painter.setBrush(theme.accent if kind == "next" else QColor(on_dark if theme.dark else on_light))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(theme.surface, radius / 4.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(theme.surface)
    if kind == "next":
        painter.drawPolygon(_polygon(_PLAY, centre, radius * 0.8))
    elif kind == "passed":
        painter.drawPolyline(_polygon(_TICK, centre, radius))
    else:
        write(
            painter,
            QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre),
            "!",
            radius * 1.5,
            theme.surface,
        )


def _polygon(corners: tuple[tuple[float, float], ...], centre: QPointF, radius: float) -> QPolygonF:
    return QPolygonF([centre + QPointF(*corner) * radius for corner in corners])
