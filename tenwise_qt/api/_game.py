"""A game in play, as plugins see it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Protocol

from tenwise_qt.api._mode import Feat
from tenwise_qt.api._player import Player
from tenwise_qt.api._rules import GameRecord, Options, Status, Step

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

Outcome = Literal["won", "lost", "ended", "given-up"]


@dataclass(frozen=True)
class Setup:
    """All that a game starts from.

    With no `seed` it gets a fresh one. Settings left out of `options` keep the player's choices.
    `start` is any JSON data for the way's own use, and `actions` are played before the player takes over.
    """

    mode: str
    seed: int | None = None
    _: KW_ONLY
    options: Options = field(default_factory=dict)
    start: Any = None
    actions: tuple[str, ...] = ()


class Game(Protocol):
    """A game that the host holds, as one plugin sees it. It is always up to date, and cannot be played."""

    @property
    def way(self) -> str: ...

    @property
    def setup(self) -> Setup:
        """With its seed and all of its settings filled in."""

    @property
    def player(self) -> Player: ...

    @property
    def state(self) -> Any: ...

    @property
    def status(self) -> Status: ...

    @property
    def moves(self) -> int: ...

    @property
    def seconds(self) -> float:
        """Time in play, without pauses and time away."""

    @property
    def helped(self) -> bool:
        """It has had a hint, or a variant that helps."""

    @property
    def outcome(self) -> Outcome | None:
        """None while it is under way."""

    @property
    def feats(self) -> Sequence[Feat]:
        """Those of its mode. A `measure` that fails gives 0, and is the fault of the mode's plugin."""

    def record(self) -> GameRecord: ...

    def note(self, text: str) -> None:
        """Keep a line beside the board, from when the action or undo in hand is done. "" removes it."""

    def watch(self, widget: QWidget, refresh: Callable[[], object]) -> None:
        """Call `refresh` after each move, undo, hint and end, for as long as the widget lasts."""


@dataclass(frozen=True)
class Turn:
    """One action in live play, as observers see it. Replays are not observed."""

    _: KW_ONLY
    before: Any
    action: str
    step: Step[Any]
    seconds: float
    """Since the action before, leaving out pauses and time away from the board."""
    helped: bool
    """A variant that `helps` was on during this move."""
    automatic: bool
    """An overlay sent the action."""
    repeated: bool
    """The game had been this far before, and was undone."""
    way: str = ""
    """The id of the game's way."""
    known_deal: bool = False
    """The player had met this game's deal before it began, or its way is `rehearsed`."""
    by_timer: bool = False
    """The game's own timer sent the action."""
    options: Options = field(default_factory=dict)
    """The game's variants, with their settings."""
