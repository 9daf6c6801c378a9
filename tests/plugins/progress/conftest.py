import random

import pytest

from tenwise_sumstack.rules import landings, settle, with_piece


class Learner:
    """A Sum Stack player who takes a ten where they see one, and otherwise keeps the stack low."""

    def __init__(self, overlooks=(), seed=1):
        self.sight = {tuple(sorted(digits)): 0.0 for digits in overlooks}
        """The chance of seeing each ten, by its digits. Those not listed are always seen."""
        self.chance = random.Random(seed)

    def actions(self, state):
        seen = {}

        def appeal(landed):
            steps = settle(with_piece(state.well, landed), landed.cells).steps[:1]
            tens = [tuple(sorted(s.before[r][c] for r, c in group)) for s in steps for group in s.groups]
            for ten in tens:
                seen.setdefault(ten, self.chance.random() < self.sight.get(ten, 1))
            depth = sum(row for row, _ in landed.cells) / len(landed.cells)
            return any(seen[ten] for ten in tens), depth, self.chance.random()

        paths = landings(state.well, state.piece)
        return paths[max(paths, key=appeal)]


@pytest.fixture
def learner():
    return Learner
