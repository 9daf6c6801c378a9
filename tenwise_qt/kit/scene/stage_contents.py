"""What stands behind a `Stage`."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tenwise_qt.api import Skill
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.board.animated_grid import AnimatedGrid
from tenwise_qt.kit.board.canvas import Canvas, PluginItems
from tenwise_qt.kit.board.frame import frame_for
from tenwise_qt.kit.captions.lines import Captions
from tenwise_qt.kit.captions.marks import Mark
from tenwise_qt.kit.figures.readout import ReadoutItem
from tenwise_qt.kit.items import Drawing
from tenwise_qt.kit.worker import WorkQueue

_DRAWING_DEPTH = 50


class Outlets(NamedTuple):
    """How a renderer reaches beyond the scene."""

    sound: Callable[[str, int], object]
    announce: Callable[[str], object]
    note: Callable[[str], object]
    play: Callable[[str], object]


class SceneParts(NamedTuple):
    """What a scene gives to each of its stages."""

    canvas: Canvas
    captions: Captions
    outlets: Outlets
    records: Callable[[], Records | None]
    board: Callable[[], AnimatedGrid | None]
    keys: Callable[[str], Sequence[str]]
    skills: Callable[[], Mapping[str, Skill]]


class StageContents(PluginItems):
    """All that one renderer or overlay has made."""

    def __init__(self, scene: SceneParts, plugin: str, is_overlay: bool) -> None:
        super().__init__(scene.canvas, plugin)
        self.scene = scene
        self.is_overlay = is_overlay
        self.room = QRectF()
        """What an overlay has asked for beside the renderer's area."""
        self.board: AnimatedGrid | None = None
        self.grids: list[AnimatedGrid] = []
        self.readouts: list[ReadoutItem] = []
        self.marks: list[Mark] = []
        self._work_queues: list[WorkQueue] = []

    def add_grid(self, rows: int, columns: int, x: float, y: float, square: float, name: str) -> AnimatedGrid:
        self.grids.append(grid := AnimatedGrid(self, rows, columns, (x, y), square, name))
        if not name:
            self.board = self.board or grid
            self.add(frame_for(grid, self.canvas.theme), secret=False)
        return grid

    def add_layer(self) -> AnimatedGrid:
        board = self.scene.board() or self.board
        if board is None:
            raise ValueError("a layer needs a board: call grid() first")
        self.grids.append(AnimatedGrid(self, board.rows, board.columns, board.origin, board.square, ""))
        return self.grids[-1]

    def add_readout(self, label: str, rect: QRectF) -> ReadoutItem:
        self.readouts.append(readout := ReadoutItem(label, rect, self.canvas.theme))
        self.add(readout, secret=False)
        return readout

    def add_drawing(self, rect: QRectF, paint: Callable[[QPainter], object], secret: bool) -> Drawing:
        drawing: Drawing
        if self.is_overlay:
            self.marks.append(drawing := Mark(rect, self.guarded(paint), self.scene.captions.keep_clear_soon))
        else:
            drawing = Drawing(rect, self.guarded(paint))
        drawing.setZValue(_DRAWING_DEPTH)
        self.add(drawing, secret)
        return drawing

    def add_work_queue(self) -> WorkQueue:
        self._work_queues.append(WorkQueue(lambda call: self.guarded(call)()))
        return self._work_queues[-1]

    def close(self) -> None:
        for queue in self._work_queues:
            queue.close()
        for owner in (self, *self.grids):
            self.canvas.animator.cancel(owner)
        self.scene.captions.remove_of(self)
        super().close()
