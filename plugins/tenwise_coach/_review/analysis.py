"""Judges every move of a game, and picks out the mistakes that lost it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from tenwise_coach._coach import Coach, Decision, Option, Verdict, verdict
from tenwise_coach._phrases import Words
from tenwise_coach._review.accuracy import is_accurate, percent_accurate
from tenwise_qt.api import GameRecord, Rules

MOST_MISTAKES = 5
LEAST_COST = 0.01
"""Of a move that is called a mistake."""
IN_HAND = 0.7
"""A game is lost once its safety has fallen below this for good."""
LAST_THROES = 3
"""The last moves of a lost game. One of them may end it, but the danger was made earlier."""
LEAST_GAP = 3
"""In moves, between two marked mistakes. Closer ones are mostly the same chance missed again."""
_SECOND_LOOKS = 10
"""For each of the two searches for mistakes: in the last decline, and in the whole game."""


class Mistake(NamedTuple):
    number: int
    """Of the move, counted from 1."""
    decision: Decision[Any, Any]
    verdict: Verdict[Any]
    safety: float
    """After the move made."""
    better_safety: float
    drawback: Words
    """Of the move made."""
    reason: Words
    """For the better move."""
    options: list[Option[Any]]
    """Every move that could have been made, best first."""

    @property
    def harm(self) -> float:
        """The safety given up. The cost tells mistakes apart where safety is nearly certain anyway."""
        return self.better_safety - self.safety + self.verdict.made.cost


class Analysis(NamedTuple):
    safeties: list[float]
    """After each move, before the draw that followed it."""
    mistakes: list[Mistake]
    """In the order of play."""
    accurate: int
    """How many moves were accurate."""
    turning_point: Mistake | None = None
    """The worst mistake on the way to a loss, while the game was still in hand."""
    asked_for: Mistake | None = None

    @property
    def accuracy(self) -> int:
        return percent_accurate(self.accurate, len(self.safeties))

    @property
    def opening(self) -> Mistake:
        """Unless a move was asked for, a review opens where the game was lost, or else at its worst."""
        return self.asked_for or self.turning_point or max(self.mistakes, key=lambda mistake: mistake.harm)


class _FirstLook(NamedTuple):
    safety: float
    harm: float
    accurate: bool


class Analyser:
    """Keeps what it has judged, so that a run that was stopped goes on from there."""

    def __init__(self, record: GameRecord, rules: Rules[Any], asked_for: int | None = None) -> None:
        self._record, self._rules, self._asked_for = record, rules, asked_for
        # By move number, so that a run that is still stopping can only write what the next one would.
        self._first_looks: dict[int, _FirstLook] = {}
        self._second_looks: dict[int, Mistake | None] = {}

    def run(self, coach: Coach[Any, Any], progress: Callable[[float], object]) -> Analysis | None:
        """None if the coach does not know the board. `progress` gets the share done, and may raise to stop.

        A first look at every move finds the suspects. A mistake must then be costly in the quick search, by
        which the coach plays, and in the deep one, by which it hints. So neither is ever marked.
        """
        decisions, played = {}, len(self._record.actions)
        work = played + 2 * _SECOND_LOOKS
        for number, decision in enumerate(coach.decisions(self._rules, self._record), 1):
            if not coach.knows(decision.state):
                return None
            decisions[number] = decision
            if number not in self._first_looks:
                self._first_looks[number] = _first_look(coach, decision)
            progress(decision.played / work)
        looks = [self._first_looks[number] for number in decisions]

        def worst_first(numbers: Iterable[int]) -> list[Mistake]:
            suspects = [number for number in numbers if not looks[number - 1].accurate]
            suspects = sorted(suspects, key=lambda number: -looks[number - 1].harm)[:_SECOND_LOOKS]
            for number in suspects:
                if number not in self._second_looks:
                    self._second_looks[number] = _second_look(coach, number, decisions[number])
                progress(min(1, (played + len(self._second_looks)) / work))
            mistakes = filter(None, (self._second_looks[number] for number in suspects))
            return sorted(mistakes, key=lambda mistake: -mistake.harm)

        safeties = [look.safety for look in looks]
        # The move that took the game out of hand for good, or one past the end if none did.
        lost_at = 1 + max((number for number in decisions if safeties[number - 1] >= IN_HAND), default=0)
        in_hand = list(decisions)[:lost_at]
        decline = in_hand[: max(0, len(decisions) - LAST_THROES)][-coach.safety_scale.moves :]
        turning = worst_first(decline)[:1] if lost_at in decisions else []
        asked = [
            _as_asked(coach, number, each) for number, each in decisions.items() if number == self._asked_for
        ]
        marked = _spaced(asked + turning + worst_first(in_hand)) or _spaced(worst_first(decisions))
        for mistake in marked:
            safeties[mistake.number - 1] = mistake.safety
        return Analysis(
            safeties,
            sorted(marked, key=lambda mistake: mistake.number),
            sum(look.accurate for look in looks),
            next(iter(turning), None),
            next(iter(asked), None),
        )


def _spaced(mistakes: list[Mistake]) -> list[Mistake]:
    kept: list[Mistake] = []
    for mistake in mistakes:
        if all(abs(mistake.number - other.number) >= LEAST_GAP for other in kept):
            kept.append(mistake)
    return kept[:MOST_MISTAKES]


def _first_look(coach: Coach[Any, Any], decision: Decision[Any, Any]) -> _FirstLook:
    rough, room = coach.estimate(decision.state, decision.move), coach.room(decision.state, decision.move)
    safety = coach.safety_scale.chance(rough.outlook, room)
    harm = coach.safety_scale.chance(rough.outlook + rough.cost, room) - safety + rough.cost
    return _FirstLook(safety, harm, is_accurate(coach, decision, rough))


def _second_look(coach: Coach[Any, Any], number: int, decision: Decision[Any, Any]) -> Mistake | None:
    if coach.judge(decision.state, decision.move).made.cost < LEAST_COST:
        return None
    found = _compared(coach, number, decision, coach.options(decision.state, deep=True))
    # A move that is better only for the coach, and less safe for a person, would teach nothing.
    return found if found.verdict.made.cost >= LEAST_COST and found.better_safety >= found.safety else None


def _as_asked(coach: Coach[Any, Any], number: int, decision: Decision[Any, Any]) -> Mistake:
    """Whoever asks may have judged by the quick search, with which the deep one does not always agree."""
    options = coach.options(decision.state, deep=True)
    if options[0].move == decision.move:
        quick = coach.options(decision.state, deep=False)
        options = quick if any(each.move == decision.move for each in quick) else options
    return _compared(coach, number, decision, options)


def _compared(
    coach: Coach[Any, Any], number: int, decision: Decision[Any, Any], options: list[Option[Any]]
) -> Mistake:
    state, move = decision.state, decision.move
    judged = verdict(options, move)
    safety, better_safety = coach.safety(state, judged.made), coach.safety(state, judged.best)
    drawback, reason = coach.drawback(state, move, judged.best.move), coach.reason(state, judged.best.move)
    return Mistake(number, decision, judged, safety, better_safety, drawback, reason, options)
