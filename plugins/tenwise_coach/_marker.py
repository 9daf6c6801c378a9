"""How a move is shown, worded and carried out. Unlike a `Coach`, a marker is quick and needs no NumPy."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from PySide6.QtGui import QPainter

from tenwise_qt.api.tiles import Stage, TileGrid

S = TypeVar("S")
M = TypeVar("M")

_ON_TOP = 1000


class Marker(ABC, Generic[S, M]):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._board: TileGrid = stage.layer()
        self._marked: tuple[S, M, bool] | None = None
        self._drawing = stage.draw(self._board.rect().adjusted(-16, -16, 16, 16), self._paint_marked)
        self._drawing.setZValue(_ON_TOP)  # or a caption could cover the mark

    def mark(self, state: S, move: M, *, advised: bool = True) -> None:
        """Mark a move on the board. One that is not `advised` is drawn hollow."""
        self._marked = (state, move, advised)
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
    def posed(state: S, move: M) -> S:
        """The position to draw in a still picture of a move."""
        return state

    @abstractmethod
    def _paint(self, painter: QPainter, state: S, move: M, advised: bool) -> None: ...

    def _paint_marked(self, painter: QPainter) -> None:
        if self._marked:
            self._paint(painter, *self._marked)
