"""Turns the coach's outlook, which is about its own play, into a chance that holds for a person."""

import math
from typing import NamedTuple

_NEARLY_CERTAIN = 0.9999


class SafetyScale(NamedTuple):
    """A logistic fit to simulated games. `tests/benchmarks/coach_safety.py --fit` gives the weights."""

    moves: int
    """How many more moves a game must last to count as going on."""
    base: float
    outlook_weight: float
    room_weight: float

    def chance(self, outlook: float, room: float) -> float:
        if not outlook:
            return 0.0
        total = self.base + self.outlook_weight * log_odds(outlook) + self.room_weight * room
        return 1 / (1 + math.exp(-total))


def log_odds(outlook: float) -> float:
    bounded = min(outlook, _NEARLY_CERTAIN)
    return math.log(bounded / (1 - bounded))
