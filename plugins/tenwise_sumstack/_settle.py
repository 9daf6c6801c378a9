"""What follows a landing: groups clear and blocks fall until the well is at rest."""

from collections.abc import Iterable
from typing import NamedTuple

from tenwise_qt.api import Cell, Grid
from tenwise_sumstack._groups import Group, choose_groups

_POINTS_A_BLOCK = 10


class Round(NamedTuple):
    """`groups` clear from the well `before`, then blocks move as in `falls`, leaving the well `after`."""

    before: Grid
    groups: tuple[Group, ...]
    points: int
    falls: dict[Cell, Cell]
    after: Grid


class Settled(NamedTuple):
    """The well at rest, the points won, and each round that changed something."""

    well: Grid
    points: int
    rounds: tuple[Round, ...]

    @property
    def steps(self) -> tuple[Round, ...]:
        """The steps of the chain: the rounds that cleared something."""
        return tuple(each for each in self.rounds if each.groups)


def settle(well: Grid, landed: Iterable[Cell]) -> Settled:
    """Bring a well to rest. It already holds the piece, whose cells are `landed`."""
    rounds = []
    step = 0
    fresh = list(landed)
    while fresh:
        groups = choose_groups(well, fresh)
        cleared = {cell for group in groups for cell in group}
        after, falls = _close_gaps(well, cleared)
        step += bool(groups)
        if groups or falls:
            rounds.append(Round(well, groups, _POINTS_A_BLOCK * step * len(cleared), falls, after))
        well, fresh = after, list(falls.values())
    return Settled(well, sum(each.points for each in rounds), tuple(rounds))


def overhang_falls(well: Grid) -> dict[Cell, Cell]:
    """Where each block with a gap under it would fall if nothing cleared."""
    return _close_gaps(well, set())[1]


def _close_gaps(well: Grid, cleared: set[Cell]) -> tuple[Grid, dict[Cell, Cell]]:
    rows = [[0] * len(row) for row in well]
    falls = {}
    for column in range(len(well[0])):
        floor = len(well) - 1
        for row in range(floor, -1, -1):
            if (digit := well[row][column]) and (row, column) not in cleared:
                rows[floor][column] = digit
                if floor != row:
                    falls[row, column] = (floor, column)
                floor -= 1
    return tuple(map(tuple, rows)), falls
