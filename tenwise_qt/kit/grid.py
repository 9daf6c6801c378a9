"""Animated tiles on a grid."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QPointF, QRectF

from tenwise_qt.api import Cell
from tenwise_qt.kit.items import TileItem
from tenwise_qt.kit.tile import Tile, fill_of, place_of

if TYPE_CHECKING:
    from tenwise_qt.kit.stage import Stage

Tiles: TypeAlias = Sequence[Sequence[int | str | Tile]] | Mapping[Cell, int | str | Tile]

_DEPTHS = {"plain": 10, "ghost": 20, "active": 30}
_ARRIVAL_SECONDS = 0.13
_CARRY_SECONDS = 0.26


class TileGrid:
    """Made by `Stage.grid` and `Stage.layer`.

    Tiles are given as rows or as a mapping from cell, with 0 or "" for an empty square.
    Each call of `show` or `change` first ends this grid's earlier animation.
    """

    def __init__(
        self, stage: Stage, rows: int, columns: int, origin: QPointF, square: float, name: str
    ) -> None:
        self._stage = stage
        self._scene = stage._scene
        self._rows, self._columns, self._origin, self._square = rows, columns, origin, square
        self._name = name
        self._tiles: dict[Cell, Tile] = {}
        self._items: dict[Cell, TileItem] = {}
        self._spare: list[TileItem] = []

    def rect(self, cell: Cell | None = None) -> QRectF:
        """A square, or the whole grid, in scene units."""
        row, column = cell or (0, 0)
        corner = self._origin + QPointF(column, row) * self._square
        rows, columns = (1, 1) if cell else (self._rows, self._columns)
        return QRectF(corner.x(), corner.y(), columns * self._square, rows * self._square)

    def show(self, tiles: Tiles) -> None:
        """Show these tiles, and no others, at once."""
        self._begin(tiles)
        self._arrange()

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
        self._begin(tiles)
        moves = {start: end for start, end in (moves or {}).items() if start in self._items}
        paths = [(self._items[a], self.rect(a).center(), self.rect(b).center()) for a, b in moves.items()]
        leaving = [item for cell, item in self._items.items() if moves.get(cell, cell) not in self._tiles]

        def travel(progress: float) -> None:
            eased = 1 - (1 - progress) ** 2
            for item, start, end in paths:
                item.setPos(start + (end - start) * eased)
            for item in leaving:
                item.setOpacity(1 - progress)
                item.setScale(1 - 0.5 * progress)

        def arrive() -> None:
            self._arrive(moves)
            if then:
                self._stage._guarded(then)()

        self._scene.animator.tween(self, seconds if paths or leaving else 0, travel, arrive)

    def caption(self, text: str, cells: Iterable[Cell], *, seconds: float | None = 1.2) -> None:
        """Write a line just above some squares: for `seconds`, or with None until the grid next changes."""
        area = QRectF()
        for cell in cells:
            area = area.united(self.rect(cell))
        self._scene.captions.add(self._stage, text, area, seconds, self if seconds is None else None)

    def _begin(self, tiles: Tiles) -> None:
        self._scene.animator.finish(self)
        self._scene.captions.remove_held_by(self)
        if not isinstance(tiles, Mapping):
            tiles = {(r, c): value for r, row in enumerate(tiles) for c, value in enumerate(row)}
        self._tiles = {
            (row, column): value if isinstance(value, Tile) else Tile(value)
            for (row, column), value in tiles.items()
            if value
        }

    def _arrange(self) -> None:
        for cell in self._items.keys() - self._tiles.keys():
            self._retire(self._items.pop(cell))
        for cell, tile in self._tiles.items():
            if cell not in self._items:
                self._items[cell] = self._recruit()
            item = self._items[cell]
            item.setPos(self.rect(cell).center())
            if item.tile != tile or not item.zValue():
                item.set_tile(tile)
                item.setZValue(_DEPTHS[tile.look] + ("off", "soft", "bright").index(tile.light))

    def _arrive(self, moves: Mapping[Cell, Cell]) -> None:
        travelled, self._items = self._items, {}
        for cell, item in travelled.items():
            if (end := moves.get(cell, cell)) in self._items:
                self._retire(item)
            else:
                self._items[end] = item
        earlier = {cell: item.tile for cell, item in self._items.items()}
        self._arrange()
        for cell, item in self._items.items():
            if cell not in earlier:
                self._grow(item)
            elif earlier[cell].value != item.tile.value:
                self._swell(item, earlier[cell])

    def _grow(self, item: TileItem) -> None:
        def grow(progress: float) -> None:
            item.setScale(1 - 0.6 * (1 - progress) ** 2)
            item.setOpacity(min(1, progress * 2))

        self._scene.animator.tween(self, _ARRIVAL_SECONDS, grow)

    def _swell(self, item: TileItem, earlier: Tile) -> None:
        """The highlighter rises to the new number; in a carry the tile is full, and drains."""
        tile, depth = item.tile, item.zValue()
        carried = place_of(tile) > place_of(earlier)
        start, end = 1.0 if carried else fill_of(earlier), fill_of(tile)

        def swell(progress: float) -> None:
            level = start + (end - start) * (progress**2 if carried else progress)
            item.set_tile(tile, level if progress < 1 else None)
            item.setZValue(depth + (3 if progress < 1 else 0))
            bulge = math.sin(progress * math.pi) if progress < 1 else 0
            item.setScale(1 + (0.18 if carried else 0.08) * bulge)

        self._scene.animator.tween(self, _CARRY_SECONDS if carried else _ARRIVAL_SECONDS, swell)

    def _recruit(self) -> TileItem:
        if self._spare:
            item = self._spare.pop()
        else:
            item = TileItem(self._stage.theme, self._square)
            self._stage._add(item, secret=True)
        item.setScale(1)
        item.setOpacity(1)
        item.setVisible(self._stage._visible)
        return item

    def _retire(self, item: TileItem) -> None:
        item.setOpacity(0)
        self._spare.append(item)
