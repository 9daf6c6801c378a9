"""The API's `TileGrid`."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QRectF

from tenwise_qt.api import Cell
from tenwise_qt.api._tile import Tiles
from tenwise_qt.api.tiles import TileGrid
from tenwise_qt.kit.board.animated_grid import AnimatedGrid
from tenwise_qt.kit.captions.lines import Captions
from tenwise_qt.kit.text import grouped
from tenwise_qt.kit.tiles.painting import tiles_by_cell


class SceneGrid(TileGrid):
    def __init__(self, grid: AnimatedGrid, captions: Captions) -> None:
        self._grid = grid
        self._captions = captions

    def rect(self, cell: Cell | None = None) -> QRectF:
        return self._grid.rect(cell)

    def show(self, tiles: Tiles) -> None:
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
        self._end_earlier()
        before = self._grid.tiles
        self._grid.change(tiles_by_cell(tiles), moves or {}, seconds, then)
        self._keep_captions_clear(before)

    def caption(self, text: str, cells: Iterable[Cell], *, seconds: float | None = 1.2) -> None:
        self._captions.add(self._grid, text, self._grid.around(cells), seconds)

    def cheer(self, text: str, cells: Iterable[Cell], *, size: float = 1.0) -> None:
        self._captions.add_cheer(self._grid, text, self._grid.around(cells), _within_sizes(size))

    def points(self, points: int, cells: Iterable[Cell], *, size: float = 1.0) -> None:
        self._captions.add_points(
            self._grid, f"+{grouped(points)}", self._grid.around(cells), _within_sizes(size)
        )

    def nudge(self, by: Cell) -> None:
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
