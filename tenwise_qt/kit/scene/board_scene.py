"""A game's scene: its renderer and overlays, each behind a guard."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtWidgets import QGraphicsScene

from tenwise_qt.api import Cell, Options, Step, tr
from tenwise_qt.api.tiles import Renderer, Stage, Theme
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.core.plugins.registry import NotInstalled, Registry
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.board.animated_grid import AnimatedGrid
from tenwise_qt.kit.board.animator import FRAME, Animator
from tenwise_qt.kit.board.canvas import Canvas
from tenwise_qt.kit.captions.lines import Captions
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.figures.values import Figures
from tenwise_qt.kit.scene.description import BoardDescription
from tenwise_qt.kit.scene.scene_figures import SceneFigures
from tenwise_qt.kit.scene.stage import SceneStage
from tenwise_qt.kit.scene.stage_contents import Outlets, SceneParts, StageContents
from tenwise_qt.kit.tiles.painting import prominence

_WIDE = 1.4


class StagedRenderer(NamedTuple):
    contents: StageContents
    renderer: Renderer[Any]


class BoardScene(QGraphicsScene):
    sounded = Signal(str, int)
    announced = Signal(str)
    noted = Signal(str)
    played = Signal(str)
    redrawn = Signal()
    figures_changed = Signal()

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
        self.faults = registry.faults
        self.theme = theme
        self.records = records
        self.animator = Animator(self, clock, self._come_to_rest)
        self.figures = Figures(self._arrange_figures_soon)
        self._canvas = Canvas(self, theme, self.animator, self.faults, self.figures)
        self.secrets = self._canvas.secrets
        self.captions = Captions(
            self._canvas,
            self.grids,
            lambda: [mark for each in self._overlays for mark in each.contents.marks],
        )
        self.board: AnimatedGrid | None = None
        self.state: Any = None
        self.keys_for: Callable[[str], Sequence[str]] = lambda action: ()
        self._registry, self._mode, self._options = registry, mode, options
        self._game: StagedRenderer | None = None
        self._overlays: list[StagedRenderer] = []
        self._help: list[StagedRenderer | None] = []
        self._scene_figures = SceneFigures(self._canvas)
        self._figures_elsewhere = False
        self._wide_view = False
        self._figures_overdue = False
        self._disposed = False
        outlets = Outlets(self.sounded.emit, self.announced.emit, self.noted.emit, self.played.emit)
        self._parts = SceneParts(
            self._canvas,
            self.captions,
            outlets,
            lambda: self.records,
            lambda: self.board,
            lambda action: self.keys_for(action),
            registry.skills,
        )
        self._canvas.area = QRectF(0, 0, *Renderer.size)
        self._build_renderer()

    @property
    def concealed(self) -> bool:
        return self._canvas.concealed

    @concealed.setter
    def concealed(self, concealed: bool) -> None:
        """Unlike `conceal`, this does not draw the position again, and so needs none."""
        self.secrets.setVisible(not concealed)
        self.figures.set_concealed(concealed)

    @property
    def square(self) -> float:
        return self.board.square if self.board else 0

    @property
    def is_wide(self) -> bool:
        """Of the renderer's own area, whether or not the figures stand in the scene."""
        return self._canvas.area.width() > _WIDE * self._canvas.area.height()

    @property
    def clickable(self) -> bool:
        return bool(self._game and type(self._game.renderer).click is not Renderer.click)

    @property
    def draggable(self) -> bool:
        return bool(self._game and type(self._game.renderer).drag_over is not Renderer.drag_over)

    def grids(self) -> list[AnimatedGrid]:
        """Those that can be seen."""
        return [] if self.concealed else [grid for each in self._renderers() for grid in each.contents.grids]

    def fit_pixels(self, pixels_per_unit: float) -> None:
        if pixels_per_unit != self._canvas.pixels_per_unit:
            self._canvas.pixels_per_unit = pixels_per_unit
            for each in self._renderers():
                for grid in each.contents.grids:
                    grid.fit_pixels()

    def hide_figures(self) -> None:
        """From now on show no figure, goal or points, only what comes next."""
        self.figures.keep_only_next()

    def show_figures_elsewhere(self, elsewhere: bool) -> None:
        """While a `FiguresView` has the figures, the scene is the board alone."""
        self._figures_elsewhere = elsewhere
        if not self._disposed:
            self._arrange_figures()

    def fit_view(self, wide: bool) -> None:
        """In a wide view, a Next that is the only figure stands beside the board, leaving it the height."""
        if wide != self._wide_view:
            self._wide_view = wide
            self._arrange_figures()

    def add_variant_overlays(self, only_help: bool = False) -> None:
        for id_ in self._options:
            with suppress(NotInstalled):
                plugin = self._registry.owner(variant := self._registry.variant(self._mode, id_))
                if variant.helps or not only_help:
                    overlay = self.add_overlay(plugin, partial(self._variant_overlay, plugin, id_))
                    self._help += [overlay] * variant.helps

    def remove_help(self) -> None:
        """The overlays of variants that show answers, for a game that is over."""
        while self._help:
            self.remove_overlay(self._help.pop())

    def add_overlay(self, plugin: str, build: Callable[[Stage], object]) -> StagedRenderer | None:
        """It first draws at the next `show` or `animate`. The result is for `remove_overlay`."""
        contents, overlay = StageContents(self._parts, plugin, is_overlay=True), None
        with self.faults.contain(plugin):
            built = build(self._stage_for(contents))
            overlay = built and expect(built, Renderer, "tenwise_overlay")  # type: ignore[type-abstract]
        if not isinstance(overlay, Renderer):
            contents.close()
            return None
        self._overlays.append(StagedRenderer(contents, overlay))
        if contents.room.isValid():
            self._canvas.area = self._canvas.area.united(contents.room)
            self._arrange_figures()
        return self._overlays[-1]

    def remove_overlay(self, overlay: StagedRenderer | None) -> None:
        """One that has failed, or is already gone, is ignored."""
        if overlay and overlay in self._overlays:
            self._dismiss(overlay)
            self.redrawn.emit()

    def show(self, state: Any) -> None:
        self.settle()
        self._draw(state, lambda renderer: renderer.show(state))

    def animate(self, before: Any, step: Step[Any]) -> None:
        if step.is_move:
            self.settle()
        self._draw(step.state, lambda renderer: renderer.animate(before, step), wait=step.is_move)

    def refused(self, action: str) -> None:
        """The rules have refused the player's action in the position that is shown."""
        if self._game and not self.concealed and self.state is not None:
            self._game.contents.guarded(self._game.renderer.refused)(self.state, action)
            self._reveal_overlays()

    def settle(self) -> None:
        """Jump to the end of all that is moving."""
        self.animator.finish()
        self.captions.remove_fading()
        self.animator.finish_flourishes()
        if self._figures_overdue:
            self._arrange_figures()
        self._reveal_overlays()

    def conceal(self, concealed: bool) -> None:
        """Hide, or bring back, everything that would let a paused player think."""
        if concealed != self.concealed:
            self.concealed = concealed
            self.show(self.state)

    def cell_at(self, point: QPointF) -> Cell | None:
        if not self.board or not self.board.rect().contains(point):
            return None
        inside = (point - QPointF(*self.board.origin)) / self.square
        return min(int(inside.y()), self.board.rows - 1), min(int(inside.x()), self.board.columns - 1)

    def hotspot_at(self, point: QPointF) -> str | None:
        """The action of the `Stage.hotspot` there, if any."""
        return next((action for rect, action in self._canvas.hotspots if rect.contains(point)), None)

    def action_for(self, cell: Cell) -> str | None:
        if self._game:
            with self.faults.contain(self._game.contents.plugin):
                action = self._game.renderer.click(self.state, cell)
                return None if action is None else expect(action, str, "click()")
        return None

    def action_for_drag(self, cells: Sequence[Cell], lifted: bool) -> str | None:
        if self._game:
            with self.faults.contain(self._game.contents.plugin):
                action = self._game.renderer.drag_over(self.state, cells, lifted)
                return None if action is None else expect(action, str, "drag_over()")
        return None

    def description(self) -> str:
        parts = []
        for contents, renderer in [] if self.concealed else self._renderers():
            with self.faults.contain(contents.plugin):
                parts.append(expect(renderer.describe(self.state), str, "describe()"))
        return " ".join(filter(None, parts))

    def board_description(self) -> BoardDescription:
        grids, figures = self.grids(), self.figures
        tiles = [pair for grid in grids if not grid.name for pair in grid.tiles.items()]
        previews = (
            [(tr("Next", context="heading: the number or piece that comes next"), figures.next)]
            if figures.next and not self.concealed
            else []
        )
        readouts = [readout.figure for each in self._renderers() for readout in each.contents.readouts]
        return BoardDescription(
            self.concealed,
            (self.board.rows, self.board.columns) if self.board else (0, 0),
            dict(sorted(tiles, key=lambda pair: prominence(pair[1]))),
            previews + [(grid.name, grid.tiles) for grid in grids if grid.name],
            [*figures.numbers, *readouts],
            figures.goal,
        )

    def dispose(self) -> None:
        if not self._disposed:
            self._disposed = True
            for each in self._renderers():
                self._dismiss(each)
            self.animator.cancel()
            self.deleteLater()

    def _stage_for(self, contents: StageContents) -> Stage:
        """The test kit puts a stricter one in its place."""
        return SceneStage(contents)

    def _renderers(self) -> list[StagedRenderer]:
        return [self._game, *self._overlays] if self._game else [*self._overlays]

    def _draw(self, state: Any, draw: Callable[[Renderer[Any]], None], wait: bool = False) -> None:
        self.state = state
        self.noted.emit("")
        self._canvas.hotspots.clear()
        if self._game:
            with self.figures.changing_together():
                self._game.contents.guarded(draw)(self._game.renderer)
        if self._game and self._game.contents.failed:
            # The game is intact, so give a fresh renderer the chance to show it.
            self._dismiss(self._game)
            self._build_renderer()
            if self._game:
                self._game.contents.guarded(self._game.renderer.show)(state)
        for overlay in list(self._overlays):
            self.animator.cancel(overlay.contents)
            if not self.concealed:
                # An overlay marks the new position, so it waits until the tiles have reached it.
                overlay.contents.set_visible(
                    overlay.contents.room.isValid() or not (wait and self.animator.busy)
                )
                overlay.contents.guarded(draw)(overlay.renderer)
            if overlay.contents.failed:
                self._dismiss(overlay)
        self.redrawn.emit()

    def _reveal_overlays(self) -> None:
        for overlay in self._overlays:
            overlay.contents.set_visible(True)

    def _come_to_rest(self) -> None:
        self._reveal_overlays()
        self.redrawn.emit()

    def _build_renderer(self) -> None:
        plugin = self._registry.owner(self._registry.mode(self._mode))
        contents = StageContents(self._parts, plugin, is_overlay=False)
        self.board = None
        self.figures.clear()
        working = {
            id_: each for id_, each in self._options.items() if id_ in self._registry.variants(self._mode)
        }
        try:
            renderer = self._registry.build(
                "tenwise_renderer", Renderer, self._mode, working, stage=self._stage_for(contents)
            )
            with self.faults.blame(contents.plugin):
                self._canvas.area = QRectF(0, 0, *(max(1, side) for side in renderer.size))
            self._game, self.board = StagedRenderer(contents, renderer), contents.board
        except PluginError:
            contents.close()
            if not working.keys() <= self._registry.variants(self._mode).keys():
                self._build_renderer()  # without the variant that has just failed
        self._arrange_figures()

    def _arrange_figures_soon(self) -> None:
        """While tiles move they wait a frame, so that the frame that answers the key has less to paint."""
        if not self.animator.busy or not self.animator.speed or self.concealed:
            self._arrange_figures()
        elif not self._figures_overdue:
            self._figures_overdue = True
            self.animator.later(self.figures, FRAME / 2, self._arrange_figures, lingers=True)

    def _arrange_figures(self) -> None:
        self._figures_overdue = False
        self.setSceneRect(self._scene_figures.arrange(not self._figures_elsewhere, self._wide_view))
        self.figures_changed.emit()

    def _variant_overlay(self, plugin: str, variant: str, stage: Stage) -> object:
        arguments = {"mode": self._mode, "variant": variant, "options": self._options, "stage": stage}
        return next(iter(self._registry.call("tenwise_overlay", [plugin], **arguments)), None)

    def _dismiss(self, staged: StagedRenderer) -> None:
        with self.faults.contain(staged.contents.plugin):
            staged.renderer.close()
        staged.contents.close()
        if staged is self._game:
            self._game = None
        else:
            self._overlays.remove(staged)
            if not self._disposed:
                self.figures.drop_goal_of(staged.contents)
