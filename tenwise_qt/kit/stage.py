"""What one renderer or overlay may do in the scene."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from tenwise_qt.api import Status
from tenwise_qt.kit.figures import Figure, Goal, Ranking
from tenwise_qt.kit.grid import TileGrid
from tenwise_qt.kit.readout import Readout, figure_text
from tenwise_qt.kit.stage_contents import StageContents
from tenwise_qt.kit.text import write
from tenwise_qt.kit.theme import Theme
from tenwise_qt.kit.tile import Tiles, tiles_by_cell

if TYPE_CHECKING:
    from tenwise_qt.kit.worker import Worker

Sound = Literal["slide", "join", "carry", "land", "clear", "level", "over", "blocked", "warning"]


class Stage:
    """Made by the host. Use it on the window's thread only."""

    def __init__(self, contents: StageContents) -> None:
        self._contents = contents
        self._scene = contents.scene
        self._canvas = contents.canvas

    @property
    def theme(self) -> Theme:
        return self._canvas.theme

    @property
    def animated(self) -> bool:
        """False when the player has switched motion off."""
        return bool(self._canvas.animator.speed)

    def keys(self, action: str) -> Sequence[str]:
        """The player's own keys for an action, by Qt's names. Only a game in play has any."""
        return self._scene.keys(action)

    @property
    def best_games(self) -> Sequence[Status] | None:
        """The games to beat, best first, without this one. None where nothing is ranked."""
        records = self._scene.records()
        return records and records.games

    def best(self, figure: str = "score") -> int | None:
        """The best score, or the best of a record figure, without this game. None where nothing is ranked."""
        records = self._scene.records()
        return records.bests.get(figure, 0) if records else None

    def grid(self, rows: int, columns: int, x: float, y: float, square: float, *, name: str = "") -> TileGrid:
        """A grid with its top left corner at (x, y).

        Without a `name` it is the board: framed, clickable, and a table for screen readers. With one,
        such as "Next", it is a bare group of tiles, read out under that name.
        """
        return TileGrid(self._contents.add_grid(rows, columns, x, y, square, name), self._scene.captions)

    def layer(self) -> TileGrid:
        """More tiles on the board's squares. Active ones lie over ghosts, and ghosts over the rest."""
        return TileGrid(self._contents.add_layer(), self._scene.captions)

    def make_room(self, rect: QRectF) -> None:
        """Widen the scene to hold `rect`, as an overlay is being made. It then stays in view during moves."""
        self._contents.room = self._contents.room.united(rect)

    def show_figure(self, label: str, value: int | str, *, note: str = "", strong: bool = False) -> None:
        """Show a figure wherever the window has room, or change the one with this label.

        The first is the main one.
        """
        self._canvas.figures.set_number(Figure(str(label), figure_text(value), str(note), bool(strong)))

    def show_next(self, tiles: Tiles) -> None:
        """Show what comes next, with the figures. A pause hides it."""
        self._canvas.figures.set_next(tiles_by_cell(tiles))

    def show_goal(self, title: str, progress: float, note: str = "") -> None:
        """Show what to aim for, with a bar that `progress` fills from 0 to 1."""
        goal = Goal(str(title), min(1.0, max(0.0, progress)), str(note))
        self._canvas.figures.set_goal(goal, self._contents if self._contents.is_overlay else None)

    def show_ranking(self, label: str, rows: Sequence[tuple[int, str]], current: int | None = None) -> None:
        """List scores with a remark each, where there is room. Row number `current` is marked."""
        lines = tuple((figure_text(score), str(remark)) for score, remark in rows)
        self._canvas.figures.set_ranking(Ranking(str(label), lines, current))

    def readout(self, label: str, x: float, y: float, width: float = 140) -> Readout:
        return Readout(self._contents.add_readout(label, QRectF(x, y, width, 56)))

    def draw(
        self, rect: QRectF, paint: Callable[[QPainter], object], *, secret: bool = True
    ) -> QGraphicsItem:
        """Paint anything inside `rect`. The item's `update()` repaints it. A pause hides it if `secret`."""
        return self._contents.add_drawing(rect, paint, secret)

    def hotspot(self, rect: QRectF, action: str) -> None:
        """Until the position changes, a click or tap in `rect` is the player's own press of `action`."""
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
        """Within `draw`, write one line, shrunk to fit. `align` runs from 0 for left to 1 for right."""
        write(painter, rect, text, size, colour or self.theme.ink, bold, align)

    def later(self, seconds: float, then: Callable[[], object]) -> None:
        """Call `then` after real seconds, whatever the animation speed.

        A renderer's call comes sooner if a move or a pause does. An overlay's is dropped when the
        position changes, and so can pace `play`.
        """
        self._canvas.animator.later(
            self._contents, seconds, self._contents.guarded(then), lingers=self._contents.is_overlay
        )

    def worker(self) -> Worker:
        """For slow work, which ends when the renderer is closed."""
        from tenwise_qt.kit.worker import Worker

        return Worker(self._contents.add_work_queue())

    def sound(self, name: Sound, rise: int = 0) -> None:
        """Play a sound, `rise` notes up the scale."""
        if name not in get_args(Sound):
            raise ValueError(f"there is no sound {name!r}")
        if not self._canvas.animator.hurrying:
            self._scene.outlets.sound(name, rise)

    def announce(self, text: str) -> None:
        """Say something briefly through a screen reader."""
        if not (self._contents.closed or self._canvas.concealed):
            self._scene.outlets.announce(text)

    def note(self, text: str) -> None:
        """Show and announce a line under the board, until the position changes."""
        if not (self._contents.closed or self._canvas.concealed):
            self._scene.outlets.note(text)

    def play(self, action: str) -> None:
        """Send an action in the player's place. Only overlays may, and so only in practice."""
        if not self._contents.is_overlay:
            raise ValueError("only an overlay may play")
        if not self._contents.closed:
            self._scene.outlets.play(action)
