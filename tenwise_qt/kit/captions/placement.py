"""Finds the place for a line of text that is nearest to its squares and hides nothing."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tenwise_qt.api import Cell
from tenwise_qt.kit.board.animated_grid import AnimatedGrid

ROOMY_SQUARE = 70
"""From this side up, a caption fits between two rows of digits."""

_DIGITS_WIDTH, _DIGITS_HEIGHT = 0.78, 0.42  # of a square
_TILE_SIDE = 0.9
_DIGIT_COST, _TEXT_COST = 10, 20  # for each unit of area hidden, where the bare face of a small tile costs 1
_LIVE_COST = 1000


class Surroundings(NamedTuple):
    """What a line should keep clear of."""

    grid: AnimatedGrid
    bounds: QRectF
    occupied: Collection[Cell]
    texts: Sequence[QRectF]
    live: Sequence[QRectF]
    """The squares of what the player is steering."""
    marks: Sequence[Callable[[QRectF], float]]
    """Each gives the area that an overlay has painted within a rectangle."""

    def cost(self, rect: QRectF, enough: float = float("inf")) -> float:
        """How much a line here would hide. Counting stops at `enough`."""
        cost = _TEXT_COST * sum(_overlap(rect, text) for text in self.texts if rect.intersects(text))
        cost += _LIVE_COST * sum(_overlap(rect, square) for square in self.live)
        (x, y), square = self.grid.origin, self.grid.square
        left, top, right, bottom = rect.left() - x, rect.top() - y, rect.right() - x, rect.bottom() - y
        parts = [(_DIGITS_WIDTH, _DIGITS_HEIGHT, _DIGIT_COST)]
        parts += [(_TILE_SIDE, _TILE_SIDE, 1)] if square < ROOMY_SQUARE else []
        for row in range(int(top // square), int(bottom // square) + 1):
            for column in range(int(left // square), int(right // square) + 1):
                if cost >= enough:
                    return cost
                for width, height, weight in parts if (row, column) in self.occupied else ():
                    across = _shared(left, right, (column + 0.5) * square, width * square)
                    cost += weight * across * _shared(top, bottom, (row + 0.5) * square, height * square)
        return cost + _DIGIT_COST * sum(mark(rect) for mark in self.marks)

    def clearest(self, size: QSizeF, about: QRectF, upward: bool = False) -> QPointF:
        """The centre for a line of this size: above `about` if `upward`, or else on any side of it."""
        best, least = about.center(), float("inf")
        width, height = size.width(), size.height()
        for x, y in self._places(width, height, about, upward):
            cost = self.cost(QRectF(x - width / 2, y - height / 2, width, height), least)
            if cost < least:
                best, least = QPointF(x, y), cost
            if not least:
                break
        return best

    def _places(self, width: float, height: float, about: QRectF, upward: bool) -> list[tuple[float, float]]:
        """Half a square apart, nearest first. Of two that are as near, the upper comes first."""
        grid, bounds, step = self.grid, self.bounds, self.grid.square / 2
        middle, level = about.center().x(), about.center().y()
        xs = {middle + index * step for index in range(-2 * grid.columns, 2 * grid.columns + 1)}
        ys = {grid.origin[1] + index * step for index in range(2 * grid.rows + 1)}
        ys = {y for y in ys if y <= about.top()} if upward else ys
        xs = _kept_within(xs, bounds.left() + width / 2, bounds.right() - width / 2)
        ys = _kept_within(ys, bounds.top() + height / 2, bounds.bottom() - height / 2)
        ranked = sorted((2 * (x - middle) ** 2 + (y - level) ** 2, y, x) for x in xs for y in ys)
        return [(x, y) for _, y, x in ranked]


def _kept_within(values: set[float], low: float, high: float) -> set[float]:
    return {min(max(value, low), high) for value in values}


def _shared(start: float, end: float, middle: float, length: float) -> float:
    return max(0.0, min(end, middle + length / 2) - max(start, middle - length / 2))


def _overlap(first: QRectF, second: QRectF) -> float:
    shared = first.intersected(second)
    return shared.width() * shared.height()
