"""Keeps a player's tallies by day, in one record for each month.

A record is small enough to rewrite at every move, and three years are only 36 of them:

    "month/2026-03": {"14": {"ms": 61000, "3+7": [4, 3, 1, ...]}}

The first release kept "week/MONDAY" records. They are read as that Monday's play, and never rewritten.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from heapq import merge
from typing import Any

from tenwise_progress._tallies import Day, Tally
from tenwise_qt.api import Player

_MONTH = "month/"
_WEEK = "week/"
_PLAYED = "ms"


def today() -> date:
    return date.today()


def count(player: Player, news: Iterable[tuple[str, Tally]], seconds: float = 0.0) -> None:
    """Add to today. Nothing is held in memory, so a kill loses nothing and erasing is final."""
    news = list(news)
    if not (news or seconds):
        return
    now = today()
    key = f"{_MONTH}{now:%Y-%m}"
    month = player.data.get(key, {})
    day = month.setdefault(f"{now:%d}", {})
    day[_PLAYED] = day.get(_PLAYED, 0) + round(seconds * 1000)
    for bond, tally in news:
        day[bond] = list(Tally(*day.get(bond, ())).plus(tally))
    player.data[key] = month


def days_of(player: Player) -> Iterator[Day]:
    """Each day with play in it, newest first. A record is read only when it is reached."""
    keys = sorted(player.data, reverse=True)
    days = (day for key in keys if key.startswith(_MONTH) for day in _month(key, player.data[key]))
    weeks = (_old_week(key, player.data[key]) for key in keys if key.startswith(_WEEK))
    return iter(merge(days, weeks, key=lambda day: day.date, reverse=True))


def erase(player: Player) -> None:
    player.data.clear()


def _month(key: str, record: dict[str, dict[str, Any]]) -> Iterator[Day]:
    for number, day in sorted(record.items(), reverse=True):
        tallies = {bond: Tally(*values) for bond, values in day.items() if bond != _PLAYED}
        yield Day(date.fromisoformat(f"{key.removeprefix(_MONTH)}-{number}"), day.get(_PLAYED, 0), tallies)


def _old_week(key: str, record: dict[str, list[Any]]) -> Day:
    """It has no measure of luck, so it keeps its counts and holds no tries."""
    tallies = {
        bond: Tally(made, found, missed, timed=found, thinking_ms=round(seconds * 1000))
        for bond, (made, found, seconds, _, _, missed) in record.items()
    }
    return Day(date.fromisoformat(key.removeprefix(_WEEK)), 0, tallies)
