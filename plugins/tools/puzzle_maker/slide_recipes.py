"""Tenwise's chapters: a round number is split up and scattered, and kept if it needs the chapter's idea."""

from collections.abc import Callable
from functools import partial

from dealing import Recipe, rising, shuffled, split
from luck import luck

from tenwise_puzzles._positions import SlidePosition
from tenwise_puzzles._puzzle import Puzzle
from tenwise_puzzles._solver import TooHard, solve
from tenwise_qt.api import Dice, Grid
from tenwise_slide.rules import DIRECTIONS, SIZE, Slide, slide

_TRIES = 6000
_CELLS = [(row, column) for row in range(SIZE) for column in range(SIZE)]
_FIRST_STEPS = [
    {(2, 1): 7, (2, 3): 3},
    {(0, 2): 4, (3, 2): 6},
    {(1, 1): 5, (3, 3): 5},
    {(0, 3): 9, (3, 0): 1},
    {(4, 1): 2, (1, 4): 8},
]


def make_ten(dice: Dice, place: int) -> Puzzle | None:
    """The five pairs come first, one to a puzzle."""
    if place < len(_FIRST_STEPS):
        return _solved(_board(_FIRST_STEPS[place]), 1 if place < 2 else 2)
    return _scattered(dice, split(dice, 10, 3 if place < 9 else 4), par=2 if place < 7 else 3)


def carry(dice: Dice, place: int) -> Puzzle | None:
    """No join can be wrong, but the ones must make their ten before it can join the tens."""
    total = (20, 30, 50, 100, 100, 70, 100, 100, 200, 100, 1000, 1000)[place]
    numbers = [total - 10] if total <= 100 else [total - 100, 90]
    if place in (6, 7, 9):
        numbers = [10 * digit for digit in split(dice, 10, 3)]
        numbers[0] -= 10
    numbers += split(dice, 10, 3 if place in (4, 5, 9, 11) else 2)
    return _scattered(dice, [number for number in numbers if number], par=rising(place, 2, 4))


def partners(dice: Dice, place: int) -> Puzzle | None:
    """Two or three pairs, and a first move that joins the wrong two."""
    pairs = 2 if place < 6 else 3
    numbers = [digit for _ in range(pairs) for digit in split(dice, 10, 2)]
    numbers += [100 - 10 * pairs] * (place in (4, 5, 9, 10, 11))
    puzzle = _scattered(dice, numbers, par=rising(place, 3, 5))
    return puzzle if puzzle and any(_ruins(slid) for slid in _slides(puzzle.board)) else None


def front_first(dice: Dice, place: int) -> Puzzle | None:
    """A line of three joins one way if slid forward and another if slid back, and one of them is fatal."""
    numbers = _hundred(dice, tens_split=2 if place < 6 else 3, count=rising(place, 6, 8))
    board = _board(dict(zip(shuffled(dice, _CELLS), numbers, strict=False)))
    for forward, back in (("left", "right"), ("right", "left"), ("up", "down"), ("down", "up")):
        if slide(board, forward).joins and _ruins(slide(board, back)):
            puzzle = _solved(board, rising(place, 4, 6))
            if puzzle and puzzle.solution[0] == forward:
                return puzzle
    return None


def patience(dice: Dice, place: int) -> Puzzle | None:
    """Par cannot be made by a player who joins whenever that is possible."""
    numbers = _hundred(dice, tens_split=2 if place < 3 else 3, count=rising(place, 7, 10))
    puzzle = _scattered(dice, numbers, par=rising(place, 5, 8))
    if puzzle is None or _wins_within(puzzle.board, puzzle.par + 2, _eager_slides):
        return None
    return puzzle if luck(puzzle, dice, 100, enough=0.15) <= 0.15 else None


def thousand(dice: Dice, place: int) -> Puzzle | None:
    ones = _hundred(dice, tens_split=3 if place < 4 else 4, count=rising(place, 10, 14))
    numbers = [*ones, *(100 * digit for digit in split(dice, 9, 1 + dice.below(2)))]
    puzzle = _scattered(dice, numbers, par=rising(place, 8, 11), or_more=1)
    if puzzle is None or _wins_within(puzzle.board, puzzle.par, _eager_slides):
        return None
    return puzzle if luck(puzzle, dice, 600, enough=0.002) <= 0.002 else None


def sometimes_in_tens(make: Callable[[Dice, int], Puzzle | None], dice: Dice, place: int) -> Puzzle | None:
    """Ten times each number plays just the same, which is worth finding out."""
    puzzle = make(dice, place)
    if puzzle is None or place % 4 < 3:
        return puzzle
    return puzzle._replace(board=tuple(tuple(10 * number for number in row) for row in puzzle.board))


RECIPES = [
    Recipe("Make ten", make_ten),
    Recipe("Carry on", carry),
    Recipe("The right partner", partial(sometimes_in_tens, partners)),
    Recipe("Front first", partial(sometimes_in_tens, front_first)),
    Recipe("Not so fast", partial(sometimes_in_tens, patience)),
    Recipe("A thousand", thousand),
]


def _hundred(dice: Dice, tens_split: int, count: int) -> list[int]:
    """`count` numbers that total 100, of which the ones make `tens_split` tens."""
    sizes = [2] * tens_split + [1]
    while sum(sizes) < count:
        sizes[dice.choice([index for index, size in enumerate(sizes) if size < 3])] += 1
    ones = [digit for size in sizes[:-1] for digit in split(dice, 10, size)]
    return ones + [10 * digit for digit in split(dice, 10 - tens_split, sizes[-1])]


def _board(numbers: dict[tuple[int, int], int]) -> Grid:
    return tuple(tuple(numbers.get((row, column), 0) for column in range(SIZE)) for row in range(SIZE))


def _scattered(dice: Dice, numbers: list[int], par: int, or_more: int = 0) -> Puzzle | None:
    return _solved(_board(dict(zip(shuffled(dice, _CELLS), numbers, strict=False))), par, or_more)


def _solved(board: Grid, par: int, or_more: int = 0) -> Puzzle | None:
    try:
        solution = solve(SlidePosition(board), tries=_TRIES)
    except TooHard:
        return None
    return Puzzle(board, solution=solution) if solution and 0 <= len(solution) - par <= or_more else None


def _slides(board: Grid) -> list[Slide]:
    return [slid for direction in DIRECTIONS if (slid := slide(board, direction)).moves]


def _eager_slides(board: Grid) -> list[Slide]:
    """What a player considers who takes any join that does not plainly spoil the sums."""
    sound = [slid for slid in _slides(board) if not _ruins(slid)]
    return [slid for slid in sound if slid.joins] or sound


def _ruins(slid: Slide) -> bool:
    return SlidePosition(slid.board).hopeless


def _wins_within(board: Grid, moves: int, slides: Callable[[Grid], list[Slide]]) -> bool:
    boards = {board}
    for _ in range(moves):
        boards = {slid.board for each in boards for slid in slides(each)}
        if any(SlidePosition(each).solved for each in boards):
            return True
    return False
