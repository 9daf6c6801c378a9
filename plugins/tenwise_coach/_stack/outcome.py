"""The well at rest after a landing, with each block traced back to where it stood."""

from functools import cached_property
from typing import NamedTuple

from tenwise_coach._phrases import IN_PIECE
from tenwise_coach._stack.wells import FLOORS, heights, land, pack
from tenwise_qt.api import Cell, Grid
from tenwise_sumstack.rules import ROWS, Piece, Settled, landings, settle, with_piece


class Ten(NamedTuple):
    """A group that clears: its digits in order, and the squares of those that could be seen before."""

    digits: tuple[int, ...]
    cells: tuple[Cell, ...]


class Outcome:
    def __init__(self, well: Grid, upcoming: Piece, piece: Piece) -> None:
        settled = settle(with_piece(well, piece), piece.cells)
        self.well, self._upcoming = settled.well, upcoming
        origins = {(r, c): (r, c) for r, row in enumerate(well) for c, digit in enumerate(row) if digit}
        origins |= {cell: (IN_PIECE, block) for block, cell in enumerate(piece.cells)}
        self.tens, self._origins = _traced(settled, origins)
        self.steps = len(settled.steps)
        self.heights = heights(pack(self.well))
        self.fatal = any(self.well[row][column] for row, column in upcoming.cells)

    def top_origin(self, column: int) -> Cell | None:
        """Where the block on top of a column stood."""
        return self._origins.get((ROWS - self.heights[column], column))

    def holds(self, origin: Cell) -> bool:
        """Whether the block that stood there is still in the well."""
        return origin in self._origins.values()

    @cached_property
    def next_tens(self) -> list[Ten]:
        """The groups of the landing of the next piece that clears the most."""
        if self.fatal:
            return []
        settled = (
            settle(with_piece(self.well, piece), piece.cells) for piece in landings(self.well, self._upcoming)
        )
        most = max(settled, key=lambda each: sum(len(step.groups) for step in each.steps))
        return _traced(most, self._origins)[0]

    @cached_property
    def openings(self) -> int:
        """In how many ways one more block, of any digit and in any column, would make ten."""
        well = pack(self.well)
        slots = [floor + height for floor, height in zip(FLOORS, self.heights, strict=True) if height < ROWS]
        return sum(
            land(well, [slot], [digit]).count(0) >= well.count(0) for slot in slots for digit in range(1, 10)
        )


def _traced(settled: Settled, origins: dict[Cell, Cell]) -> tuple[list[Ten], dict[Cell, Cell]]:
    """The groups that clear, in order, and the origins of the blocks that remain."""
    tens = []
    for each in settled.rounds:
        for group in each.groups:
            digits = tuple(sorted(each.before[row][column] for row, column in group))
            tens.append(Ten(digits, tuple(origins[cell] for cell in group if cell in origins)))
        cleared = {cell for group in each.groups for cell in group}
        origins = {
            each.falls.get(cell, cell): start for cell, start in origins.items() if cell not in cleared
        }
    return tens, origins
