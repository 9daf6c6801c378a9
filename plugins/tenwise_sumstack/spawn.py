"""Which pieces Sum Stack deals. Public, pure and free of Qt."""

from collections.abc import Sequence

from tenwise_qt.api import Dice, SpawnPolicy
from tenwise_sumstack._piece import CORNER, PAIR, STRAIGHT, Piece

__all__ = ["MixedPieces"]

_SHAPES = (PAIR, PAIR, STRAIGHT, CORNER)
_DIGITS = range(1, 10)


class MixedPieces(SpawnPolicy[Piece]):
    """Half pairs, a quarter straight threes and a quarter corners, none making ten by itself.

    `weights` are the odds of the digits 1 to 9, even by default. Each must be above zero, since
    some digits alone can make no piece.
    """

    def __init__(self, weights: Sequence[float] | None = None) -> None:
        if weights is not None and (len(weights) != len(_DIGITS) or min(weights) <= 0):
            raise ValueError("weights must be nine numbers above zero")
        self._weights = weights

    def deal(self, dice: Dice, turn: int) -> Piece:
        shape = dice.choice(_SHAPES)
        while True:
            digits = tuple(dice.choice(_DIGITS, self._weights) for _ in shape)
            # In every shape the turning block touches the others, and they do not touch each other.
            if sum(digits) != 10 and 10 - digits[0] not in digits[1:]:
                return Piece.entering(shape, digits)
