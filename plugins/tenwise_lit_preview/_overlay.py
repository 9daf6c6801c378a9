"""Settles the ghost by the real rules, and lights the blocks that clear where they now stand."""

from tenwise_qt.api import Cell, Grid, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_sumstack.rules import COLUMNS, ROWS, Piece, State, dropped, settle, with_piece

_KEEP_IN_VIEW = 10


def cleared_by(well: Grid, landed: Piece) -> list[list[list[Cell]]]:
    """The groups of each chain step, with every block traced back through its falls."""
    origins: dict[Cell, Cell] = {}
    steps = []
    for each in settle(with_piece(well, landed), landed.cells).rounds:
        if each.groups:
            steps.append([[origins.get(cell, cell) for cell in sorted(group)] for group in each.groups])
        origins |= {end: origins.get(start, start) for start, end in each.falls.items()}
    return steps


def _clearest_row(group: list[Cell], hiding: dict[Cell, int]) -> int:
    """Where a group's sum hides least, given the cost of hiding each square; of equals, the nearest row."""
    columns = [column for _, column in group]
    middle, reach = (min(columns) + max(columns)) / 2, 1.5 + len(group) / 2
    under = [column for column in range(COLUMNS) if abs(column - middle) <= reach]
    return min(
        range(ROWS - 1),
        key=lambda row: (sum(hiding.get((row, column), 0) for column in under), abs(row - group[0][0])),
    )


class LitPreview(Renderer[State]):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._layer = stage.layer()
        self._sums: list[str] = []

    def show(self, state: State) -> None:
        if state.piece is None:
            self._layer.show({})
            self._sums = []
            return
        ghost = dropped(state.well, state.piece)
        well, steps = with_piece(state.well, ghost), cleared_by(state.well, ghost)
        tiles = {}
        for number, groups in enumerate(steps):
            for row, column in (cell for group in groups for cell in group):
                own = (row, column) in ghost.cells
                tiles[row, column] = Tile(
                    well[row][column],
                    look="plain" if not own else "active" if ghost == state.piece else "ghost",
                    light="soft" if number else "bright",
                )
        self._layer.show(tiles)
        first = steps[0] if steps else []
        sums = [" + ".join(str(well[row][column]) for row, column in group) + " = 10" for group in first]
        hiding = {(r, c): 1 for r, row in enumerate(well) for c, digit in enumerate(row) if digit}
        hiding |= dict.fromkeys([*tiles, *ghost.cells, *state.piece.cells], _KEEP_IN_VIEW)
        for text, group in zip(sums, first, strict=True):
            row = _clearest_row(group, hiding)
            hiding |= {(row, column): _KEEP_IN_VIEW for column in range(COLUMNS)}
            self._layer.caption(text, [(row + 1, column) for _, column in group], seconds=None)
        if sums != self._sums:
            self._sums = sums
            self._stage.announce(self.describe(state))

    def describe(self, state: State) -> str:
        return tr("Would make {sums}").format(sums="; ".join(self._sums)) if self._sums else ""
