"""Animated tiles on a grid."""

import math
from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QPointF, QRectF

from tenwise_qt.api import Cell
from tenwise_qt.api.tiles import Tile
from tenwise_qt.kit.board.canvas import PluginItems
from tenwise_qt.kit.tiles.item import TileItem
from tenwise_qt.kit.tiles.painting import fill_of, place_of, prominence

_ARRIVAL_SECONDS = 0.13
_CARRY_SECONDS = 0.26
_NUDGE_SECONDS = 0.16
_NUDGE_REACH = 0.09  # of a square


class AnimatedGrid:
    def __init__(
        self,
        owner: PluginItems,
        rows: int,
        columns: int,
        origin: tuple[float, float],
        square: float,
        name: str,
    ) -> None:
        self.owner = owner
        self.rows, self.columns, self.origin, self.square = rows, columns, origin, square
        self.name = name
        """Empty for the board and its layers."""
        self.tiles: dict[Cell, Tile] = {}
        """As they will be once the animation has ended."""
        self._animator = owner.canvas.animator
        self._items: dict[Cell, TileItem] = {}
        self._spare: list[TileItem] = []

    def rect(self, cell: Cell | None = None) -> QRectF:
        (row, column), (x, y), square = cell or (0, 0), self.origin, self.square
        rows, columns = (1, 1) if cell else (self.rows, self.columns)
        return QRectF(x + column * square, y + row * square, columns * square, rows * square)

    def lies_on(self, other: "AnimatedGrid") -> bool:
        same_squares = (self.origin, self.square) == (other.origin, other.square)
        return same_squares and (self.rows, self.columns) == (other.rows, other.columns)

    def around(self, cells: Iterable[Cell]) -> QRectF:
        area = QRectF()
        for cell in cells:
            area = area.united(self.rect(cell))
        return area

    def fit_pixels(self) -> None:
        for item in (*self._items.values(), *self._spare):
            item.fit_pixels(self.owner.canvas.pixels_per_unit)

    def finish(self) -> None:
        """Jump to the end of this grid's animation. Call it before `show` or `change`."""
        self._animator.finish(self)

    def show(self, tiles: dict[Cell, Tile]) -> None:
        self.tiles = tiles
        self._arrange()

    def change(
        self,
        tiles: dict[Cell, Tile],
        moves: Mapping[Cell, Cell],
        seconds: float,
        then: Callable[[], object] | None,
    ) -> None:
        self.tiles = tiles
        moves = {start: end for start, end in moves.items() if start in self._items}
        paths = [(self._items[a], self.rect(a).center(), self.rect(b).center()) for a, b in moves.items()]
        leaving = [item for cell, item in self._items.items() if moves.get(cell, cell) not in self.tiles]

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
                self.owner.guarded(then)()

        self._animator.tween(self, seconds if paths or leaving else 0, travel, arrive)

    def nudge(self, by: Cell) -> None:
        push = QPointF(by[1], by[0]) * self.square * _NUDGE_REACH
        homes = [(item, self.rect(cell).center()) for cell, item in self._items.items()]

        def lean(progress: float) -> None:
            offset = push * (math.sin(math.pi * progress**0.6) if progress < 1 else 0)
            for item, home in homes:
                item.setPos(home + offset)

        self._animator.tween(self, _NUDGE_SECONDS, lean)

    def _arrange(self) -> None:
        for cell in self._items.keys() - self.tiles.keys():
            self._retire(self._items.pop(cell))
        for cell, tile in self.tiles.items():
            if cell not in self._items:
                self._items[cell] = self._recruit()
            item = self._items[cell]
            if moved := item.home != cell:
                item.home = cell
                item.setPos(self.rect(cell).center())
            if moved or (item.tile is not tile and item.tile != tile):
                item.set_tile(tile)
                item.setZValue(prominence(tile))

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

        self._animator.tween(self, _ARRIVAL_SECONDS, grow)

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

        self._animator.tween(self, _CARRY_SECONDS if carried else _ARRIVAL_SECONDS, swell)

    def _recruit(self) -> TileItem:
        if self._spare:
            item = self._spare.pop()
        else:
            item = TileItem(self.owner.canvas.theme, self.square, self.owner.canvas.pixels_per_unit)
            self.owner.add(item)
        item.setScale(1)
        item.setOpacity(1)
        return item

    def _retire(self, item: TileItem) -> None:
        item.setOpacity(0)
        item.home = None
        self._spare.append(item)
