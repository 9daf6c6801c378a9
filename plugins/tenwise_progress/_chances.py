"""The tens that a Sum Stack piece could make, found cheaply enough to cost no frame."""

from tenwise_progress._bonds import bond_of
from tenwise_qt.api import Grid
from tenwise_sumstack.rules import Piece, Round, landings, settle, with_piece

_LANDINGS_AN_ACTION = 6


def bonds_in(step: Round) -> list[str]:
    return [bond_of([step.before[row][column] for row, column in group]) for group in step.groups]


class Chances:
    """A search that is spread over the actions of a piece's fall."""

    def __init__(self, well: Grid, entered: Piece) -> None:
        self._well = well
        self._entered = entered
        self._untried: list[Piece] | None = None
        self._bonds: set[str] = set()

    def look_further(self) -> None:
        """Try a few more landings."""
        if self._untried is None:
            self._untried = list(landings(self._well, self._entered))
        for landed in self._untried[:_LANDINGS_AN_ACTION]:
            if steps := settle(with_piece(self._well, landed), landed.cells).steps:
                self._bonds.update(bonds_in(steps[0]))
        del self._untried[:_LANDINGS_AN_ACTION]

    def bonds(self) -> list[str]:
        """Each bond that some landing would clear in the first step of its chain."""
        while self._untried != []:
            self.look_further()
        return sorted(self._bonds)
