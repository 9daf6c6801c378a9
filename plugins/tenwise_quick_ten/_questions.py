"""The round that a seed stands for: numbers to make up to ten, in the same order for everyone."""

from tenwise_ladder.pairs import facts_of
from tenwise_qt.api import Dice, SpawnPolicy

_OF_EACH_PAIR = 4
_OPENING = 3
"""The pair of two equal numbers never comes this early."""


class Questions(SpawnPolicy[tuple[int, ...]]):
    def deal(self, dice: Dice, turn: int) -> tuple[int, ...]:
        """A pair goes by its smaller number. Its two numbers take turns at being the one that is shown."""
        pairs = [min(numbers) for numbers in facts_of(10).values()]
        next_shown = {pair: dice.choice((pair, 10 - pair)) for pair in pairs}
        questions = []
        for pair in _shuffled(pairs, dice):
            questions.append(next_shown[pair])
            next_shown[pair] = 10 - next_shown[pair]
        return tuple(questions)


def _shuffled(pairs: list[int], dice: Dice) -> list[int]:
    """No pair comes twice running. An order that gets stuck is begun again."""
    while True:
        left, order = dict.fromkeys(pairs, _OF_EACH_PAIR), list[int]()
        while choices := [
            pair
            for pair in pairs
            if left[pair] and pair not in order[-1:] and (2 * pair != 10 or len(order) >= _OPENING)
        ]:
            order.append(dice.choice(choices, [left[pair] for pair in choices]))
            left[order[-1]] -= 1
        if not any(left.values()):
            return order
