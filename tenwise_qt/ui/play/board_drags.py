"""Tells a renderer that has `drag_over` of the squares that a drag crosses."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from tenwise_qt.api import Cell
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.ui.input.drag_path import DragPath


class BoardDrags:
    def __init__(self, view: SceneView, play: Callable[[str], object]) -> None:
        self._view, self._play = view, play
        self._path: DragPath | None = None

    def begin(self, point: QPointF) -> None:
        scene = self._view.board_scene
        if scene and scene.board and scene.cell_at(self._view.mapToScene(point.toPoint())):
            self._path = DragPath(scene.board.rows, scene.board.columns, self._in_squares(point))
            self._report(tuple(self._path.cells), lifted=False)

    def move(self, point: QPointF) -> None:
        for cells in self._path.extend_to(self._in_squares(point)) if self._path else []:
            self._report(cells, lifted=False)

    def end(self) -> None:
        if self._path:
            self._report(tuple(self._path.cells), lifted=True)
        self.cancel()

    def cancel(self) -> None:
        self._path = None

    def _report(self, cells: tuple[Cell, ...], lifted: bool) -> None:
        """An earlier square's action may have ended the game, and with it the drag."""
        scene = self._view.board_scene
        if self._path and scene and (action := scene.action_for_drag(cells, lifted)):
            self._play(action)

    def _in_squares(self, point: QPointF) -> QPointF:
        board = self._view.board_scene and self._view.board_scene.board
        if not board:
            return QPointF()
        return (self._view.mapToScene(point.toPoint()) - QPointF(*board.origin)) / board.square
