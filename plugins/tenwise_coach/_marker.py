"""How a move is shown, worded and carried out. Unlike a `Coach`, a marker is quick and needs no NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tenwise_coach._phrases import Words
from tenwise_qt.api import Cell
from tenwise_qt.api.tiles import Stage, TileGrid

S = TypeVar("S")
M = TypeVar("M")
Control = Literal["left", "right", "up", "down", "turn", "drop"]
"""An action that has an icon of the same name."""

_ON_TOP = 1000
_RING_RADIUS, _RING_WIDTH = 0.44, 0.06  # in squares
_NO_WORDS = Words()


class Marker(ABC, Generic[S, M]):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._board: TileGrid = stage.layer()
        self._marked: tuple[S, M, Words, bool] | None = None
        self._drawing = stage.draw(self._board.rect().adjusted(-16, -16, 16, 16), self._paint_marked)
        self._drawing.setZValue(_ON_TOP)  # or a caption could cover the mark

    def mark(self, state: S, move: M, words: Words = _NO_WORDS, *, advised: bool = True) -> None:
        """Mark a move, in the accent colour if it is `advised`, and ring the numbers that the words name."""
        self._marked = (state, move, words, advised)
        self._drawing.update()

    def unmark(self) -> None:
        if self._marked:
            self._marked = None
            self._drawing.update()

    @abstractmethod
    def question(self, state: S) -> object:
        """A value that stays equal for as long as the same move is being chosen; None between moves."""

    @abstractmethod
    def route(self, state: S, move: M) -> tuple[str, ...]:
        """The actions that make a move from here; none if it is out of reach."""

    @abstractmethod
    def delay(self, state: S, move: M, route: tuple[str, ...], pace: float) -> float:
        """The seconds to wait before a route's first action, when a move should take about `pace`."""

    @abstractmethod
    def sentence(self, move: M) -> str:
        """What to do. The coach's reason follows it, under the board."""

    @staticmethod
    @abstractmethod
    def spoken(move: M) -> str:
        """The move, for someone who cannot see its mark."""

    @staticmethod
    @abstractmethod
    def controls() -> Mapping[Control, str]:
        """The label of each action that needs a button in a second try."""

    @staticmethod
    def posed(state: S, move: M) -> S:
        """The position to draw in a still picture of a move."""
        return state

    @staticmethod
    @abstractmethod
    def loaded(data: Any) -> M:
        """A move that has been through JSON."""

    @staticmethod
    def square_of(cell: Cell, move: M) -> Cell:
        """Where a number that the words name is, while this move is marked."""
        return cell

    @abstractmethod
    def _paint(self, painter: QPainter, state: S, move: M, words: Words, colour: QColor) -> None: ...

    def _paint_marked(self, painter: QPainter) -> None:
        if not self._marked:
            return
        state, move, words, advised = self._marked
        colour = self._stage.theme.accent if advised else self._stage.theme.ink
        painter.save()
        self._paint(painter, state, move, words, colour)
        painter.restore()
        ringed: set[Cell] = set()
        for group in words.named:
            cells = {self.square_of(cell, move) for cell in group}
            for cell in cells - ringed:
                self._paint_ring(painter, cell, colour, dashed=bool(ringed))
            ringed |= cells

    def _paint_ring(self, painter: QPainter, cell: Cell, colour: QColor, dashed: bool) -> None:
        """A later sentence's rings are dashed. The edge in the paper's colour shows on any tile."""
        square = self._board.rect(cell)
        radius, width = _RING_RADIUS * square.width(), _RING_WIDTH * square.width()
        ring = QPen(colour, width, c=Qt.PenCapStyle.FlatCap)
        if dashed:
            ring.setDashPattern([2.4, 1.44])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(self._stage.theme.paper, 1.9 * width), ring):
            painter.setPen(pen)
            painter.drawEllipse(square.center(), radius, radius)
