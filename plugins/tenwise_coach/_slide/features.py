"""What the coach notices on a board. Each feature picks one entry of one long table of weights.

Features read a square's *kind*, which is its exact number up to 900 and coarser above that.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from tenwise_qt.api import Cell
from tenwise_slide.rules import SIZE

SQUARES = SIZE * SIZE
DISCOUNT = 0.997

KINDS = 32
_THOUSANDS = range(28, KINDS)
KIND_OF_CODE = np.array([*range(28), 28, 28, 29, 29, 29, 30, 30, 30, 30, 31], np.int32)
"""By the codes of `boards`. The last entry stands for 10000 and all above it."""

BANDS = 6
BAND_OF_KIND = np.array([0] + [1] * 5 + [2] * 4 + [3] * 9 + [4] * 9 + [5] * 4, np.int32)
"""Empty, 1 to 5, 6 to 9, tens, hundreds, more."""

_COUNTS = SQUARES + 1
STAGES_A_UNIT_OF_ODDS = 40
LAST_STAGE = 20


def _images(patterns: Iterable[Sequence[Cell]]) -> list[list[list[int]]]:
    """The squares of each pattern under the 8 symmetries, leaving out patterns already covered."""
    families: list[list[list[int]]] = []
    for cells in patterns:
        family = []
        for _ in range(4):
            cells = [(column, SIZE - 1 - row) for row, column in cells]
            family.append([row * SIZE + column for row, column in cells])
            family.append([column * SIZE + row for row, column in cells])
        if not any(set(image) == set(family[0]) for other in families for image in other):
            families.append(family)
    return families


def _placements(*shape: Cell) -> list[list[Cell]]:
    placed = [[(row + r, column + c) for r, c in shape] for row in range(SIZE) for column in range(SIZE)]
    return [cells for cells in placed if max(map(max, cells)) < SIZE]


def _lay_out(
    families: list[list[list[int]]], start: int, size: int
) -> tuple[NDArray[np.int32], NDArray[np.int32], int]:
    """Every image's squares, where its family's table starts, and where the last table ends."""
    squares = [image for family in families for image in family]
    starts = [start + size * number for number, family in enumerate(families) for _ in family]
    return np.array(squares, np.int32), np.array(starts, np.int32), start + size * len(families)


def _digits(place: int, first: int, last: int) -> range:
    return range(9 * place + first, 9 * place + last + 1)


_LINES = _placements((0, 0), (0, 1), (0, 2))
_CORNERS = _placements((0, 1), (0, 0), (1, 0))
_PATCHES = _placements((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2))

TRIPLES, TRIPLE_STARTS, _triples_end = _lay_out(_images(_LINES + _CORNERS), 0, KINDS**3)
PATCHES, PATCH_STARTS, _patches_end = _lay_out(_images(_PATCHES), _triples_end, BANDS**6)

# A tally counts up to three sets of kinds over the whole board. One with two adds the game's stage.
_TALLIES: list[tuple[Sequence[int], ...]] = [
    ([0], _digits(0, 6, 9)),
    (_digits(0, 1, 2), _digits(0, 3, 5)),
    (_digits(1, 1, 5), _digits(1, 6, 9), range(19, KINDS)),
    (_digits(2, 1, 5), _digits(2, 6, 9), _THOUSANDS),
    *[
        ([9 * place + big], [9 * place + 10 - big], _digits(place, 1, 9 - big) or [9 * place + 8])
        for place in range(3)
        for big in range(6, 10)
    ],
]
TALLY_STEPS = np.array(
    [
        [sum(_COUNTS**order for order, kinds in enumerate(tally) if kind in kinds) for tally in _TALLIES]
        for kind in range(KINDS)
    ],
    np.int16,
)
"""What one square of each kind adds to each tally's entry."""
TALLY_STAGE_STEPS = np.array([_COUNTS**2 * (len(tally) == 2) for tally in _TALLIES], np.int32)
TALLY_STARTS = _patches_end + _COUNTS**3 * np.arange(len(_TALLIES), dtype=np.int32)

FEATURES = len(TRIPLES) + len(PATCHES) + len(_TALLIES)
WEIGHTS = _patches_end + _COUNTS**3 * len(_TALLIES)


def entries(boards: NDArray[np.int16], odds: float) -> NDArray[np.int32]:
    """The entry that each feature (row) picks for each board (column), at these odds of a 6 to 9."""
    kinds = KIND_OF_CODE.take(boards, mode="clip")
    stage = min(LAST_STAGE, int(odds * STAGES_A_UNIT_OF_ODDS))
    picked = np.empty((FEATURES, boards.shape[1]), np.int32)
    triples, patches, tallies = np.split(picked, [len(TRIPLES), len(TRIPLES) + len(PATCHES)])
    _read(kinds, KINDS, TRIPLES, TRIPLE_STARTS, triples)
    _read(BAND_OF_KIND.take(kinds), BANDS, PATCHES, PATCH_STARTS, patches)
    tallies[:] = TALLY_STEPS.take(kinds, axis=0).sum(axis=0, dtype=np.int16).T
    tallies += (TALLY_STARTS + stage * TALLY_STAGE_STEPS)[:, None]
    return picked


def _read(
    values: NDArray[np.int32],
    base: int,
    patterns: NDArray[np.int32],
    starts: NDArray[np.int32],
    out: NDArray[np.int32],
) -> None:
    """Read each pattern's squares as the digits of a number, lowest first."""
    np.add(values.take(patterns[:, 0], axis=0), starts[:, None], out=out)
    for order in range(1, patterns.shape[1]):
        out += (values * base**order).take(patterns[:, order], axis=0)
