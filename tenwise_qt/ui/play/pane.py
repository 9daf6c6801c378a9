"""One board on the screen. Play, replays and pictures all draw through it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Options, tr
from tenwise_qt.api.tiles import Stage
from tenwise_qt.core.host import Host
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.ui.play.board_table import BoardTable
from tenwise_qt.ui.play.reader import Reader
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.layouts import column


class Overlay(NamedTuple):
    plugin: str
    build: Callable[[Stage], object]


class BoardContent(NamedTuple):
    """All that is drawn, apart from the position."""

    mode: str
    options: Options
    records: Records | None = None
    overlays: Sequence[Overlay] = ()
    variant_overlays: bool = False
    figures: bool = True


class BoardPane(QWidget):
    noted = Signal(str)
    """A line to show beside the board, or "" to take it away."""
    scene_changed = Signal()

    def __init__(self, host: Host, appearance: Appearance) -> None:
        super().__init__()
        self._host, self._appearance = host, appearance
        self._content: BoardContent | None = None
        self.table: BoardTable | None = None
        self.view = SceneView()
        self.reader = Reader(self.view)
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self.reader.read.connect(self.noted)
        self.view.refitted.connect(self._fit_table)
        appearance.theme_changed.connect(self._draw_again)
        appearance.changed.connect(self._follow_speed)

    @property
    def scene(self) -> BoardScene | None:
        return self.view.board_scene

    def draw(self, content: BoardContent | None, state: Any = None, concealed: bool = False) -> None:
        """Show a position with new renderers, or with None nothing."""
        self._content = content
        self.reader.reset()
        self.noted.emit("")
        self.view.set_scene(scene := self._new_scene(content) if content else None)
        if content and scene:
            scene.state, scene.concealed = state, concealed
            self._connect(scene)
            if content.variant_overlays:
                scene.add_variant_overlays()
            for overlay in content.overlays:
                scene.add_overlay(*overlay)
            scene.show(state)
        self.scene_changed.emit()
        self._fit_table()

    def expose_to_screen_readers(self) -> None:
        self.table = self.table or BoardTable(self.view, self.reader)

    def _new_scene(self, content: BoardContent) -> BoardScene:
        registry, appearance = self._host.registry, self._appearance
        scene = BoardScene(
            self.view,
            registry,
            appearance.clock,
            appearance.theme,
            content.mode,
            content.options,
            content.records,
        )
        scene.animator.speed = appearance.preferences.animation_speed()
        if not content.figures:
            scene.hide_figures()
        self.view.setAccessibleName(tr("{game} board").format(game=registry.mode(content.mode).title))
        return scene

    def _connect(self, scene: BoardScene) -> None:
        scene.sounded.connect(self._appearance.sound)
        scene.announced.connect(self.reader.announce)
        scene.noted.connect(self.noted)
        scene.redrawn.connect(self._refresh_table)

    def _draw_again(self) -> None:
        if self.scene and self._content and self._content.mode in self._host.registry.modes:
            self.draw(self._content, self.scene.state, self.scene.concealed)

    def _follow_speed(self) -> None:
        if self.scene:
            self.scene.animator.speed = self._appearance.preferences.animation_speed()

    def _fit_table(self) -> None:
        if self.table:
            self.table.fit()

    def _refresh_table(self) -> None:
        if self.table:
            self.table.refresh()
