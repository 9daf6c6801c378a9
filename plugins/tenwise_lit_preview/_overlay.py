"""Settles the ghost by the real rules, and lights the blocks that clear where they now stand."""

from tenwise_qt.api import Cell, Grid, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_sumstack.look import face
from tenwise_sumstack.rules import Piece, State, dropped, settle, with_piece


def cleared_by(well: Grid, landed: Piece, total: int = 10) -> list[list[list[Cell]]]:
    """The groups of each chain step, with every block traced back through its falls."""
    origins: dict[Cell, Cell] = {}
    steps = []
    for each in settle(with_piece(well, landed), landed.cells, total=total).rounds:
        if each.groups:
            steps.append([[origins.get(cell, cell) for cell in sorted(group)] for group in each.groups])
        origins |= {end: origins.get(start, start) for start, end in each.falls.items()}
    return steps


class LitPreview(Renderer[State]):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._layer = stage.layer()
        self._sums: list[str] = []

    def show(self, state: State) -> None:
        if not (state.piece and state.piece.cells):
            self._layer.show({})
            self._sums = []
            return
        ghost = dropped(state.well, state.piece)
        well, steps = with_piece(state.well, ghost), cleared_by(state.well, ghost, state.total)
        tiles = {}
        for number, groups in enumerate(steps):
            for row, column in (cell for group in groups for cell in group):
                own = (row, column) in ghost.cells
                tiles[row, column] = Tile(
                    face(state, well[row][column]),
                    look="plain" if not own else "active" if ghost == state.piece else "ghost",
                    light="soft" if number else "bright",
                )
        self._layer.show(tiles)
        first = steps[0] if steps else []
        sums = [
            " + ".join(str(well[row][column]) for row, column in group) + f" = {state.total}"
            for group in first
        ]
        for text, group in zip(sums, first, strict=True):
            self._layer.caption(text, group, seconds=None)
        if sums != self._sums:
            self._sums = sums
            self._stage.announce(self.describe(state))

    def describe(self, state: State) -> str:
        return tr("Would make {sums}").format(sums="; ".join(self._sums)) if self._sums else ""
