"""What one renderer or overlay may do in the scene."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, ParamSpec, get_args

import shiboken6
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from tenwise_qt.api import Status
from tenwise_qt.core.errors import PluginError
from tenwise_qt.kit.grid import TileGrid
from tenwise_qt.kit.items import Drawing, Readout
from tenwise_qt.kit.text import write
from tenwise_qt.kit.theme import Theme
from tenwise_qt.kit.tile import FACE, RADIUS, SIDE
from tenwise_qt.kit.worker import Worker

if TYPE_CHECKING:
    from tenwise_qt.kit.scene import BoardScene

P = ParamSpec("P")

Sound = Literal["slide", "join", "carry", "land", "clear", "level", "over"]

_FRAME_GAP = 7
_DRAWING_DEPTH = 50


class Stage:
    """Made by the host. Use it on the window's thread only."""

    def __init__(self, scene: BoardScene, plugin: str, overlay: bool) -> None:
        self._scene = scene
        self._plugin = plugin
        self._overlay = overlay
        self._items: set[QGraphicsItem] = set()
        self._grids: list[TileGrid] = []
        self._workers: list[Worker] = []
        self._visible = True
        self._failed = False
        self._closed = False

    @property
    def theme(self) -> Theme:
        return self._scene.theme

    @property
    def best_games(self) -> Sequence[Status] | None:
        """The games to beat, best first, without this one. None where nothing is ranked."""
        return self._scene.records and self._scene.records.games

    def best(self, figure: str = "score") -> int | None:
        """The best score, or the best of a record figure, without this game. None where nothing is ranked."""
        return self._scene.records.bests.get(figure, 0) if self._scene.records else None

    def grid(self, rows: int, columns: int, x: float, y: float, square: float, *, name: str = "") -> TileGrid:
        """A grid with its top left corner at (x, y).

        Without a `name` it is the board: framed, clickable, and a table for screen readers. With one,
        such as "Next", it is a bare group of tiles, read out under that name.
        """
        grid = TileGrid(self, rows, columns, QPointF(x, y), square, name)
        if not name:
            self._scene.board = self._scene.board or grid
            self._frame(grid)
        self._grids.append(grid)
        return grid

    def layer(self) -> TileGrid:
        """More tiles on the board's squares. Active ones lie over ghosts, and ghosts over the rest."""
        board = self._scene.board
        if board is None:
            raise ValueError("a layer needs a board: call grid() first")
        self._grids.append(TileGrid(self, board._rows, board._columns, board._origin, board._square, ""))
        return self._grids[-1]

    def readout(self, label: str, x: float, y: float, width: float = 140) -> Readout:
        readout = Readout(label, QRectF(x, y, width, 56), self.theme)
        self._add(readout._item, secret=False)
        self._scene.readouts.append(readout)
        return readout

    def draw(
        self, rect: QRectF, paint: Callable[[QPainter], object], *, secret: bool = True
    ) -> QGraphicsItem:
        """Paint anything inside `rect`. The item's `update()` repaints it. A pause hides it if `secret`."""
        item = Drawing(rect, self._guarded(paint))
        item.setZValue(_DRAWING_DEPTH)
        self._add(item, secret)
        return item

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
        """Within `draw`, write one line, shrunk to fit. `align` runs from 0 for left to 1 for right."""
        write(painter, rect, text, size, colour or self.theme.ink, bold, align)

    def later(self, seconds: float, then: Callable[[], object]) -> None:
        """Call `then` after real seconds, whatever the animation speed.

        A renderer's call comes sooner if a move or a pause does. An overlay's is dropped when the
        position changes, and so can pace `play`.
        """
        self._scene.animator.later(self, seconds, self._guarded(then), lingers=self._overlay)

    def worker(self) -> Worker:
        """For slow work, which ends when the renderer is closed."""
        self._workers.append(Worker(lambda call: self._guarded(call)()))
        return self._workers[-1]

    def sound(self, name: Sound, rise: int = 0) -> None:
        """Play a sound, `rise` notes up the scale."""
        if name not in get_args(Sound):
            raise ValueError(f"there is no sound {name!r}")
        if not self._scene.animator.hurrying:
            self._scene.sounded.emit(name, rise)

    def announce(self, text: str) -> None:
        """Say something briefly through a screen reader."""
        if not (self._closed or self._scene.concealed):
            self._scene.announced.emit(text)

    def note(self, text: str) -> None:
        """Show and announce a line under the board, until the position changes."""
        if not (self._closed or self._scene.concealed):
            self._scene.noted.emit(text)

    def play(self, action: str) -> None:
        """Send an action in the player's place. Only overlays may, and so only in practice."""
        if not self._overlay:
            raise ValueError("only an overlay may play")
        if not self._closed:
            self._scene.played.emit(action)

    def _frame(self, grid: TileGrid) -> None:
        outer = grid.rect().adjusted(-_FRAME_GAP, -_FRAME_GAP, _FRAME_GAP, _FRAME_GAP)
        scale, theme = grid._square / SIDE, self.theme

        def paint(painter: QPainter) -> None:
            painter.setPen(QPen(theme.muted if theme.dark else theme.ink, 2))
            painter.setBrush(theme.paper)
            painter.drawRoundedRect(outer, RADIUS * scale + _FRAME_GAP, RADIUS * scale + _FRAME_GAP)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme._slot)
            slot = QRectF(FACE.topLeft() * scale, FACE.size() * scale)
            for row in range(grid._rows):
                for column in range(grid._columns):
                    centre = grid.rect((row, column)).center()
                    painter.drawRoundedRect(slot.translated(centre), RADIUS * scale, RADIUS * scale)

        self._add(Drawing(outer.adjusted(-2, -2, 2, 2), paint), secret=False)

    def _add(self, item: QGraphicsItem, secret: bool) -> None:
        item.setParentItem(self._scene.secrets if secret else self._scene.furniture)
        item.setVisible(self._visible)
        self._items.add(item)

    def _remove(self, item: QGraphicsItem) -> None:
        self._items.discard(item)
        shiboken6.delete(item)

    def _set_visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            for item in self._items:
                item.setVisible(visible)

    def _close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker._close()
        for owner in (self, *self._grids):
            self._scene.animator.cancel(owner)
        self._scene.captions.remove_on(self)
        for item in list(self._items):
            self._remove(item)

    def _guarded(self, function: Callable[P, object]) -> Callable[P, None]:
        def call(*args: P.args, **kwargs: P.kwargs) -> None:
            if self._failed or self._closed:
                return
            try:
                with self._scene.faults.blame(self._plugin):
                    function(*args, **kwargs)
            except PluginError:
                self._failed = True

        return call
