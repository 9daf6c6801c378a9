"""All the figures for one player, worked out from their days and from nothing else."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from tenwise_progress._bonds import BONDS, PAIRS
from tenwise_progress._fluency import fluency, pair_behind, recent_tallies
from tenwise_progress._tallies import Day, Tally, total


class Standing(NamedTuple):
    """How one bond stands."""

    ever: Tally
    recent: Tally
    fluency: float | None

    @property
    def seconds(self) -> float | None:
        return self.recent.thinking_ms / self.recent.timed / 1000 if self.recent.timed else None


class Report:
    def __init__(self, days: Iterable[Day]) -> None:
        """`days` come newest first."""
        days = list(days)
        recent, ever = recent_tallies(days, BONDS), _summed(date.min, days).tallies
        self.bonds = {bond: Standing(ever[bond], recent[bond], fluency(bond, recent)) for bond in BONDS}
        self.judged = {pair: share for pair in PAIRS if (share := self.bonds[pair].fluency) is not None}
        """The fluency of the pairs that have enough evidence."""
        self.practise_next = pair_behind(recent)
        by_week = groupby(reversed(days), lambda day: monday_of(day.date))
        self.weeks = {monday: _summed(monday, list(week)) for monday, week in by_week}
        """Each week with play in it, summed as one day, oldest first."""


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def _summed(when: date, days: list[Day]) -> Day:
    tallies = {bond: total(day.tallies[bond] for day in days if bond in day.tallies) for bond in BONDS}
    return Day(when, sum(day.played_ms for day in days), tallies)
