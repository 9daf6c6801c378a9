"""The board after a slide and before Next arrives, with each number traced back to where it stood."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from tenwise_qt.api import Cell, Grid
from tenwise_slide.rules import DIRECTIONS, Join, slide


class Pair(NamedTuple):
    """Two numbers that join, the smaller first, and their squares before the slide."""

    numbers: tuple[int, ...]
    cells: tuple[Cell, ...]

    @property
    def total(self) -> int:
        return sum(self.numbers)

    @property
    def is_ten(self) -> bool:
        return self.total == place_value(self.total)


class Outcome:
    def __init__(self, board: Grid, upcoming: int, direction: str) -> None:
        slid = slide(board, direction)
        self.board, self._upcoming = slid.board, upcoming
        self._ends = {cell: slid.moves.get(cell, cell) for cell in numbers_on(board)}
        self.at = numbers_on(self.board)
        self.numbers = Counter(self.at.values())
        self.empty = [(r, c) for r, row in enumerate(self.board) for c, held in enumerate(row) if not held]
        self.pairs = _tens_first(Pair(tuple(sorted(join.numbers)), join.sources) for join in slid.joins)

    def origins(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        """Where the numbers on these squares stood. A sum stood on two."""
        wanted = set(cells)
        return tuple(start for start, end in self._ends.items() if end in wanted)

    def origins_of(self, number: int) -> tuple[Cell, ...]:
        """Where the numbers of this value stood, leaving out any that the slide itself made."""
        starts = (self.origins([cell]) for cell, held in self.at.items() if held == number)
        return tuple(each[0] for each in starts if len(each) == 1)

    @cached_property
    def lined_up(self) -> list[Pair]:
        """What one more slide would join, if Next keeps out of the way, of the numbers now on the board."""
        joins = _joins_from(self.board)
        pairs = (Pair(tuple(sorted(join.numbers)), self.origins(join.sources)) for join in joins)
        return _tens_first(pair for pair in pairs if len(pair.cells) == 2)

    @cached_property
    def in_line(self) -> set[tuple[int, ...]]:
        """The numbers of each pair that joins now or is lined up, counting the sums that the slide makes."""
        later = {tuple(sorted(join.numbers)) for join in _joins_from(self.board)}
        return later | {pair.numbers for pair in self.pairs}

    @cached_property
    def fatal(self) -> bool:
        """Whether Next ends the game, which it can only by filling the last square."""
        return len(self.empty) == 1 and not _joins_from(self._with_next(self.empty[0]))

    @cached_property
    def next_joins(self) -> float:
        """The share of the empty squares from which Next could join at once."""
        joining = [
            any(cell in join.sources for join in _joins_from(self._with_next(cell))) for cell in self.empty
        ]
        return sum(joining) / max(1, len(joining))

    @cached_property
    def stranded(self) -> list[int]:
        """Numbers led by 6 to 9 for which the board holds nothing small enough to join."""
        return [
            number
            for number in sorted(self.numbers)
            if is_awkward(number)
            and self.origins_of(number)
            and not any(place_value(number) <= other <= complement(number) for other in self.numbers)
        ]

    def _with_next(self, cell: Cell) -> Grid:
        return tuple(
            tuple(self._upcoming if (r, c) == cell else held for c, held in enumerate(row))
            for r, row in enumerate(self.board)
        )


def numbers_on(board: Grid) -> dict[Cell, int]:
    return {(r, c): held for r, row in enumerate(board) for c, held in enumerate(row) if held}


def place_value(number: int) -> int:
    return int(10 ** (len(str(number)) - 1))


def complement(number: int) -> int:
    return 10 * place_value(number) - number


def is_awkward(number: int) -> bool:
    """Whether it is led by 6 to 9, and so has few partners."""
    return number > 5 * place_value(number)


def _joins_from(board: Grid) -> list[Join]:
    return [join for way in DIRECTIONS for join in slide(board, way).joins]


def _tens_first(pairs: Iterable[Pair]) -> list[Pair]:
    """And then the greatest first."""
    return sorted(pairs, key=lambda pair: (pair.is_ten, pair.numbers), reverse=True)
