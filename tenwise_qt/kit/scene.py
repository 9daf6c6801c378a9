"""A game's scene: its renderer and overlays, each behind a guard."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

from tenwise_qt.api import Cell, Options, Step
from tenwise_qt.core.errors import PluginError
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.core.plugins.registry import NotInstalled, Registry
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.animator import Animator
from tenwise_qt.kit.captions import Captions
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.grid import TileGrid
from tenwise_qt.kit.items import Readout
from tenwise_qt.kit.renderer import Renderer
from tenwise_qt.kit.stage import Stage
from tenwise_qt.kit.theme import Theme


class Artist(NamedTuple):
    stage: Stage
    renderer: Renderer[Any]


class BoardScene(QGraphicsScene):
    sounded = Signal(str, int)
    announced = Signal(str)
    noted = Signal(str)
    played = Signal(str)
    redrawn = Signal()

    def __init__(
        self,
        parent: QObject | None,
        registry: Registry,
        clock: Clock,
        theme: Theme,
        mode: str,
        options: Options,
        records: Records | None = None,
    ) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setSceneRect(0, 0, *Renderer.size)
        self.faults = registry.faults
        self.theme = theme
        self.records = records
        self.animator = Animator(self, clock, self._come_to_rest)
        self.captions = Captions(self)
        self.furniture, self.secrets = self._root(), self._root()
        self.board: TileGrid | None = None
        self.readouts: list[Readout] = []
        self.concealed = False
        self.state: Any = None
        self._registry, self._mode, self._options = registry, mode, options
        self._game: Artist | None = None
        self._overlays: list[Artist] = []
        self._build_renderer()

    @property
    def square(self) -> float:
        return self.board._square if self.board else 0

    @property
    def clickable(self) -> bool:
        return bool(self._game and type(self._game.renderer).click is not Renderer.click)

    def grids(self) -> list[TileGrid]:
        """Those that can be seen."""
        artists = [] if self.concealed else self._artists()
        return [grid for artist in artists for grid in artist.stage._grids]

    def add_variant_overlays(self) -> None:
        for variant in self._options:
            with suppress(NotInstalled):
                plugin = self._registry.owner(self._registry.variant(self._mode, variant))
                self.add_overlay(plugin, partial(self._variant_overlay, plugin, variant))

    def add_overlay(self, plugin: str, build: Callable[[Stage], object]) -> None:
        stage, overlay = Stage(self, plugin, overlay=True), None
        with self.faults.contain(plugin):
            built = build(stage)
            overlay = built and expect(built, Renderer, "tenwise_overlay")  # type: ignore[type-abstract]
        if isinstance(overlay, Renderer):
            self._overlays.append(Artist(stage, overlay))
        else:
            stage._close()

    def show(self, state: Any) -> None:
        self.settle()
        self._draw(state, lambda renderer: renderer.show(state))

    def animate(self, before: Any, step: Step[Any]) -> None:
        if step.is_move:
            self.settle()
        self._draw(step.state, lambda renderer: renderer.animate(before, step), wait=step.is_move)

    def settle(self) -> None:
        """Jump to the end of all that is moving."""
        self.animator.finish()
        self.captions.remove_held_by(None)
        self._reveal_overlays()

    def conceal(self, concealed: bool) -> None:
        """Hide, or bring back, everything that would let a paused player think."""
        if concealed != self.concealed:
            self.concealed = concealed
            self.secrets.setVisible(not concealed)
            self.show(self.state)

    def cell_at(self, point: QPointF) -> Cell | None:
        if not self.board or not self.board.rect().contains(point):
            return None
        inside = (point - self.board._origin) / self.square
        return min(int(inside.y()), self.board._rows - 1), min(int(inside.x()), self.board._columns - 1)

    def action_for(self, cell: Cell) -> str | None:
        if self._game:
            with self.faults.contain(self._game.stage._plugin):
                action = self._game.renderer.click(self.state, cell)
                return None if action is None else expect(action, str, "click()")
        return None

    def description(self) -> str:
        parts = []
        for stage, renderer in [] if self.concealed else self._artists():
            with self.faults.contain(stage._plugin):
                parts.append(expect(renderer.describe(self.state), str, "describe()"))
        return " ".join(filter(None, parts))

    def dispose(self) -> None:
        for artist in self._artists():
            self._dismiss(artist)
        self.animator.cancel()
        self.deleteLater()

    def _artists(self) -> list[Artist]:
        return [self._game, *self._overlays] if self._game else [*self._overlays]

    def _draw(self, state: Any, draw: Callable[[Renderer[Any]], None], wait: bool = False) -> None:
        self.state = state
        self.noted.emit("")
        if self._game:
            self._game.stage._guarded(draw)(self._game.renderer)
        if self._game and self._game.stage._failed:
            # The game is sound, so give a fresh renderer the chance to show it.
            self._dismiss(self._game)
            self._build_renderer()
            if self._game:
                self._game.stage._guarded(self._game.renderer.show)(state)
        for overlay in list(self._overlays):
            self.animator.cancel(overlay.stage)
            if not self.concealed:
                # An overlay marks the new position, so it waits until the tiles have reached it.
                overlay.stage._set_visible(not (wait and self.animator.busy))
                overlay.stage._guarded(draw)(overlay.renderer)
            if overlay.stage._failed:
                self._dismiss(overlay)
        self.redrawn.emit()

    def _reveal_overlays(self) -> None:
        for overlay in self._overlays:
            overlay.stage._set_visible(True)

    def _come_to_rest(self) -> None:
        self._reveal_overlays()
        self.redrawn.emit()

    def _build_renderer(self) -> None:
        stage = Stage(self, self._registry.owner(self._registry.mode(self._mode)), overlay=False)
        self.board, self.readouts = None, []
        sound = {
            id_: each for id_, each in self._options.items() if id_ in self._registry.variants(self._mode)
        }
        try:
            renderer = self._registry.build("tenwise_renderer", Renderer, self._mode, sound, stage=stage)
            with self.faults.blame(stage._plugin):
                self.setSceneRect(0, 0, *(max(1, side) for side in renderer.size))
            self._game = Artist(stage, renderer)
        except PluginError:
            stage._close()
            if not sound.keys() <= self._registry.variants(self._mode).keys():
                self._build_renderer()  # without the variant that has just failed

    def _variant_overlay(self, plugin: str, variant: str, stage: Stage) -> object:
        arguments = {"mode": self._mode, "variant": variant, "options": self._options, "stage": stage}
        return next(iter(self._registry.call("tenwise_overlay", [plugin], **arguments)), None)

    def _dismiss(self, artist: Artist) -> None:
        with self.faults.contain(artist.stage._plugin):
            artist.renderer.close()
        artist.stage._close()
        if artist is self._game:
            self._game = None
        else:
            self._overlays.remove(artist)

    def _root(self) -> QGraphicsItem:
        root = QGraphicsRectItem()
        root.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.addItem(root)
        return root
