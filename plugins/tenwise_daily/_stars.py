"""The stars of a stored first try."""

from datetime import date

from tenwise_daily._tries import FirstTry
from tenwise_qt.api import App

_PERCENT_FOR_STARS = {"tenwise": (90, 95, 100), "sumstack": (88, 100, 110)}
"""A result that has no `ending` was stored with the coach's score, and earned its stars by these shares."""


def stars_earned(app: App, mode: str, day: date, first: FirstTry | None) -> int | None:
    """None for a try that can earn none."""
    if first is None or not first.unaided:
        return None
    if first.ending:
        return first.stars
    if (coach := app.data.get(f"coach/{mode}/{day.isoformat()}")) is None:
        return None
    return sum(100 * first.score // max(coach, 1) >= needed for needed in _PERCENT_FOR_STARS[mode])
