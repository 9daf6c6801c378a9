"""The tens that a Sum Stack piece could make, found cheaply enough to cost no frame."""

from collections import defaultdict

from tenwise_game_facts._bonds import bond_of
from tenwise_game_facts._habit import Habit
from tenwise_qt.api import Grid
from tenwise_sumstack.rules import Piece, Round, landings, settle, with_piece

_LANDINGS_AN_ACTION = 6


def bonds_in(step: Round) -> list[str]:
    return [bond_of([step.before[row][column] for row, column in group]) for group in step.groups]


def first_bonds(well: Grid, landed: Piece, total: int = 10) -> frozenset[str]:
    """The bonds that a landing clears in the first step of its chain."""
    steps = settle(with_piece(well, landed), landed.cells, most_steps=1, total=total).steps
    return frozenset(bonds_in(steps[0]) if steps else ())


class Chances:
    """A search that is spread over the actions of a piece's fall."""

    def __init__(self, well: Grid, entered: Piece, total: int = 10) -> None:
        self._well, self._total = well, total
        self.entered = entered
        self._untried: list[Piece] | None = None
        self._outcomes: dict[Piece, frozenset[str]] = {}

    def look_further(self) -> None:
        """List the landings, or try a few more of them."""
        if self._untried is None:
            self._untried = list(landings(self._well, self.entered))
            return
        for landed in self._untried[:_LANDINGS_AN_ACTION]:
            self._outcomes[landed] = first_bonds(self._well, landed, self._total)
        del self._untried[:_LANDINGS_AN_ACTION]

    def luck(self, habit: Habit) -> dict[str, float]:
        """For each bond that some landing makes alone, the chance of making it without looking.

        That is the share of such landings, among those and the ones that make no ten.
        """
        while self._untried != []:
            self.look_further()
        ways: dict[frozenset[str], float] = defaultdict(float)
        for landed, bonds in self._outcomes.items():
            ways[bonds] += habit.weight(self.entered, landed)
        tenless = ways.get(frozenset(), 0.0)
        return {min(bonds): share / (share + tenless) for bonds, share in ways.items() if len(bonds) == 1}
