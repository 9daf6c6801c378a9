"""How often a player who chooses at random solves a puzzle."""

from collections.abc import Iterator

from tenwise_puzzles._positions import Position, SlidePosition, StackPosition, places, start_of
from tenwise_puzzles._puzzle import Puzzle, blocks_of
from tenwise_qt.api import Dice
from tenwise_slide.rules import DIRECTIONS, slide

MOST_MOVES = 100


def random_games(puzzle: Puzzle, dice: Dice, games: int) -> Iterator[int | None]:
    """The moves that each game took, or None if it was not solved."""
    for _ in range(games):
        position, moves = start_of(puzzle), 0
        while not (position.solved or position.hopeless or moves == MOST_MOVES):
            if (after := _random_move(position, dice)) is None:
                break
            position, moves = after, moves + 1
        yield moves if position.solved else None


def luck(puzzle: Puzzle, dice: Dice, games: int, *, enough: float = 1.0) -> float:
    """The share of games solved. Stops early, with too low a figure, once that is above `enough`."""
    wins = 0
    for moves in random_games(puzzle, dice, games):
        wins += moves is not None
        if wins > enough * games:
            break
    return wins / games


def _random_move(position: Position, dice: Dice) -> Position | None:
    if isinstance(position, StackPosition):
        choices = places(position.well, position.pieces[0])
        return position.after(blocks_of(dice.choice(choices))) if choices else None
    untried = list(DIRECTIONS)
    while untried:
        if (slid := slide(position.board, untried.pop(dice.below(len(untried))))).moves:
            return SlidePosition(slid.board)
    return None
