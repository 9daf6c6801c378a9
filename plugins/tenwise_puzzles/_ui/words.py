"""A puzzle's goal, which stands both beside the board and in the panel."""

from tenwise_puzzles._puzzle import Puzzle
from tenwise_qt.api import tr


def goal(puzzle: Puzzle) -> str:
    if puzzle.missed:
        return tr("Find the best move.")
    return tr("Empty the well.") if puzzle.pieces else tr("Join all into one number.")
