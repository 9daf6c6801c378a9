"""Expectimax over the slides, a whole level of the tree at a time.

A *slid* board is one after a slide and before the new number. The weights value slid boards.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tenwise_coach._slide.boards import Boards, encode, slide_all
from tenwise_coach._slide.features import entries
from tenwise_coach._weights import CERTAIN, outlooks
from tenwise_qt.api import Grid
from tenwise_slide.rules import DIRECTIONS
from tenwise_slide.spawn import big_digit_odds

Values: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]

_DIGITS = np.arange(1, 10, dtype=np.int16)
_DEEPEST = 4
# Small enough to stay in the processor's cache, and for no call to keep another thread waiting.
_BATCH = 512


class _Level(NamedTuple):
    """The best replies to each number on each empty square of some slid boards."""

    odds: Values
    """Of each number that may be placed."""
    parents: Indices
    """The slid board that each empty square belongs to."""
    values: Values
    """By direction and placing. Placings run through every empty square for one number, then the next."""
    slid: Boards
    """By square, direction and placing."""


def move_values(board: Grid, upcoming: int, moves: int, budget: int) -> dict[str, float]:
    """The outlook after each legal move, from 0 to 1.

    The search always tries Next on every square and finds the best reply. It goes on through the
    numbers after that while `budget`, a number of placings, covers a whole level. So it looks
    furthest on crowded boards, where that matters most.
    """
    codes = encode([*(number for row in board for number in row), upcoming])
    slid, changed = slide_all(codes[:-1, None])
    legal = np.flatnonzero(changed)
    if not len(legal):
        return {}
    odds = big_digit_odds(moves + 2)
    level = _expand(slid[:, legal, 0], codes[-1:], np.ones(1), odds)
    values = _average(level, _deepen(level, odds, budget, _DEEPEST - 1))
    return {DIRECTIONS[way]: float(value) / CERTAIN for way, value in zip(legal, values, strict=True)}


def _deepen(level: _Level, odds: float, budget: int, depth: int) -> Values:
    """The value of each placing of a level, by following its best reply as far as the budget allows."""
    best: Values = level.values.max(axis=0)
    # Following every one of equal replies, and not just the first, keeps mirror images equal.
    ways, placings = np.nonzero((level.values == best) & (best > 0))
    chances = np.array([(1 - odds) / 5] * 5 + [odds / 4] * 4)
    dealt = chances > 0
    if not depth or not 0 < len(ways) * dealt.sum() <= budget:
        return best
    replies = level.slid[:, ways, placings]
    budget -= int((replies == 0).sum() * dealt.sum())
    if budget < 0:
        return best
    below = _expand(replies, _DIGITS[dealt], chances[dealt], odds)
    deeper = np.zeros_like(best)
    np.maximum.at(deeper, placings, _average(below, _deepen(below, odds, budget, depth - 1)))
    return deeper


def _expand(boards: Boards, codes: Boards, chances: Values, odds: float) -> _Level:
    parents, squares = np.nonzero(boards.T == 0)
    placed = np.tile(boards[:, parents], len(codes))
    placed[np.tile(squares, len(codes)), np.arange(placed.shape[1])] = codes.repeat(len(parents))
    slid, changed = slide_all(placed)
    flat, legal = slid.reshape(len(slid), -1), np.flatnonzero(changed)
    values = np.zeros(changed.size)
    for start in range(0, len(legal), _BATCH):
        batch = legal[start : start + _BATCH]
        values[batch] = outlooks("tenwise", entries(flat.take(batch, axis=1), odds))
    return _Level(chances, parents, values.reshape(changed.shape), slid)


def _average(level: _Level, values: Values) -> Values:
    """The value of each slid board above a level, given those of its placings."""
    by_square = np.zeros(len(level.parents))
    for chance, of_number in zip(level.odds, values.reshape(len(level.odds), -1), strict=True):
        by_square += chance * of_number
    return np.asarray(np.rint(np.bincount(level.parents, np.rint(by_square)) / np.bincount(level.parents)))
