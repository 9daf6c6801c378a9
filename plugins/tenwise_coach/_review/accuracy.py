"""A game's accuracy, which a review and History both show."""

from typing import Any

from tenwise_coach._coach import ACCURATE_COST, Coach, Decision, Option
from tenwise_coach._coaches import coach_for
from tenwise_qt.api import GameRecord, Rules
from tenwise_qt.api.tiles import Job

FEWEST_MOVES = {"tenwise": 150, "sumstack": 40}
"""For a game that was not played to its end to count. Early moves are easy, and would flatter the trend."""


def is_accurate(coach: Coach[Any, Any], decision: Decision[Any, Any], rough: Option[Any]) -> bool:
    """A move that looks inaccurate gets the quick search too, so the coach's own play is always accurate."""
    return rough.cost < ACCURATE_COST or coach.judge(decision.state, decision.move).made.cost < ACCURATE_COST


def percent_accurate(accurate: int, moves: int) -> int:
    """Rounded down, so that 100 means every move."""
    return 100 * accurate // moves


def measure(rules: Rules[Any], record: GameRecord, job: Job) -> int | None:
    coach, verdicts = coach_for(record.mode), []
    for decision in coach.decisions(rules, record):
        job.checkpoint()
        verdicts.append(is_accurate(coach, decision, coach.estimate(decision.state, decision.move)))
    counts = len(verdicts) >= FEWEST_MOVES[record.mode] or _was_played_out(rules, record)
    return percent_accurate(sum(verdicts), len(verdicts)) if counts and verdicts else None


def _was_played_out(rules: Rules[Any], record: GameRecord) -> bool:
    state = rules.start(record.seed)
    for action in record.actions:
        state = step.state if (step := rules.apply(state, action)) else state
    return rules.status(state).over
