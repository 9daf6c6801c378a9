"""Which numbers Tenwise deals. Public, pure and free of Qt."""

from tenwise_qt.api import Dice, SpawnPolicy

__all__ = ["RisingOdds", "big_digit_odds"]

EASY_MOVES = 400
_MOVES_TO_CERTAINTY = 16000


def big_digit_odds(move: int) -> float:
    """The probability that the number placed after this move is 6 to 9."""
    return min(1.0, max(0, move - EASY_MOVES) / _MOVES_TO_CERTAINTY)


class RisingOdds(SpawnPolicy[int]):
    """Deals 1 to 5, and 6 to 9 more often as the game goes on, so that every game ends."""

    def deal(self, dice: Dice, turn: int) -> int:
        return dice.choice(range(6, 10) if dice.chance(big_digit_odds(turn)) else range(1, 6))
