"""The API's `Stage`, for one renderer or overlay."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from tenwise_qt.api import Skill, Status
from tenwise_qt.api._stage import Sound
from tenwise_qt.api._tile import Tiles
from tenwise_qt.api.tiles import Readout, Stage, Theme, Worker
from tenwise_qt.kit.figures.readout import SceneReadout, figure_text
from tenwise_qt.kit.figures.values import Figure, Goal, Ranking
from tenwise_qt.kit.scene.grid import SceneGrid
from tenwise_qt.kit.scene.stage_contents import StageContents
from tenwise_qt.kit.text import write
from tenwise_qt.kit.tiles.painting import tiles_by_cell
from tenwise_qt.kit.worker import QueueWorker


class SceneStage(Stage):
    def __init__(self, contents: StageContents) -> None:
        self._contents = contents
        self._scene = contents.scene
        self._canvas = contents.canvas

    @property
    def theme(self) -> Theme:
        return self._canvas.theme

    @property
    def animated(self) -> bool:
        return bool(self._canvas.animator.speed)

    def skills(self) -> Mapping[str, Skill]:
        return self._scene.skills()

    def keys(self, action: str) -> Sequence[str]:
        return self._scene.keys(action)

    @property
    def best_games(self) -> Sequence[Status] | None:
        records = self._scene.records()
        return records and records.games

    def best(self, figure: str = "score") -> int | None:
        records = self._scene.records()
        return records.bests.get(figure, 0) if records else None

    def grid(
        self, rows: int, columns: int, x: float, y: float, square: float, *, name: str = ""
    ) -> SceneGrid:
        return SceneGrid(self._contents.add_grid(rows, columns, x, y, square, name), self._scene.captions)

    def layer(self) -> SceneGrid:
        return SceneGrid(self._contents.add_layer(), self._scene.captions)

    def make_room(self, rect: QRectF) -> None:
        self._contents.room = self._contents.room.united(rect)

    def show_figure(self, label: str, value: int | str, *, note: str = "", strong: bool = False) -> None:
        self._canvas.figures.set_number(Figure(str(label), figure_text(value), str(note), bool(strong)))

    def show_next(self, tiles: Tiles) -> None:
        self._canvas.figures.set_next(tiles_by_cell(tiles))

    def show_goal(self, title: str, progress: float, note: str = "") -> None:
        goal = Goal(str(title), min(1.0, max(0.0, progress)), str(note))
        self._canvas.figures.set_goal(goal, self._contents if self._contents.is_overlay else None)

    def show_ranking(self, label: str, rows: Sequence[tuple[int, str]], current: int | None = None) -> None:
        lines = tuple((figure_text(score), str(remark)) for score, remark in rows)
        self._canvas.figures.set_ranking(Ranking(str(label), lines, current))

    def readout(self, label: str, x: float, y: float, width: float = 140) -> Readout:
        return SceneReadout(self._contents.add_readout(label, QRectF(x, y, width, 56)))

    def draw(
        self, rect: QRectF, paint: Callable[[QPainter], object], *, secret: bool = True
    ) -> QGraphicsItem:
        return self._contents.add_drawing(rect, paint, secret)

    def hotspot(self, rect: QRectF, action: str) -> None:
        self._canvas.hotspots.append((QRectF(rect), str(action)))

    def write(
        self,
        painter: QPainter,
        rect: QRectF,
        text: str,
        size: float = 16,
        *,
        colour: QColor | None = None,
        bold: bool = False,
        align: float = 0.0,
    ) -> None:
        write(painter, rect, text, size, colour or self.theme.ink, bold, align)

    def later(self, seconds: float, then: Callable[[], object]) -> None:
        self._canvas.animator.later(
            self._contents, seconds, self._contents.guarded(then), lingers=self._contents.is_overlay
        )

    def worker(self) -> Worker:
        return QueueWorker(self._contents.add_work_queue())

    def sound(self, name: Sound, rise: int = 0) -> None:
        if name not in get_args(Sound):
            raise ValueError(f"there is no sound {name!r}")
        if not self._canvas.animator.hurrying:
            self._scene.outlets.sound(name, rise)

    def announce(self, text: str) -> None:
        if not (self._contents.closed or self._canvas.concealed):
            self._scene.outlets.announce(text)

    def note(self, text: str) -> None:
        if not (self._contents.closed or self._canvas.concealed):
            self._scene.outlets.note(text)

    def play(self, action: str) -> None:
        if not self._contents.is_overlay:
            raise ValueError("only an overlay may play")
        if not self._contents.closed:
            self._scene.outlets.play(action)
