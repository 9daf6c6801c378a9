"""Where a player tends to put a piece, whatever its digits.

Pieces dropped on one spot touch each other, and so make more tens than pieces dropped at random. Luck
therefore weighs each landing by how often the player has lately chosen its column and turn.
"""

from collections import deque

from tenwise_sumstack.rules import Piece

_PIECES_REMEMBERED = 30
_WEIGHT_IF_NEVER_CHOSEN = 0.1


class Habit:
    def __init__(self) -> None:
        self._chosen = deque[tuple[int, complex]](maxlen=_PIECES_REMEMBERED)

    def add(self, entered: Piece, landed: Piece) -> None:
        self._chosen.append(_column_and_turn(entered, landed))

    def weight(self, entered: Piece, landed: Piece) -> float:
        return _WEIGHT_IF_NEVER_CHOSEN + self._chosen.count(_column_and_turn(entered, landed))


def _column_and_turn(entered: Piece, landed: Piece) -> tuple[int, complex]:
    return landed.cells[0][1], _direction(landed) / _direction(entered)


def _direction(piece: Piece) -> complex:
    """From the turning block to the next. A single block always points one way."""
    return complex(*piece.cells[1]) - complex(*piece.cells[0]) if len(piece.cells) > 1 else 1
