"""A grid of tiles, as plugins see it."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QRectF

from tenwise_qt.api import Cell
from tenwise_qt.kit.animated_grid import AnimatedGrid
from tenwise_qt.kit.captions import Captions
from tenwise_qt.kit.tile import Tiles, tiles_by_cell


class TileGrid:
    """Made by `Stage.grid` and `Stage.layer`.

    Tiles are given as rows or as a mapping from cell, with 0 or "" for an empty square.
    Each call of `show` or `change` first ends this grid's earlier animation.
    """

    def __init__(self, grid: AnimatedGrid, captions: Captions) -> None:
        self._grid = grid
        self._captions = captions

    def rect(self, cell: Cell | None = None) -> QRectF:
        """A square, or the whole grid, in scene units."""
        return self._grid.rect(cell)

    def show(self, tiles: Tiles) -> None:
        """Show these tiles, and no others, at once."""
        self._end_earlier()
        self._grid.show(tiles_by_cell(tiles))

    def change(
        self,
        tiles: Tiles,
        moves: Mapping[Cell, Cell] | None = None,
        *,
        seconds: float = 0.11,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Animate to these tiles.

        For `seconds`, tiles slide as in `moves` and those with no place left shrink away. Then changed
        numbers swell and fill, new ones grow, and `then` is called.
        """
        self._end_earlier()
        self._grid.change(tiles_by_cell(tiles), moves or {}, seconds, then)

    def caption(self, text: str, cells: Iterable[Cell], *, seconds: float | None = 1.2) -> None:
        """Write a line by some squares: for `seconds`, or with None until the grid next changes."""
        self._captions.add(self._grid, text, self._grid.around(cells), seconds)

    def _end_earlier(self) -> None:
        self._grid.finish()
        self._captions.remove_held_by(self._grid)
