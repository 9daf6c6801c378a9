"""The coach's mark for each move: best, fair or a miss. Loads no Qt."""

from collections.abc import Callable, Sequence
from threading import Lock
from typing import Any, NamedTuple

from tenwise_coach.advice import Option, options
from tenwise_qt.api import Rules

BEST, FAIR, MISS = "b", "f", "m"
"""Stored with results, a letter for each move."""
_AS_GOOD_AS_THE_BEST = 0.005
"""A move's cost. Below this, the coach's own quick and deep searches often disagree."""


class Mark(NamedTuple):
    kind: str
    cost: float
    """The outlook that the move gave up against the coach's."""
    number: int
    """Of the move, counted from 1."""


def choices(mode: str, state: Any) -> list[Option[Any]]:
    """Every move, best first. Sum Stack's quick search lists only a few landings."""
    return options(mode, state, deep=mode == "sumstack")


def judge(rules: Rules[Any], before: Any, moves: Sequence[Option[Any]], after: Any) -> tuple[str, float]:
    """The kind and cost of the move that led from one state to the other.

    A move that is not among the best is a miss if it scores nothing while another move would score.
    """
    results = [after_actions(rules, before, move.actions) for move in moves]
    # A landing that only a falling piece can reach is not listed, and counts as the worst that is.
    cost = moves[results.index(after) if after in results else -1].cost
    if cost < _AS_GOOD_AS_THE_BEST:
        return BEST, cost
    score = rules.status(before).score
    could_score = any(rules.status(result).score > score for result in results)
    return MISS if could_score and rules.status(after).score == score else FAIR, cost


def after_actions(rules: Rules[Any], state: Any, actions: Sequence[str]) -> Any:
    for action in actions:
        if (step := rules.apply(state, action)) is None:
            raise ValueError(f"the rules refused {action!r}")
        state = step.state
    return state


def letters(marks: Sequence[Mark]) -> str:
    return "".join(mark.kind for mark in marks)


class MarkSheet:
    """The marks of one game so far. It judges each move once, on whichever thread asks first."""

    def __init__(self, mode: str, rules: Rules[Any], seed: int) -> None:
        self._mode, self._rules = mode, rules
        self._state = rules.start(seed)
        self._played = 0
        self._marks: list[Mark] = []
        self._choice: tuple[Any, list[Option[Any]]] | None = None
        """Where the move under way began: the state, and the moves there were."""
        self._lock = Lock()

    def mark(self, actions: Sequence[str], checkpoint: Callable[[], object] = lambda: None) -> list[Mark]:
        """Catch up with the game's actions. A move takes a few milliseconds, and the first loads NumPy."""
        while True:
            checkpoint()
            with self._lock:
                if self._played >= len(actions):
                    return list(self._marks)
                self._follow(actions[self._played])

    def _follow(self, action: str) -> None:
        if self._choice is None and (moves := choices(self._mode, self._state)):
            self._choice = self._state, moves
        if (step := self._rules.apply(self._state, action)) is None:
            raise ValueError(f"the rules refused {action!r}")
        if step.is_move and self._choice:
            before, moves = self._choice
            self._marks.append(Mark(*judge(self._rules, before, moves, step.state), len(self._marks) + 1))
            self._choice = None
        self._state = step.state
        self._played += 1
