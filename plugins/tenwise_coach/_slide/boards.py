"""Sliding many boards at once.

A number's *code* is 9 for each of its zeros plus its leading digit, so 9 is 9, 10 is 10 and 20 is 11.
A batch of boards is an array of codes with a row for each square and a column for each board.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tenwise_slide.rules import DIRECTIONS, SIZE

Boards: TypeAlias = NDArray[np.int16]

_EXACT_PLACES = 4

_ROWS = np.arange(SIZE * SIZE).reshape(SIZE, SIZE)
_TOWARD = {"left": _ROWS.T, "up": _ROWS, "down": _ROWS[::-1], "right": _ROWS.T[::-1]}
LINES = np.stack([_TOWARD[direction] for direction in DIRECTIONS], axis=1)
"""Squares by distance from the side slid toward, direction, and line."""
_WAYS = np.arange(len(DIRECTIONS))
_BACK_TO_SQUARES = np.argsort((LINES * len(DIRECTIONS) + _WAYS[:, None]).ravel())


def encode(numbers: Sequence[int]) -> NDArray[np.int16]:
    """The codes of the numbers of one position.

    Above 10000, each run of unused places shrinks to one. No search is long enough to carry
    across it, and numbers of any size then have small codes.
    """
    codes = {0: 0}
    zeros, place = 0, 0
    unit = 1
    for number in sorted(set(numbers) - {0}):
        skipped = 0
        while number >= 10 * unit:
            unit, zeros, skipped = unit * 10, zeros + 1, skipped + 1
            place += zeros <= _EXACT_PLACES or skipped <= 2
        codes[number] = 9 * place + number // unit
    return np.array([codes[number] for number in numbers], np.int16)


def slide_all(boards: Boards) -> tuple[Boards, NDArray[np.bool_]]:
    """Each board after each move, by square, direction and board; and which moves changed it."""
    before = boards[LINES]
    lines = before.copy()
    for gap in reversed(range(SIZE - 1)):
        _close_up(lines, gap, lines[gap] == 0)
    for order in range(SIZE - 1):
        first, second = lines[order], lines[order + 1]
        tens = (first - 1) // 9 * 9
        digit = second - tens
        joins = (second > 0) & (digit > 0) & (first - tens + digit <= 10)
        first += digit * joins
        _close_up(lines, order + 1, joins)
    changed = (lines != before).any(axis=0).any(axis=1)
    slid = lines.reshape(LINES.size, -1).take(_BACK_TO_SQUARES, axis=0)
    return slid.reshape(SIZE * SIZE, len(DIRECTIONS), -1), changed


def _close_up(lines: Boards, order: int, where: NDArray[np.bool_]) -> None:
    """In the chosen lines, remove one square and move those behind it up."""
    # Arithmetic, because a masked copy is several times slower.
    lines[order:-1] += (lines[order + 1 :] - lines[order:-1]) * where
    lines[-1] *= ~where
