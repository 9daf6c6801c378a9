"""The API's `Window`, for one plugin."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import GameRecord, Options, Player
from tenwise_qt.api.tiles import Renderer, Stage, Theme
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.kit.view import SceneView
from tenwise_qt.kit.worker import Worker, worker_for
from tenwise_qt.ui.window import MainWindow


class PluginWindow(PluginApp):
    def __init__(self, window: MainWindow, plugin: str) -> None:
        super().__init__(window.host, plugin)
        self._window = window

    @property
    def player(self) -> Player:
        return self._window.desk.player_for(self._plugin)

    @property
    def theme(self) -> Theme:
        return self._window.theme

    def show_page(self, title: str, build: Callable[[], QWidget]) -> None:
        def guarded() -> QWidget | None:
            with self._host.faults.contain(self._plugin):
                return expect(build(), QWidget, "show_page()")
            return None

        self._window.show_page(title, guarded)

    def worker(self, owner: QWidget) -> Worker:
        return worker_for(owner, self._host.faults, self._plugin)

    def practise(self, game: GameRecord | str, variants: Options, *, keep_chosen: bool = False) -> None:
        desk, mode = self._window.desk, game if isinstance(game, str) else game.mode
        self._host.registry.mode(mode)
        if keep_chosen:
            declared = self._host.registry.variants(mode)
            variants = {id_: {} for id_ in desk.choices.ticked(mode) if not declared[id_].helps} | dict(
                variants
            )
        self._window.play.interrupt()
        if isinstance(game, str):
            desk.start_practice(mode, variants)
        else:
            desk.practise(GameRecord(mode, game.seed, game.actions, desk.choices.options(mode, variants)))
        self._window.show_game(mode)

    def picture(
        self, mode: str, state: Any, overlay: Callable[[Stage], Renderer[Any]] | None = None
    ) -> QWidget:
        view = SceneView()
        view.setFocusPolicy(view.focusPolicy().NoFocus)
        scene = self._window.make_scene(view, mode, {})
        view.set_scene(scene)
        if overlay:
            scene.add_overlay(self._plugin, overlay)
        scene.show(state)
        return view
