"""What one renderer or overlay may do in the scene."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from tenwise_qt.api._grid import TileGrid
from tenwise_qt.api._rules import Status
from tenwise_qt.api._skill import Skill
from tenwise_qt.api._theme import Theme
from tenwise_qt.api._tile import Tiles
from tenwise_qt.api._worker import Worker

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QColor, QPainter
    from PySide6.QtWidgets import QGraphicsItem

Sound = Literal["slide", "join", "carry", "land", "clear", "level", "over", "blocked", "warning"]


class Readout(Protocol):
    """A label over a figure, 56 units tall. Screen readers can read it."""

    def set(self, value: int | str, *, strong: bool = False) -> None:
        """Show a value, in the accent colour if `strong`."""


class Stage(Protocol):
    """Made by the host. Use it on the window's thread only."""

    @property
    def theme(self) -> Theme: ...

    @property
    def animated(self) -> bool:
        """False when the player has switched motion off."""

    def skills(self) -> Mapping[str, Skill]:
        """Every plugin's skills by id, in their order."""

    def keys(self, action: str) -> Sequence[str]:
        """The player's own keys for an action, by Qt's names. Only a game in play has any."""

    @property
    def best_games(self) -> Sequence[Status] | None:
        """The games to beat, best first, without this one. None where nothing is ranked."""

    def best(self, figure: str = "score") -> int | None:
        """The best score, or the best of a record figure, without this game. None where nothing is ranked."""

    def grid(self, rows: int, columns: int, x: float, y: float, square: float, *, name: str = "") -> TileGrid:
        """A grid with its top left corner at (x, y).

        Without a `name` it is the board: framed, clickable, and a table for screen readers. With one,
        such as "Next", it is a bare group of tiles, read out under that name.
        """

    def layer(self) -> TileGrid:
        """More tiles on the board's squares. Active ones lie over ghosts, and ghosts over the rest."""

    def make_room(self, rect: QRectF) -> None:
        """Widen the scene to hold `rect`, as an overlay is being made. It then stays in view during moves."""

    def show_figure(self, label: str, value: int | str, *, note: str = "", strong: bool = False) -> None:
        """Show a figure wherever the window has room, or change the one with this label.

        The first is the main one.
        """

    def show_next(self, tiles: Tiles) -> None:
        """Show what comes next, with the figures. A pause hides it."""

    def show_goal(self, title: str, progress: float, note: str = "") -> None:
        """Show what to aim for, with a bar that `progress` fills from 0 to 1."""

    def show_ranking(self, label: str, rows: Sequence[tuple[int, str]], current: int | None = None) -> None:
        """List scores with a remark each, where there is room. Row number `current` is marked."""

    def readout(self, label: str, x: float, y: float, width: float = 140) -> Readout: ...

    def draw(
        self, rect: QRectF, paint: Callable[[QPainter], object], *, secret: bool = True
    ) -> QGraphicsItem:
        """Paint anything inside `rect`. The item's `update()` repaints it. A pause hides it if `secret`."""

    def hotspot(self, rect: QRectF, action: str) -> None:
        """Until the position changes, a click or tap in `rect` is the player's own press of `action`."""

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

    def later(self, seconds: float, then: Callable[[], object]) -> None:
        """Call `then` after real seconds, whatever the animation speed.

        A renderer's call comes sooner if a move or a pause does. An overlay's is dropped when the
        position changes, and so can pace `play`.
        """

    def worker(self) -> Worker:
        """For slow work, which ends when the renderer is closed."""

    def sound(self, name: Sound, rise: int = 0) -> None:
        """Play a sound, `rise` notes up the scale."""

    def announce(self, text: str) -> None:
        """Say something briefly through a screen reader."""

    def note(self, text: str) -> None:
        """Show and announce a line under the board, until the position changes."""

    def play(self, action: str) -> None:
        """Send an action in the player's place. Only overlays may, and so only in practice."""
