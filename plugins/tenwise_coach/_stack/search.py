"""Values landings by the best landing of the next piece that each allows."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tenwise_coach._stack.features import entries
from tenwise_coach._stack.wells import FLOORS, as_array, heights, land, pack, square_of
from tenwise_coach._weights import CERTAIN, outlooks
from tenwise_qt.api import Cell, Grid
from tenwise_sumstack.rules import COLUMNS, ROWS, Piece, landings

# The next piece is steered in the top rows only, which makes all stacks lower than this alike.
_LOW = ROWS - 3

_Drop = tuple[tuple[int, int], ...]
"""Each block's column, and its height above the turning block."""


def landing_values(
    well: Grid, pieces: Sequence[Piece], upcoming: Piece, shortlist: int | None, including: Piece | None
) -> dict[Piece, float]:
    """The outlook of landed pieces, from 0 to 1.

    With a `shortlist`, only `including` and the pieces that leave that many of the best-looking wells.
    """
    packed = pack(well)
    wells = {piece: land(packed, [square_of(cell) for cell in piece.cells], piece.digits) for piece in pieces}
    searched = list(dict.fromkeys(wells.values()))
    if shortlist is not None:
        looks = _outlooks(searched) * [bool(_drops_into(each, upcoming)) for each in searched]
        searched = [searched[index] for index in np.argsort(-looks, kind="stable")[:shortlist]]
        if including in wells and wells[including] not in searched:
            searched.append(wells[including])
    replies = {each: _replies(each, upcoming) for each in searched}
    every = [reply for each in replies.values() for reply in each]
    worth = dict(zip(every, _outlooks(every).tolist(), strict=True)) if every else {}
    best = {each: max([worth[reply] for reply in replies[each]], default=0) for each in searched}
    return {piece: best[each] / CERTAIN for piece, each in wells.items() if each in best}


def straight_landings(well: Grid, piece: Piece) -> list[Piece]:
    """Where a piece that has just entered can be dropped. Far quicker than finding the ways there."""
    packed = pack(well)
    tops, pieces = heights(packed), []
    for drop in _drops_into(packed, piece):
        row = ROWS - 1 - max([tops[column] - up for column, up in drop])
        pieces.append(Piece(tuple([(row - up, column) for column, up in drop]), piece.digits))
    return pieces


def _replies(well: bytes, piece: Piece) -> list[bytes]:
    """The well at rest after each landing of a piece that is yet to enter."""
    tops = heights(well)
    replies = []
    for drop in _drops_into(well, piece):
        level = max([tops[column] - up for column, up in drop])
        replies.append(land(well, [FLOORS[column] + level + up for column, up in drop], piece.digits))
    return replies


def _drops_into(well: bytes, piece: Piece) -> tuple[_Drop, ...]:
    return _drops(tuple([max(height, _LOW) for height in heights(well)]), piece.cells)


def _outlooks(wells: list[bytes]) -> NDArray[np.float64]:
    return outlooks("sumstack", entries(as_array(wells)))


@lru_cache(maxsize=1024)
def _drops(tops: tuple[int, ...], entry: tuple[Cell, ...]) -> tuple[_Drop, ...]:
    """The ways down for a piece that enters over columns this tall: none if it has no room to enter."""
    well = tuple(tuple(int(ROWS - row <= tops[column]) for column in range(COLUMNS)) for row in range(ROWS))
    if any(well[row][column] for row, column in entry):
        return ()
    pieces = landings(well, Piece(entry, (1,) * len(entry)))
    return tuple(tuple((column, piece.cells[0][0] - row) for row, column in piece.cells) for piece in pieces)
