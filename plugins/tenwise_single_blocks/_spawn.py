"""Keeps one block of each piece that another policy deals, and so keeps that policy's choice of digits."""

from tenwise_qt.api import Dice, SpawnPolicy
from tenwise_sumstack.rules import Piece


class SingleBlocks(SpawnPolicy[Piece]):
    def __init__(self, inner: SpawnPolicy[Piece]) -> None:
        self._inner = inner

    def deal(self, dice: Dice, turn: int) -> Piece:
        return Piece.entering(((0, 0),), (dice.choice(self._inner.deal(dice, turn).digits),))
