"""Lays a renderer's figures out, as a column or as a strip, in parts that can be repainted one by one."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tenwise_qt.api.tiles import Theme
from tenwise_qt.kit.figures import painting
from tenwise_qt.kit.figures.values import Figure, Figures

_GAP = 12
_HEAD_HEIGHT = 104
_NEXT_WIDTH = 112
_ROW_HEIGHT, _NOTE_HEIGHT = 34, 15
_GOAL_HEIGHT = 84
_STRIP_TOP_HEIGHT, _STRIP_BOTTOM_HEIGHT = 62, 46
_INLINE_HEIGHT = 27
_STRIP_NEXT_WIDTH, _STRIP_NEXT_HEIGHT = 96, 102


class Part(NamedTuple):
    """Equal parts look the same, so only one that differs from the last layout's needs painting."""

    box: tuple[float, float, float, float]
    draw: Callable[[QPainter, QRectF, Any, Theme], None]
    value: Any

    @property
    def rect(self) -> QRectF:
        return QRectF(*self.box)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        self.draw(painter, self.rect, self.value, theme)


class Layout(NamedTuple):
    parts: list[Part]
    height: float


def column(figures: Figures, width: float, room: float = float("inf")) -> Layout:
    """The ranking is left out unless the whole fits in `room`."""
    parts: list[Part] = []
    top = 0.0
    if figures.numbers or figures.has_had_next:
        beside = min(_NEXT_WIDTH, width * 0.44) if figures.numbers else width
        if figures.numbers:
            main_width = width - (beside + _GAP * 0.75 if figures.has_had_next else 0)
            parts.append(Part((0, 0, main_width, _HEAD_HEIGHT), painting.main_card, figures.numbers[0]))
        parts += _next(figures, (width - beside, 0, beside, _HEAD_HEIGHT))
        top += _HEAD_HEIGHT + _GAP
    if figures.goal:
        height = _GOAL_HEIGHT - (0 if figures.goal.note else 20)
        parts.append(Part((0, top, width, height), painting.goal_card, figures.goal))
        top += height + _GAP
    if figures.numbers[1:]:
        rows = _rows(figures, width, top)
        parts, top = parts + rows.parts, rows.height + _GAP
    if figures.ranking:
        height = painting.RANKING_LINE * (1 + len(figures.ranking.rows))
        if top + height <= room:
            parts.append(Part((0, top, width, height), painting.ranking, figures.ranking))
            top += height + _GAP
    return Layout(parts, max(0, top - _GAP))


def strip(figures: Figures, width: float, main_only: bool = False) -> Layout:
    """Its height does not depend on the values, so that the board under it stays where it is."""
    main, others = figures.numbers[:1], [] if main_only else figures.numbers[1:]
    beside = _STRIP_NEXT_WIDTH if figures.has_had_next else 0
    height = max(
        _STRIP_TOP_HEIGHT + (_STRIP_BOTTOM_HEIGHT if others else 0), _STRIP_NEXT_HEIGHT if beside else 0
    )
    room = width - (beside + _GAP if beside else 0)
    next_left = width - beside if main or figures.goal else (width - beside) / 2
    parts = _next(figures, (next_left, 0, beside, height))
    split = 0 if not main else room * 0.42 if figures.goal else room
    parts += [Part((0, 0, split, _STRIP_TOP_HEIGHT), painting.main_bare, figure) for figure in main]
    if figures.goal:
        parts.append(Part((split, 0, room - split, _STRIP_TOP_HEIGHT), painting.goal_bare, figures.goal))
    return Layout(parts + _side_by_side(others, room), height)


def brief(figures: Figures, width: float) -> Layout:
    """The strip, or nothing when there are no figures."""
    return strip(figures, width) if figures.numbers or figures.goal or figures.has_had_next else Layout([], 0)


def strip_over_rows(figures: Figures, width: float) -> Layout:
    """Between the column and the strip in height."""
    if not figures.numbers[1:]:
        return brief(figures, width)
    head = strip(figures, width, main_only=True)
    rows = _rows(figures, width, head.height)
    return Layout(head.parts + rows.parts, rows.height)


def _side_by_side(numbers: Sequence[Figure], width: float) -> list[Part]:
    """A note runs on under the figures that have none, rather than shrink to its own figure's width."""
    parts, note_top = [], _STRIP_TOP_HEIGHT + _INLINE_HEIGHT
    for index, figure in enumerate(numbers):
        each = width / len(numbers)
        parts.append(Part((index * each, _STRIP_TOP_HEIGHT, each, _INLINE_HEIGHT), painting.inline, figure))
        if figure.note:
            end = next((n for n, other in enumerate(numbers) if n > index and other.note), len(numbers))
            box = (index * each, note_top, (end - index) * each, _STRIP_BOTTOM_HEIGHT - _INLINE_HEIGHT)
            parts.append(Part(box, painting.inline_note, figure.note))
    return parts


def _rows(figures: Figures, width: float, top: float) -> Layout:
    parts = []
    for figure in figures.numbers[1:]:
        height = _ROW_HEIGHT + (_NOTE_HEIGHT if figure.note else 0)
        parts.append(Part((0, top, width, height), painting.row, figure))
        top += height
    return Layout(parts, top)


def _next(figures: Figures, box: tuple[float, float, float, float]) -> list[Part]:
    if not figures.next:
        return []
    return [Part(box, painting.next_card, () if figures.concealed else tuple(figures.next.items()))]
