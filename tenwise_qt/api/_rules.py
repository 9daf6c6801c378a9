"""The pure half of a game: state + action -> new state + events."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from tenwise_qt.base.dice import Dice

S = TypeVar("S")
T_co = TypeVar("T_co", covariant=True)

Cell: TypeAlias = tuple[int, int]
"""(row, column), counted from the top left."""

Grid: TypeAlias = tuple[tuple[int, ...], ...]
"""Rows of numbers, top row first, with 0 for an empty square."""

Options: TypeAlias = Mapping[str, Mapping[str, Any]]
"""The settings of each practice variant that is on, by variant id. Empty in a scored game."""


@dataclass(frozen=True)
class Step(Generic[S]):
    """What an action did.

    A *move* is what players count, what is saved at once and what Undo takes back. Steering within
    a move sets `is_move=False`. Every step restarts the game's timer unless `keeps_timer` is set.
    """

    state: S
    events: tuple[object, ...] = ()
    _: KW_ONLY
    is_move: bool = True
    keeps_timer: bool = False


@dataclass(frozen=True)
class Status:
    """How a game stands. `figures` has a value for each `Figure` of the mode."""

    score: int
    over: bool
    figures: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Timer:
    """Asks the host to send `action` after `seconds` of unpaused play."""

    seconds: float
    action: str


@dataclass(frozen=True)
class GameRecord:
    """A whole game: applying `actions` to `rules.start(seed)` gives every position in it."""

    mode: str
    seed: int
    actions: tuple[str, ...] = ()
    options: Options = field(default_factory=dict)


class SpawnPolicy(ABC, Generic[T_co]):
    """Decides what a game deals."""

    @abstractmethod
    def deal(self, dice: Dice, turn: int) -> T_co:
        """The thing dealt for a turn. All chance must come from `dice`."""


class Rules(ABC, Generic[S]):
    """A game's rules. States are immutable values that compare with `==`."""

    undo_limit: int = 0
    redo_limit: int = 0

    @abstractmethod
    def start(self, seed: int) -> S:
        """The opening position."""

    @abstractmethod
    def apply(self, state: S, action: str) -> Step[S] | None:
        """The result of an action, or None if it is unknown or changes nothing."""

    @abstractmethod
    def status(self, state: S) -> Status:
        """The score, and whether the game is over."""

    def timer(self, state: S) -> Timer | None:
        """What happens if the player waits. Asked only in a `timed` mode."""
        return None

    def dump(self, state: S) -> Any:
        """The state as JSON data. Optional: without it a game resumes by replaying its actions."""
        return None

    def load(self, data: Any) -> S:
        """The state that `dump` described."""
        raise NotImplementedError("rules that define dump() must define load() too")


class RulesWrapper(Rules[S]):
    """Rules that act as `inner` does. A variant overrides the part that it changes."""

    def __init__(self, inner: Rules[S]) -> None:
        self.inner = inner
        self.undo_limit = inner.undo_limit
        self.redo_limit = inner.redo_limit

    def start(self, seed: int) -> S:
        return self.inner.start(seed)

    def apply(self, state: S, action: str) -> Step[S] | None:
        return self.inner.apply(state, action)

    def status(self, state: S) -> Status:
        return self.inner.status(state)

    def timer(self, state: S) -> Timer | None:
        return self.inner.timer(state)

    def dump(self, state: S) -> Any:
        return self.inner.dump(state)

    def load(self, data: Any) -> S:
        return self.inner.load(data)
