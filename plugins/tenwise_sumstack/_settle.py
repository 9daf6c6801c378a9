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


def settle(well: Grid, landed: Iterable[Cell], *, most_steps: int | None = None, total: int = 10) -> Settled:
    """Bring a well to rest. It already holds the piece, whose cells are `landed`.

    With `most_steps`, a chain is followed only that far.
    """
    rounds: list[Round] = []
    step = 0
    fresh = list(landed)
    while fresh and step != most_steps:
        groups = choose_groups(well, fresh, total)
        if rounds and not groups:  # the last round left no gap
            break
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
    columns = list(zip(*well, strict=True))
    with_cleared = {column for _, column in cleared}
    falls = {}
    for column, digits in enumerate(columns):
        if column in with_cleared or 0 in digits[digits.count(0) :]:
            rows = [row for row, digit in enumerate(digits) if digit and (row, column) not in cleared]
            top = len(digits) - len(rows)
            columns[column] = (0,) * top + tuple([digits[row] for row in rows])
            for floor, row in reversed(list(enumerate(rows, top))):
                if floor != row:
                    falls[row, column] = (floor, column)
    return tuple(zip(*columns, strict=True)) if cleared or falls else well, falls
