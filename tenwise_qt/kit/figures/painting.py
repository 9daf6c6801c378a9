"""Paints each kind of figure in the box that the layout gives it."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tenwise_qt.api import Cell, tr
from tenwise_qt.api.tiles import Theme, Tile
from tenwise_qt.kit.figures.values import Figure, Goal, Ranking
from tenwise_qt.kit.text import text_width, write
from tenwise_qt.kit.theme import host_colours
from tenwise_qt.kit.tiles.item import tile_picture
from tenwise_qt.kit.tiles.painting import fill_of

RANKING_LINE = 25

_PADDING = 14
_LABEL_SIZE = 14
_LEAST_LABEL_PIXELS = 12
"""For Next, which shrinks with the board when it is in the scene."""
_NOTE_SIZE = 12.5


def main_card(painter: QPainter, box: QRectF, figure: Figure, theme: Theme) -> None:
    _card(painter, box, theme)
    inside = box.adjusted(_PADDING, 0, -_PADDING, 0)
    write(painter, _line(inside, 10, 20), figure.label, _LABEL_SIZE, theme.muted, align=0)
    write(painter, _line(inside, 34, 54), figure.text, 42, _colour(figure, theme), align=0)
    write(painter, _line(inside, 83, 16), figure.note, _NOTE_SIZE, theme.muted, bold=False, align=0)


def next_card(painter: QPainter, box: QRectF, tiles: tuple[tuple[Cell, Tile], ...], theme: Theme) -> None:
    _card(painter, box, theme)
    write(
        painter,
        _line(box.adjusted(6, 0, -6, 0), 6, 28),
        tr("Next", context="heading: the number or piece that comes next"),
        min(23, max(_LABEL_SIZE, _LEAST_LABEL_PIXELS / abs(painter.worldTransform().m11()))),
        theme.muted,
    )
    room = box.adjusted(7, 31, -7, -7)
    rows, columns = (1 + max((cell[axis] for cell, _ in tiles), default=0) for axis in (0, 1))
    side = min(room.height() / rows, room.width() / columns, 68 if len(tiles) == 1 else 42)
    to_pixels = painter.deviceTransform()
    # A piece must look as it will on the board, so only its middle follows a mirrored painter.
    middle, pixels = to_pixels.map(room.center()), max(1, int(side * abs(to_pixels.m11())))
    painter.save()
    painter.setWorldTransform(to_pixels.inverted()[0], combine=True)
    for (row, column), tile in tiles:
        left, top = middle.x() + (column - columns / 2) * pixels, middle.y() + (row - rows / 2) * pixels
        painter.drawPixmap(round(left), round(top), tile_picture(tile, fill_of(tile), theme, pixels, False))
    painter.restore()


def goal_card(painter: QPainter, box: QRectF, goal: Goal, theme: Theme) -> None:
    _card(painter, box, theme)
    inside = box.adjusted(_PADDING, 0, -_PADDING, 0)
    write(painter, _line(inside, 11, 22), goal.title, 16, theme.ink, align=0)
    _bar(painter, _line(inside, 39, 11), goal.progress, theme)
    write(painter, _line(inside, 57, 18), goal.note, 13.5, theme.muted, bold=False, align=0)


def goal_bare(painter: QPainter, box: QRectF, goal: Goal, theme: Theme) -> None:
    inside = box.adjusted(2, 0, -4, 0)
    write(painter, _line(inside, 8, 22), goal.title, 17, theme.ink, align=0)
    _bar(painter, _line(inside, 37, 12), goal.progress, theme)


def row(painter: QPainter, box: QRectF, figure: Figure, theme: Theme) -> None:
    inside = box.adjusted(_PADDING, 0, -_PADDING, 0)
    line, taken = _line(inside, 3, 27), min(text_width(figure.text, 20), inside.width() / 2)
    write(painter, line.adjusted(0, 0, -taken - 8, 0), figure.label, _LABEL_SIZE, theme.muted, align=0)
    value = line.adjusted(line.width() - taken, 0, 0, 0)
    write(painter, value, figure.text, 20, _colour(figure, theme), align=1)
    write(painter, _line(inside, 27, 16), figure.note, _NOTE_SIZE, theme.muted, bold=False, align=0)
    painter.setPen(QPen(theme.line, 1))
    painter.drawLine(QLineF(inside.left(), box.bottom() - 1, inside.right(), box.bottom() - 1))


def main_bare(painter: QPainter, box: QRectF, figure: Figure, theme: Theme) -> None:
    inside = box.adjusted(2, 0, -12, 0)
    write(painter, _line(inside, 0, 18), figure.label, 15, theme.muted, align=0)
    write(painter, _line(inside, 18, 42), figure.text, 38, _colour(figure, theme), align=0)


def inline(painter: QPainter, box: QRectF, figure: Figure, theme: Theme) -> None:
    """The label and the value side by side."""
    inside = box.adjusted(2, 0, -4, 0)
    line, taken = _line(inside, 3, 24), min(text_width(figure.label, 15), inside.width() / 2)
    write(painter, line.adjusted(0, 3, taken - line.width(), 0), figure.label, 15, theme.muted, align=0)
    write(painter, line.adjusted(taken + 7, 0, 0, 0), figure.text, 19, _colour(figure, theme), align=0)


def inline_note(painter: QPainter, box: QRectF, note: str, theme: Theme) -> None:
    write(painter, box.adjusted(2, 0, -4, 0), note, 13.5, theme.muted, bold=False, align=0)


def ranking(painter: QPainter, box: QRectF, ranking: Ranking, theme: Theme) -> None:
    inside = box.adjusted(_PADDING, 0, -_PADDING, 0)
    write(painter, _line(inside, 0, RANKING_LINE), ranking.label, _LABEL_SIZE, theme.muted, align=0)
    for index, (score, remark) in enumerate(ranking.rows):
        line, current = _line(inside, RANKING_LINE * (index + 1), RANKING_LINE), index == ranking.current
        half = line.width() / 2
        write(
            painter,
            line.adjusted(0, 0, -half, 0),
            score,
            16,
            theme.accent if current else theme.ink,
            current,
            0,
        )
        write(painter, line.adjusted(half, 0, 0, 0), remark, 13.5, theme.muted, bold=False, align=1)


def _line(box: QRectF, top: float, height: float) -> QRectF:
    return QRectF(box.left(), box.top() + top, box.width(), height)


def _colour(figure: Figure, theme: Theme) -> QColor:
    return theme.accent if figure.strong else theme.ink


def _card(painter: QPainter, box: QRectF, theme: Theme) -> None:
    painter.setPen(QPen(theme.line, 1))
    painter.setBrush(theme.surface)
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 12, 12)


def _bar(painter: QPainter, box: QRectF, progress: float, theme: Theme) -> None:
    radius = box.height() / 2
    painter.setPen(QPen(theme.line, 1))
    painter.setBrush(host_colours(theme).slot)
    painter.drawRoundedRect(box, radius, radius)
    if progress:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.accent)
        done = QRectF(box.left(), box.top(), max(box.height(), box.width() * progress), box.height())
        painter.drawRoundedRect(done.adjusted(-0.5, -0.5, 0.5, 0.5), radius, radius)
