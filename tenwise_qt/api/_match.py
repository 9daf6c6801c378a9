"""Matches: games that are played at once, on a page of a plugin's own."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from tenwise_qt.api._game import Outcome, Setup
from tenwise_qt.api._player import Player

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

MatchPhase = Literal["counting", "playing", "paused", "over"]


@dataclass(frozen=True)
class Seat:
    """One board of a match. With no `player` it is a guest's, and no plugin is told of its game."""

    setup: Setup
    player: Player | None = None
    _: KW_ONLY
    keys: Mapping[str, Sequence[str]] | None = None
    """Key names by action id, in place of those in Preferences."""
    automatic: bool = False
    """Only `LiveBoards.send` plays it, and it makes no sound."""


class LiveBoards(Protocol):
    """A match's boards on one page. They take their seats' keys, gestures and game controllers."""

    @property
    def widgets(self) -> Sequence[QWidget]:
        """One for each seat, for the page to lay out."""

    @property
    def phase(self) -> MatchPhase: ...

    def toggle_pause(self) -> None:
        """Hide and stop every board, or count down and go on. Turning away from the page pauses too."""

    def send(self, seat: int, action: str) -> None:
        """Play an action, which observers see as automatic. Nothing happens unless the match is playing."""

    def later(self, seconds: float, then: Callable[[], object]) -> None:
        """Call `then` after so many seconds of play, unless the match or the page has ended by then."""

    def end(self, outcome: Outcome) -> None:
        """Give this outcome to every game that has none."""

    def watch(self, refresh: Callable[[], object]) -> None:
        """Call `refresh` after each action on any board, and each change of phase."""

    def announce(self, text: str) -> None:
        """Speak through a screen reader, which otherwise follows only the first seat that a person plays."""
