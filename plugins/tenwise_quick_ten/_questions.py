"""Which numbers a round asks about. A pair is known by its smaller digit."""

from collections.abc import Mapping

from tenwise_qt.api import Dice, SpawnPolicy

PAIRS = range(1, 6)
QUESTIONS = 20

_LEAST_OF_A_PAIR = 3
_SLIGHT_NEED = 0.15
"""Added to every need, so that one slip does not win all of the spare questions."""
_OPENING = 3
"""No 5 comes this early. By then it shows whether a player just copies the number, which suits a 5."""


class Questions(SpawnPolicy[tuple[int, ...]]):
    """Deals a whole round. Pairs with a greater need, from 0 to 1, come more often."""

    def __init__(self, needs: Mapping[int, float] | None = None) -> None:
        self._needs = needs or {}

    def deal(self, dice: Dice, turn: int) -> tuple[int, ...]:
        # A pair's two digits take turns at being the one that is shown.
        next_shown = {pair: dice.choice((pair, 10 - pair)) for pair in PAIRS}
        questions = []
        for pair in _shuffled(self._shares(), dice):
            questions.append(next_shown[pair])
            next_shown[pair] = 10 - next_shown[pair]
        return tuple(questions)

    def _shares(self) -> dict[int, int]:
        """Each spare question goes to the pair with the most need for each spare one that it would have."""
        spare = dict.fromkeys(PAIRS, 0)
        for _ in range(QUESTIONS - _LEAST_OF_A_PAIR * len(PAIRS)):
            spare[max(PAIRS, key=lambda p: (self._needs.get(p, 0) + _SLIGHT_NEED) / (spare[p] + 1))] += 1
        return {pair: _LEAST_OF_A_PAIR + spare[pair] for pair in PAIRS}


def _shuffled(shares: dict[int, int], dice: Dice) -> list[int]:
    """No pair comes twice running. An order that gets stuck is begun again."""
    while True:
        left, order = dict(shares), list[int]()
        while choices := [
            pair
            for pair in PAIRS
            if left[pair] and pair not in order[-1:] and (pair != 5 or len(order) >= _OPENING)
        ]:
            order.append(dice.choice(choices, [left[pair] for pair in choices]))
            left[order[-1]] -= 1
        if len(order) == QUESTIONS:
            return order
