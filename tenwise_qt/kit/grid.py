"""A grid of tiles, as plugins see it."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QRectF

from tenwise_qt.api import Cell
from tenwise_qt.kit.animated_grid import AnimatedGrid
from tenwise_qt.kit.captions import Captions
from tenwise_qt.kit.text import grouped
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
        before = self._grid.tiles
        self._grid.show(tiles_by_cell(tiles))
        self._keep_captions_clear(before)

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
        before = self._grid.tiles
        self._grid.change(tiles_by_cell(tiles), moves or {}, seconds, then)
        self._keep_captions_clear(before)

    def caption(self, text: str, cells: Iterable[Cell], *, seconds: float | None = 1.2) -> None:
        """Write a line by some squares, clear of digits: for `seconds`, or with None until a change."""
        self._captions.add(self._grid, text, self._grid.around(cells), seconds)

    def cheer(self, text: str, cells: Iterable[Cell], *, size: float = 1.0) -> None:
        """Mark a moment with a golden caption, and stars around some squares. `size` runs from 1 to 2."""
        self._captions.add_cheer(self._grid, text, self._grid.around(cells), _within_sizes(size))

    def points(self, points: int, cells: Iterable[Cell], *, size: float = 1.0) -> None:
        """Let points rise from where they were won. `size` runs from 1 to 2."""
        self._captions.add_points(
            self._grid, f"+{grouped(points)}", self._grid.around(cells), _within_sizes(size)
        )

    def nudge(self, by: Cell) -> None:
        """Lean the tiles toward (rows down, columns right) and back, as if pushed against something."""
        self._grid.finish()
        self._grid.nudge(by)

    def _keep_captions_clear(self, before: Iterable[Cell]) -> None:
        if self._grid.tiles.keys() - before:
            self._captions.keep_clear()

    def _end_earlier(self) -> None:
        self._grid.finish()
        self._captions.remove_held_by(self._grid)


def _within_sizes(size: float) -> float:
    return min(2.0, max(1.0, size))
