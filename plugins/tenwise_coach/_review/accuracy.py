"""A game's accuracy, which a review and History both show."""

from typing import Any

from tenwise_coach._coach import ACCURATE_COST, Coach, Decision, Option
from tenwise_coach._coaches import coach_for
from tenwise_qt.api import GameRecord, Rules
from tenwise_qt.api.tiles import Job

FEWEST_MOVES = 10
"""In a game that counts for the trend. A game given up at once would be a meaningless 100."""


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
    return percent_accurate(sum(verdicts), len(verdicts)) if len(verdicts) >= FEWEST_MOVES else None
