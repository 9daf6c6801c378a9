"""What a coach says about a position, in the same terms for both games."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from tenwise_coach._phrases import Words
from tenwise_coach._safety import SafetyScale
from tenwise_qt.api import GameRecord, Rules, Step

S = TypeVar("S")
M = TypeVar("M")

ACCURATE_COST = 0.005
"""A move that costs less is about as good as the best. Below this, the searches often disagree."""


@dataclass(frozen=True)
class Option(Generic[M]):
    """One thing that the player can do."""

    move: M
    """In Tenwise a direction; in Sum Stack the `Piece` where it lands."""
    actions: tuple[str, ...]
    """What to send, from the state that was asked about, to make the move."""
    outlook: float
    """From 0 (the game ends) to 1 (no end in sight), before the luck of the next draw."""
    cost: float
    """The outlook given up against the best option: exactly 0 for a move as good as the best."""


@dataclass(frozen=True)
class Verdict(Generic[M]):
    """A move beside the best one. If it cost nothing, `best` is the move itself."""

    made: Option[M]
    best: Option[M]


@dataclass(frozen=True)
class Decision(Generic[S, M]):
    """A move of a recorded game."""

    played: int
    """How many of the record's actions lead to `state`."""
    state: S
    """Where the choice began: in Sum Stack, as the piece entered."""
    move: M


class Coach(ABC, Generic[S, M]):
    """Pure, and safe on any thread. It reads only what a player sees of a state, never the seed.

    `deep=False` takes a few milliseconds and is how the coach plays. `deep=True` is for a hint, or
    for a second look at the few moves that a review would mark.
    """

    safety_scale: SafetyScale

    @abstractmethod
    def knows(self, state: S) -> bool:
        """Whether the board has the size that the coach learned on. The other methods assume so."""

    @abstractmethod
    def options(self, state: S, *, deep: bool = False) -> list[Option[M]]:
        """The options, best first; none if there is nothing to decide.

        Without `deep`, Sum Stack lists only the landings that look promising.
        """

    @abstractmethod
    def judge(self, state: S, move: M, *, deep: bool = False) -> Verdict[M]:
        """Compare a move with the best. Raises ValueError if it cannot be made."""

    @abstractmethod
    def estimate(self, state: S, move: M) -> Option[M]:
        """A legal move's rough outlook and cost, without its actions: for sifting a whole game."""

    @abstractmethod
    def room(self, state: S, move: M) -> float:
        """The room that a move leaves, which matters more to a person than to the coach."""

    def safety(self, state: S, option: Option[M]) -> float:
        """The chance, from 0 to 1, that an ordinary player's game goes on from this move."""
        return self.safety_scale.chance(option.outlook, self.room(state, option.move))

    @abstractmethod
    def reason(self, state: S, move: M) -> Words:
        """What a move does, in up to two whole sentences. A quiet move gets none."""

    @abstractmethod
    def drawback(self, state: S, move: M, better: M) -> Words:
        """What a move lacks beside a better one, in one whole sentence."""

    @abstractmethod
    def why_best(self, state: S, options: list[Option[M]]) -> Words:
        """Why the first of `options` beats the next best, or that they are about equal."""

    @abstractmethod
    def move_of(self, action: str, step: Step[S]) -> M | None:
        """The move that an action completed, if it completed one."""

    @abstractmethod
    def has_choice(self, state: S) -> bool:
        """Whether the game is waiting for the player."""

    def decisions(self, rules: Rules[S], record: GameRecord) -> Iterator[Decision[S, M]]:
        """Replay a game move by move, without searching. Raises ValueError if the rules refuse it."""
        state = start = rules.start(record.seed)
        started = 0
        for played, action in enumerate(record.actions, 1):
            step = rules.apply(state, action)
            if step is None:
                raise ValueError(f"action {played} of the record, {action!r}, cannot be played")
            if (move := self.move_of(action, step)) is not None:
                yield Decision(started, start, move)
            if move is not None or not self.has_choice(state):
                started, start = played, step.state
            state = step.state


def ranked(valued: Iterable[tuple[M, tuple[str, ...], float]]) -> list[Option[M]]:
    """Options from (move, actions, outlook), best first. Of equals, the one with fewest actions leads."""
    order = sorted(valued, key=lambda each: (-each[2], len(each[1])))
    return [Option(move, actions, outlook, order[0][2] - outlook) for move, actions, outlook in order]


def verdict(options: list[Option[M]], move: M) -> Verdict[M]:
    for option in options:
        if option.move == move:
            return Verdict(option, options[0] if option.cost else option)
    raise ValueError(f"{move!r} is not a legal move here")
