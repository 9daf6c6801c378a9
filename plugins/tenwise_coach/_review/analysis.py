"""Judges every move of a game, and picks out the costliest."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tenwise_coach._coach import Coach, Decision, Verdict
from tenwise_qt.api import GameRecord, Rules

MOST_MISTAKES = 5
LEAST_COST = 0.01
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


class Analysis(NamedTuple):
    outlooks: list[float]
    """After each move, before the draw that followed it."""
    mistakes: list[Mistake]
    """In the order of play."""


def analyse(
    coach: Coach[Any, Any], rules: Rules[Any], record: GameRecord, progress: Callable[[float], object]
) -> Analysis:
    """`progress` is told the share that is done after each small piece of work, and may raise to stop.

    A glance at every move finds the suspects. A mistake must then be costly in the quick search, by which
    the coach plays, and in the deep one, by which it hints. So neither its play nor a hint is ever marked.
    """
    decisions, glances = [], []
    for decision in coach.decisions(rules, record):
        decisions.append(decision)
        glances.append(coach.estimate(decision.state, decision.move))
        progress(decision.played / (len(record.actions) + _SECOND_LOOKS))
    costly = [index for index, glance in enumerate(glances) if glance.cost > 0]
    suspects = sorted(costly, key=lambda index: -glances[index].cost)[:_SECOND_LOOKS]
    mistakes = []
    for count, index in enumerate(suspects):
        if mistake := _second_look(coach, index + 1, decisions[index]):
            mistakes.append(mistake)
        progress((len(record.actions) + count) / (len(record.actions) + _SECOND_LOOKS))
    costliest = sorted(mistakes, key=lambda mistake: -mistake.verdict.made.cost)[:MOST_MISTAKES]
    outlooks = [glance.outlook for glance in glances]
    for mistake in costliest:
        outlooks[mistake.number - 1] = mistake.verdict.made.outlook
    return Analysis(outlooks, sorted(costliest, key=lambda mistake: mistake.number))


def _second_look(coach: Coach[Any, Any], number: int, decision: Decision[Any, Any]) -> Mistake | None:
    state, move = decision.state, decision.move
    if coach.judge(state, move).made.cost < LEAST_COST:
        return None
    verdict = coach.judge(state, move, deep=True)
    if verdict.made.cost < LEAST_COST:
        return None
    better = verdict.best.move
    return Mistake(
        number, decision, verdict, coach.drawback(state, move, better), coach.reason(state, better)
    )
