"""Landing pieces quickly, for a search that needs only the well at rest.

A packed well is bytes: each column from the floor up, with empty squares all round, so that a
neighbour is always a fixed distance away and no bounds need checking.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from tenwise_qt.api import Cell, Grid
from tenwise_sumstack.rules import COLUMNS, ROWS

STRIDE = ROWS + 3
LENGTH = (COLUMNS + 2) * STRIDE
FLOORS = range(STRIDE, (COLUMNS + 1) * STRIDE, STRIDE)
RANK = [square % STRIDE * (COLUMNS + 2) + square // STRIDE for square in range(LENGTH)]
"""Each square's place when they are listed bottom row first, left to right."""

_NEIGHBOURS = [(square - STRIDE, square - 1, square + 1, square + STRIDE) for square in range(LENGTH)]


def square_of(cell: Cell) -> int:
    return FLOORS[cell[1]] + ROWS - 1 - cell[0]


def pack(well: Grid) -> bytes:
    columns = [bytes(column).ljust(STRIDE, b"\0") for column in zip(*reversed(well), strict=True)]
    return b"".join([bytes(STRIDE), *columns, bytes(STRIDE)])


def as_array(wells: Sequence[bytes]) -> NDArray[np.uint8]:
    """Packed wells, indexed by column, height above the floor, and well."""
    padded = np.frombuffer(b"".join(wells), np.uint8).reshape(len(wells), COLUMNS + 2, STRIDE)
    return np.ascontiguousarray(padded[:, 1:-1, :ROWS].transpose(1, 2, 0))


def heights(well: bytes) -> list[int]:
    return [well.index(0, floor) - floor for floor in FLOORS]


def land(well: bytes, squares: Sequence[int], digits: Sequence[int]) -> bytes:
    """The well at rest after blocks land on these squares of a well at rest."""
    blocks = bytearray(well)
    for square, digit in zip(squares, digits, strict=True):
        blocks[square] = digit
    fresh = squares
    while fresh:
        # Only under an overhang or a cleared block can there be a gap.
        gaps = [square for square in fresh if square % STRIDE and not blocks[square - 1]]
        tens = _tens(blocks, fresh)
        if len(tens) > 1:
            tens.sort(key=lambda group: (-len(group), sorted([RANK[square] for square in group])))
        for group in tens:
            if all([blocks[square] for square in group]):  # noqa: C419 - a generator is slower
                gaps += group
                for square in group:
                    blocks[square] = 0
        fresh = _fall(blocks, {square - square % STRIDE for square in gaps}) if gaps else ()
    return bytes(blocks)


def _tens(blocks: bytearray, fresh: Sequence[int]) -> list[tuple[int, ...]]:
    """Every connected set that totals ten and holds a fresh block, each found exactly once."""
    found: list[tuple[int, ...]] = []
    unseen = blocks.copy()
    for square in fresh:
        unseen[square] = 0
        _grow((square,), 10 - blocks[square], [], blocks, unseen, found)
    return found


def _grow(
    group: tuple[int, ...],
    lacking: int,
    edge: list[int],
    blocks: bytearray,
    unseen: bytearray,
    found: list[tuple[int, ...]],
) -> None:
    added = []
    for square in _NEIGHBOURS[group[-1]]:
        if 0 < unseen[square] <= lacking:
            unseen[square] = 0
            added.append(square)
    edge = edge + added
    while edge:
        square = edge.pop()
        if (rest := lacking - blocks[square]) > 0:
            _grow((*group, square), rest, edge, blocks, unseen, found)
        elif not rest:
            found.append((*group, square))
    for square in added:
        unseen[square] = blocks[square]


def _fall(blocks: bytearray, floors: Iterable[int]) -> list[int]:
    """Close the gaps in these columns, and return where the blocks that moved are now."""
    moved: list[int] = []
    for floor in floors:
        gap, top = blocks.index(0, floor), floor + ROWS
        if falling := blocks[gap:top].replace(b"\0", b""):
            blocks[gap:top] = falling.ljust(top - gap, b"\0")
            moved += range(gap, gap + len(falling))
    return moved
