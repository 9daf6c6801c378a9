"""What a game's lesson consists of. Loads no Qt."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from tenwise_qt.api import Cell, Rules, Step

S = TypeVar("S")

Sum = tuple[int | str, ...]
"""Numbers with signs between them, such as (7, "+", 3, "=", 10)."""

APART = "apart"
"""The sign between two numbers that do not join."""
THEN = "then"
"""The sign between two links of a chain."""


class Verdict(Enum):
    OPEN = auto()
    RIGHT = auto()
    WRONG = auto()


class Cue(NamedTuple):
    """The action to make now. A finger shows it by going from `start` to `end`, or by tapping there."""

    action: str
    icon: Literal["left", "right", "up", "down", "turn", "drop"]
    start: Cell
    end: Cell
    spoken: str
    """With a place for the {key}."""


class Course(ABC, Generic[S]):
    """A game's positions, in order.

    Their states are the game's own, so that its renderer draws them. Nothing is dealt by chance, which
    leaves a state's `seed` free to number the position.
    """

    sums: Sequence[Sum]
    """What each position is about."""

    def number(self, state: Any) -> int:
        return min(int(state.seed), len(self.sums) - 1)

    def is_done(self, state: Any) -> bool:
        return bool(state.seed >= len(self.sums))

    @abstractmethod
    def opening(self, number: int) -> S: ...

    @abstractmethod
    def play(self, rules: Rules[S], state: S, action: str) -> Step[S] | None:
        """An action of the player's in an open position."""

    @abstractmethod
    def verdict(self, state: S) -> Verdict: ...

    @abstractmethod
    def cue(self, state: S) -> Cue:
        """For an open position."""

    @abstractmethod
    def spoken(self, number: int) -> str:
        """A position's idea in words, for a screen reader."""

    def events_between(self, before: S, after: S) -> tuple[object, ...]:
        """What lets the game's renderer glide to another position."""
        return ()

    def kept_apart(self, state: S) -> list[Cell]:
        """Two squares whose numbers have met and, as the position was to show, have not joined."""
        return []

    def aim(self, state: S) -> dict[Cell, int]:
        """Squares to bring numbers to."""
        return {}
