"""A scene with no window, whose stage notes the mistakes that the real one lets pass."""

from collections.abc import Callable, Collection, Mapping
from contextlib import nullcontext, suppress

import shiboken6
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem

from tenwise_qt.api import Cell, Mode, Options
from tenwise_qt.api._tile import Tiles
from tenwise_qt.api.tiles import Stage
from tenwise_qt.checking.findings import Findings
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.kit.scene.grid import SceneGrid
from tenwise_qt.kit.scene.stage import SceneStage
from tenwise_qt.kit.scene.stage_contents import StageContents
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.kit.tiles.painting import tiles_by_cell


class Screen:
    def __init__(
        self, registry: Registry, mode: str, options: Options, theme: str, findings: Findings
    ) -> None:
        class StrictScene(BoardScene):
            def _stage_for(self, contents: StageContents) -> Stage:
                return _StrictStage(contents, registry.mode(mode), findings, lambda: self.state is None)

        self._view = SceneView()
        self._view.resize(300, 360)
        self.scene = StrictScene(self._view, registry, Clock(), theme_named(theme), mode, options)
        self.scene.add_variant_overlays()
        self._view.set_scene(self.scene)

    def __enter__(self) -> "Screen":
        return self

    def __exit__(self, *_: object) -> None:
        self._view.set_scene(None)
        for each in (self._view, self.scene):
            shiboken6.delete(each)  # there may be no event loop to do it later

    def picture(self) -> QImage:
        self.scene.settle()
        for item in self.scene.items():
            if not item.pos().isNull():  # a cached item that moves keeps its old place's fraction of a pixel
                item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        return self._view.grab().toImage()


class _StrictStage(SceneStage):
    def __init__(
        self, contents: StageContents, mode: Mode, findings: Findings, is_empty: Callable[[], bool]
    ) -> None:
        super().__init__(contents)
        self._mode, self._findings, self._is_empty = mode, findings, is_empty

    def best(self, figure: str = "score") -> int | None:
        if figure not in ("score", *(each.id for each in self._mode.figures if each.record)):
            self._findings.add(f"best() asks for “{figure}”, which is no record figure of the mode")
        return super().best(figure)

    def grid(
        self, rows: int, columns: int, x: float, y: float, square: float, *, name: str = ""
    ) -> SceneGrid:
        earlier, grid = self._contents.board, super().grid(rows, columns, x, y, square, name=name)
        if earlier and not name and earlier.rect().intersects(grid.rect()):
            self._findings.add(
                "a second board is drawn over the first: to replace a renderer, "
                "use @hookimpl(tryfirst=True) and no wrapper"
            )
        return _StrictGrid(grid, self._findings)

    def layer(self) -> SceneGrid:
        return _StrictGrid(super().layer(), self._findings)

    def draw(
        self, rect: QRectF, paint: Callable[[QPainter], object], *, secret: bool = True
    ) -> QGraphicsItem:
        def paint_even_before_show(painter: QPainter) -> None:
            """The check takes a picture of the empty stage, which no window does."""
            with suppress(Exception) if self._is_empty() else nullcontext():
                paint(painter)

        return super().draw(rect, paint_even_before_show, secret=secret)


class _StrictGrid(SceneGrid):
    def __init__(self, plain: SceneGrid, findings: Findings) -> None:
        super().__init__(plain._grid, plain._captions)
        self._findings = findings

    def show(self, tiles: Tiles) -> None:
        super().show(self._checked(tiles))

    def change(
        self,
        tiles: Tiles,
        moves: Mapping[Cell, Cell] | None = None,
        *,
        seconds: float = 0.11,
        then: Callable[[], object] | None = None,
    ) -> None:
        flying = (moves or {}).values()  # a tile may be sent off the grid on purpose
        super().change(self._checked(tiles, flying), moves, seconds=seconds, then=then)

    def _checked(self, tiles: Tiles, allowed: Collection[Cell] = ()) -> Tiles:
        by_cell, rows, columns = tiles_by_cell(tiles), self._grid.rows, self._grid.columns
        if off := [
            (r, c) for r, c in by_cell if not (0 <= r < rows and 0 <= c < columns) and (r, c) not in allowed
        ]:
            self._findings.add(f"a tile at {off[0]} is off the grid of {rows} rows and {columns} columns")
        return by_cell
