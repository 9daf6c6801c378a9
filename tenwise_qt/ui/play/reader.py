"""Reads the board aloud through a screen reader, without making a move.

Translators: spoken by a screen reader.
"""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPen
from PySide6.QtWidgets import QGraphicsRectItem

from tenwise_qt.api import Cell, tr, tr_n
from tenwise_qt.kit.scene.description import BoardDescription
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.kit.tiles.painting import spoken

_CURSOR_DEPTH = 90


class Reader(QObject):
    spoke = Signal(str)
    read = Signal(str)
    """What the player asked to have read, which is shown as well."""

    def __init__(self, view: SceneView) -> None:
        super().__init__(view)
        self.cursor: Cell = (0, 0)
        self.silent = False
        """Of several boards, only one is spoken."""
        self._view = view
        self._marker: QGraphicsRectItem | None = None

    @property
    def shows_cursor(self) -> bool:
        return self._marker is not None

    def reset(self) -> None:
        self.cursor, self._marker = (0, 0), None

    def announce(self, text: str) -> None:
        if text and not self.silent:
            self.spoke.emit(text)
            if QAccessible.isActive():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))

    def shape(self) -> tuple[int, int]:
        return self._board().shape

    def square(self, cell: Cell) -> str:
        return _square(self._board(), cell)

    def squares(self) -> dict[Cell, str]:
        board = self._board()
        rows, columns = board.shape
        return {(r, c): _square(board, (r, c)) for r in range(rows) for c in range(columns)}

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
        board, parts = self._board(), []
        for name, tiles in board.previews:
            rows: dict[int, list[str]] = {}
            for (row, _), tile in sorted(tiles.items()):
                rows.setdefault(row, []).append(str(tile.value))
            # Translators: joins digits that stand one above another. Keep the spaces.
            parts.append(f"{name}: " + tr(" over ").join(", ".join(row) for row in rows.values()))
        self._tell(
            "; ".join(parts)
            or (tr("hidden", context="squares while paused") if board.concealed else tr("Nothing comes next"))
        )

    def read_score(self) -> None:
        board = self._board()
        parts = [(f"{figure.label}: {figure.text}", figure.note) for figure in board.figures]
        parts += [(board.goal.title, board.goal.note)] if board.goal else []
        self._tell("; ".join(", ".join(filter(None, part)) for part in parts) or tr("No score is kept here"))

    def read_position(self) -> None:
        rows, columns = self.shape()
        described = self._view.board_scene.description() if self._view.board_scene else ""
        lines = (_listed([self.square((row, column)) for column in range(columns)]) for row in range(rows))
        self._tell(described or "; ".join(lines))

    def _board(self) -> BoardDescription:
        return self._view.board_scene.board_description() if self._view.board_scene else BoardDescription()

    def _tell(self, text: str) -> None:
        self.read.emit(text)
        self.announce(text)


def _square(board: BoardDescription, cell: Cell) -> str:
    if board.concealed:
        return tr("hidden", context="squares while paused")
    return spoken(board.squares[cell]) if cell in board.squares else tr("empty", context="square or column")


def _listed(squares: list[str]) -> str:
    """With runs of empty squares counted, since hearing each one is slow."""
    parts, run = [], 0
    for square in [*squares, ""]:
        if square == tr("empty", context="square or column"):
            run += 1
            continue
        if run:
            parts.append(
                tr_n("{n} empty", "{n} empty", run) if run > 1 else tr("empty", context="square or column")
            )
        parts.append(square)
        run = 0
    return ", ".join(parts[:-1])
