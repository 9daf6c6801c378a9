"""A Sum Stack spawn policy that favours some number bonds. Public, pure and free of Qt."""

from collections.abc import Mapping

from tenwise_qt.api import Dice, SpawnPolicy
from tenwise_sumstack.rules import Piece
from tenwise_sumstack.spawn import MixedPieces

__all__ = ["FavouredBonds"]

_FAVOURED_PIECES = 0.85
# Other digits must stay possible, since no piece is made of fives alone.
_OTHER_DIGITS = 0.02


class FavouredBonds(SpawnPolicy[Piece]):
    """Deals most pieces from the digits of some bonds, and leaves the rest to `otherwise`.

    `weights` maps a bond's smaller digit, 1 to 5, to how strongly it is favoured.
    """

    def __init__(self, otherwise: SpawnPolicy[Piece], weights: Mapping[int, float]) -> None:
        self._otherwise = otherwise
        most = max(weights.values(), default=0) or 1
        odds = [max(_OTHER_DIGITS, weights.get(min(digit, 10 - digit), 0) / most) for digit in range(1, 10)]
        self._favoured = MixedPieces(odds)

    def deal(self, dice: Dice, turn: int) -> Piece:
        return (self._favoured if dice.chance(_FAVOURED_PIECES) else self._otherwise).deal(dice, turn)
