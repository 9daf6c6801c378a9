"""All the figures for one player, worked out from their days and from nothing else."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from tenwise_progress._bonds import BONDS, PAIRS
from tenwise_progress._fluency import (
    fluencies,
    pair_behind,
    pair_in_doubt,
    recent_tallies,
    skill,
    stars,
    stars_shown,
)
from tenwise_progress._tallies import Day, Tally, total


class Standing(NamedTuple):
    """How one bond stands."""

    ever: Tally
    recent: Tally
    fluency: float | None
    stars: int | None
    """None while it is too soon to tell."""

    @property
    def held_back(self) -> bool:
        """The same accuracy over more tries would have more stars."""
        return stars(skill(self.recent)) > (self.stars or 0)

    @property
    def seconds(self) -> float | None:
        return self.recent.thinking_ms / self.recent.timed / 1000 if self.recent.timed else None


class Report:
    def __init__(self, days: Iterable[Day]) -> None:
        """`days` come newest first."""
        days = list(days)
        self._days_with_tries = [day for day in days if any(tally.tries for tally in day.tallies.values())]
        recent, ever = recent_tallies(days, BONDS), _summed(date.min, days).tallies
        shares, shown = fluencies(recent), stars_shown(recent)
        self.bonds = {bond: Standing(ever[bond], recent[bond], shares[bond], shown[bond]) for bond in BONDS}
        self.judged = {pair: share for pair in PAIRS if (share := self.bonds[pair].fluency) is not None}
        """The fluency of the pairs that have enough evidence."""
        self.practise_next = pair_behind(recent)
        self.in_doubt = pair_in_doubt(recent)
        """The pair to practise next, or one that may turn out to be."""
        by_week = groupby(reversed(days), lambda day: monday_of(day.date))
        self.weeks = {monday: _summed(monday, list(week)) for monday, week in by_week}
        """Each week with play in it, summed as one day, oldest first."""

    def stars_after(self, monday: date) -> float | None:
        """The mean stars of the pairs that had been tried by the end of a week, as their cards then stood."""
        next_monday = monday + timedelta(weeks=1)
        recent = recent_tallies(day for day in self._days_with_tries if day.date < next_monday)
        shown = [earned for pair, earned in stars_shown(recent).items() if recent[pair].tries]
        return fmean(earned or 0 for earned in shown) if any(each is not None for each in shown) else None


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def _summed(when: date, days: list[Day]) -> Day:
    tallies = {bond: total(day.tallies[bond] for day in days if bond in day.tallies) for bond in BONDS}
    return Day(when, sum(day.played_ms for day in days), tallies)
