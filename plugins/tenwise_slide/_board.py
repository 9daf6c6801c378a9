"""Sliding and joining on a board, with no chance in it."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tenwise_qt.api import Cell, Grid

DIRECTIONS = ("left", "up", "down", "right")


class Join(NamedTuple):
    """Two numbers that became one. `sources` are where they stood, `cell` is where their sum is."""

    numbers: tuple[int, int]
    sources: tuple[Cell, Cell]
    cell: Cell

    @property
    def total(self) -> int:
        return sum(self.numbers)

    @property
    def carries(self) -> bool:
        """Whether the sum is a round number of the next place."""
        return place_of(self.total) > place_of(self.numbers[0])


class Slide(NamedTuple):
    """A board after a slide and before any new number. `moves` maps each number that moved to its end."""

    board: Grid
    points: int
    moves: dict[Cell, Cell]
    joins: tuple[Join, ...]


@lru_cache(maxsize=256)
def place_of(number: int) -> int:
    """1 for ones, 10 for tens, and so on."""
    return int(10 ** (len(str(number)) - 1))


@lru_cache(maxsize=4096)
def can_join(first: int, second: int) -> bool:
    place = place_of(first)
    return place == place_of(second) and first + second <= 10 * place


def slide(board: Grid, direction: str) -> Slide:
    """Slide every number as far as it goes, joining pairs from the side slid toward."""
    rows = [[0] * len(row) for row in board]
    moves: dict[Cell, Cell] = {}
    joins = []
    for line in _lines(len(board), len(board[0]), direction):
        free = iter(line)
        waiting, waiting_source, target = 0, line[0], line[0]
        for source in line:
            number = board[source[0]][source[1]]
            if not number:
                continue
            if waiting and can_join(waiting, number):
                joins.append(Join((waiting, number), (waiting_source, source), target))
                waiting = 0
            else:
                waiting, waiting_source, target = number, source, next(free)
            rows[target[0]][target[1]] += number
            if source != target:
                moves[source] = target
    return Slide(tuple(map(tuple, rows)), sum(join.total for join in joins), moves, tuple(joins))


def is_stuck(board: Grid) -> bool:
    if any(0 in row for row in board):
        return False
    lines = (*board, *zip(*board, strict=True))
    return not any(can_join(first, second) for line in lines for first, second in pairwise(line))


@lru_cache(maxsize=16)
def _lines(height: int, width: int, direction: str) -> list[list[Cell]]:
    """The cells of each row or column, starting at the side slid toward."""
    if direction not in DIRECTIONS:
        raise ValueError(f"direction must be one of {', '.join(DIRECTIONS)}, not {direction!r}")
    if direction in ("left", "right"):
        lines = [[(row, column) for column in range(width)] for row in range(height)]
    else:
        lines = [[(row, column) for row in range(height)] for column in range(width)]
    return lines if direction in ("left", "up") else [line[::-1] for line in lines]
