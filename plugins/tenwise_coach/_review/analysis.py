"""Judges every move of a game, and picks out the costliest."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tenwise_coach._coach import Coach, Decision, Option, Verdict, verdict
from tenwise_qt.api import GameRecord, Rules

MOST_MISTAKES = 5
LEAST_COST = 0.01
"""Of a move that is called a mistake."""
ACCURATE_COST = 0.005
"""An accurate move costs less. Below this, the quick and the deep search often disagree."""
_SECOND_LOOKS = 20


class Mistake(NamedTuple):
    number: int
    """Of the move, counted from 1."""
    decision: Decision[Any, Any]
    verdict: Verdict[Any]
    drawback: str
    """Of the move made."""
    reason: str
    """For the better move."""
    options: list[Option[Any]]
    """Every move that could have been made, best first."""


class Analysis(NamedTuple):
    outlooks: list[float]
    """After each move, before the draw that followed it."""
    mistakes: list[Mistake]
    """In the order of play."""
    accurate: int
    """How many moves were accurate."""

    @property
    def accuracy(self) -> int:
        """In percent, rounded down so that 100 means every move."""
        return 100 * self.accurate // len(self.outlooks)


class _FirstLook(NamedTuple):
    outlook: float
    cost: float
    accurate: bool


class Analyser:
    """Keeps what it has judged, so that a run that was stopped goes on from there."""

    def __init__(self, record: GameRecord, rules: Rules[Any]) -> None:
        self._record, self._rules = record, rules
        # By move number, so that a run that is still stopping can only write what the next one would.
        self._first_looks: dict[int, _FirstLook] = {}
        self._second_looks: dict[int, Mistake | None] = {}

    def run(self, coach: Coach[Any, Any], progress: Callable[[float], object]) -> Analysis | None:
        """None if the coach does not know the board. `progress` gets the share done, and may raise to stop.

        A first look at every move finds the suspects. A mistake must then be costly in the quick search, by
        which the coach plays, and in the deep one, by which it hints. So neither is ever marked.
        """
        decisions, played = {}, len(self._record.actions)
        for number, decision in enumerate(coach.decisions(self._rules, self._record), 1):
            if not coach.knows(decision.state):
                return None
            decisions[number] = decision
            if number not in self._first_looks:
                self._first_looks[number] = _first_look(coach, decision)
            progress(decision.played / (played + _SECOND_LOOKS))
        looks = {number: self._first_looks[number] for number in decisions}
        costly = [number for number, look in looks.items() if look.cost > 0]
        for count, number in enumerate(sorted(costly, key=lambda each: -looks[each].cost)[:_SECOND_LOOKS]):
            if number not in self._second_looks:
                self._second_looks[number] = _second_look(coach, number, decisions[number])
            progress((played + count) / (played + _SECOND_LOOKS))
        mistakes = filter(None, self._second_looks.values())
        costliest = sorted(mistakes, key=lambda mistake: -mistake.verdict.made.cost)[:MOST_MISTAKES]
        for mistake in costliest:
            looks[mistake.number] = _FirstLook(mistake.verdict.made.outlook, mistake.verdict.made.cost, False)
        return Analysis(
            [look.outlook for look in looks.values()],
            sorted(costliest, key=lambda mistake: mistake.number),
            sum(look.accurate for look in looks.values()),
        )


def _first_look(coach: Coach[Any, Any], decision: Decision[Any, Any]) -> _FirstLook:
    """A move that looks inaccurate gets the quick search too, so the coach's own play is always accurate."""
    state, move = decision.state, decision.move
    rough = coach.estimate(state, move)
    accurate = rough.cost < ACCURATE_COST or coach.judge(state, move).made.cost < ACCURATE_COST
    return _FirstLook(rough.outlook, rough.cost, accurate)


def _second_look(coach: Coach[Any, Any], number: int, decision: Decision[Any, Any]) -> Mistake | None:
    state, move = decision.state, decision.move
    if coach.judge(state, move).made.cost < LEAST_COST:
        return None
    options = coach.options(state, deep=True)
    judged = verdict(options, move)
    if judged.made.cost < LEAST_COST:
        return None
    drawback, reason = coach.drawback(state, move, judged.best.move), coach.reason(state, judged.best.move)
    return Mistake(number, decision, judged, drawback, reason, options)
