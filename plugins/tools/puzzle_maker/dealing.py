"""What the two games' recipes share."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

from tenwise_puzzles._puzzle import Puzzle
from tenwise_qt.api import Dice

T = TypeVar("T")

CHAPTER_LENGTH = 12


class Recipe(NamedTuple):
    """`make` is given the place in the chapter, and returns None for a deal that does not suit it."""

    title: str
    make: Callable[[Dice, int], Puzzle | None]


def shuffled(dice: Dice, items: Sequence[T]) -> list[T]:
    left = list(items)
    return [left.pop(dice.below(len(left))) for _ in items]


def split(dice: Dice, total: int, parts: int) -> list[int]:
    cuts = sorted(shuffled(dice, range(1, total))[: parts - 1])
    return [high - low for low, high in zip([0, *cuts], [*cuts, total], strict=True)]


def rising(place: int, first: int, last: int) -> int:
    """From `first` at the start of a chapter to `last` at its end, in even steps."""
    return first + (last - first + 1) * place // CHAPTER_LENGTH


def likeness(puzzle: Puzzle) -> Hashable:
    """The same for any two puzzles with the same numbers, and so for a mirrored or turned one."""
    numbers = sorted(number for row in puzzle.board for number in row if number)
    return tuple(numbers), tuple(tuple(sorted(piece.digits)) for piece in puzzle.pieces[: puzzle.par])


def outline(puzzle: Puzzle) -> Hashable:
    """The same for two puzzles that look alike but for their numbers, a shift or a mirror."""
    columns = [tuple(map(bool, column)) for column in zip(*puzzle.board, strict=True)]
    used = [index for index, column in enumerate(columns) if any(column)]
    shape = tuple(columns[used[0] : used[-1] + 1])
    return min(shape, shape[::-1]), tuple(piece.cells for piece in puzzle.pieces[: puzzle.par])
