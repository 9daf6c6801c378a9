"""Reads the board aloud through a screen reader, without making a move."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QGraphicsRectItem

from tenwise_qt.api import Cell, tr
from tenwise_qt.kit.tile import spoken
from tenwise_qt.kit.view import SceneView

_CURSOR_DEPTH = 90


class Reader(QObject):
    spoke = Signal(str)
    read = Signal(str)
    """What the player asked to have read, which is shown as well."""

    def __init__(self, view: SceneView) -> None:
        super().__init__(view)
        self.cursor: Cell = (0, 0)
        self._view = view
        self._marker: QGraphicsRectItem | None = None

    def reset(self) -> None:
        self.cursor, self._marker = (0, 0), None

    def announce(self, text: str) -> None:
        if text:
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to build at launch

            self.spoke.emit(text)
            if QAccessible.isActive():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))

    def shape(self) -> tuple[int, int]:
        board = self._view.board_scene.board if self._view.board_scene else None
        return (board._rows, board._columns) if board else (0, 0)

    def square(self, cell: Cell) -> str:
        scene = self._view.board_scene
        if not scene or scene.concealed:
            return tr("hidden")
        tiles = [grid._tiles[cell] for grid in scene.grids() if not grid._name and cell in grid._tiles]
        top = max(
            tiles, key=lambda t: (t.look == "active", t.look == "ghost", t.light != "off"), default=None
        )
        return spoken(top) if top else tr("empty")

    def move_cursor(self, by: Cell) -> None:
        scene, (rows, columns) = self._view.board_scene, self.shape()
        if not (scene and scene.board):
            return
        if self._marker is None:
            self._marker = QGraphicsRectItem(scene.secrets)
            self._marker.setPen(QPen(scene.theme.ink, 3, Qt.PenStyle.DotLine))
            self._marker.setZValue(_CURSOR_DEPTH)
        else:
            row, column = self.cursor[0] + by[0], self.cursor[1] + by[1]
            self.cursor = (min(max(row, 0), rows - 1), min(max(column, 0), columns - 1))
        self._marker.setRect(scene.board.rect(self.cursor))
        text = tr("{square}, row {row}, column {column}")
        self._tell(
            text.format(square=self.square(self.cursor), row=self.cursor[0] + 1, column=self.cursor[1] + 1)
        )

    def read_row(self) -> None:
        squares = [self.square((self.cursor[0], column)) for column in range(self.shape()[1])]
        self._tell(tr("Row {n}: {squares}").format(n=self.cursor[0] + 1, squares=_listed(squares)))

    def read_column(self) -> None:
        squares = [self.square((row, self.cursor[1])) for row in range(self.shape()[0])]
        self._tell(tr("Column {n}: {squares}").format(n=self.cursor[1] + 1, squares=_listed(squares)))

    def read_next(self) -> None:
        parts = []
        for grid in self._view.board_scene.grids() if self._view.board_scene else []:
            if grid._name:
                tiles = sorted(grid._tiles.items())
                rows = [[str(tile.value) for (row, _), tile in tiles if row == r] for r in range(grid._rows)]
                parts.append(f"{grid._name}: " + tr(" over ").join(", ".join(row) for row in rows if row))
        self._tell("; ".join(parts) or tr("hidden"))

    def read_score(self) -> None:
        readouts = self._view.board_scene.readouts if self._view.board_scene else []
        self._tell("; ".join(f"{readout._label}: {readout._text}" for readout in readouts))

    def read_position(self) -> None:
        rows, columns = self.shape()
        described = self._view.board_scene.description() if self._view.board_scene else ""
        lines = (_listed([self.square((row, column)) for column in range(columns)]) for row in range(rows))
        self._tell(described or "; ".join(lines))

    def _tell(self, text: str) -> None:
        self.read.emit(text)
        self.announce(text)


def _listed(squares: list[str]) -> str:
    """With runs of empty squares counted, since hearing each one is slow."""
    parts, run = [], 0
    for square in [*squares, ""]:
        if square == tr("empty"):
            run += 1
            continue
        if run:
            parts.append(tr("{n} empty").format(n=run) if run > 1 else tr("empty"))
        parts.append(square)
        run = 0
    return ", ".join(parts[:-1])
