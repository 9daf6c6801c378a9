"""The coach's score on a deal, and the stars for coming near it."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from tenwise_coach.advice import options
from tenwise_daily._deals import MOVES
from tenwise_daily._tries import FirstTry
from tenwise_qt.api import App, Rules

PERCENT_FOR_STARS = {"tenwise": (90, 95, 100), "sumstack": (88, 100, 110)}
"""Of the coach's score. tests/benchmarks/daily_stars.py measures them against thoughtless play."""


def percent_of(score: int, coach: int) -> int:
    return 100 * score // max(coach, 1)


def stars_for(mode: str, score: int, coach: int) -> int:
    return sum(percent_of(score, coach) >= needed for needed in PERCENT_FOR_STARS[mode])


def scores_for_stars(mode: str, coach: int) -> list[int]:
    return [-(-coach * needed // 100) for needed in PERCENT_FOR_STARS[mode]]


def coach_score(mode: str, rules: Rules[Any], seed: int, checkpoint: Callable[[], object]) -> int:
    """Slow, and loads NumPy, so it is work for a `Worker`."""

    def best(state: Any) -> Sequence[str]:
        checkpoint()
        return next((option.actions for option in options(mode, state)), ())

    return score_of(best, mode, rules, seed)


def score_of(choose: Callable[[Any], Sequence[str]], mode: str, rules: Rules[Any], seed: int) -> int:
    """Play a daily to its end. `choose` gives a move's actions, or none to wait for the timer."""
    state, moves = rules.start(seed), 0
    while moves < MOVES[mode] and not rules.status(state).over:
        timer = rules.timer(state)
        for action in choose(state) or [timer.action if timer else ""]:
            if (step := rules.apply(state, action)) is None:
                raise RuntimeError(f"the rules refused {action!r}")
            state, moves = step.state, moves + step.is_move
    return rules.status(state).score


def known_coach_score(app: App, mode: str, day: date) -> int | None:
    """It is kept for all players, so the stars of a day stay as they are under a later, stronger coach."""
    score: int | None = app.data.get(f"coach/{mode}/{day.isoformat()}")
    return score


def keep_coach_score(app: App, mode: str, day: date, score: int) -> None:
    app.data[f"coach/{mode}/{day.isoformat()}"] = score


def stars_earned(app: App, mode: str, day: date, first: FirstTry | None) -> int | None:
    """None for a try that can earn none, and until the coach has played."""
    coach = known_coach_score(app, mode, day) if first and first.unaided else None
    return None if first is None or coach is None else stars_for(mode, first.score, coach)
