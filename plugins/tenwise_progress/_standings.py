"""What can be worked out from one player's history."""

import random
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from heapq import merge
from itertools import groupby, islice, takewhile
from statistics import fmean
from typing import Any

from tenwise_progress import _earlier, _storage
from tenwise_progress._judge import Standing, judge
from tenwise_progress._rounds import Planner
from tenwise_progress._storage import EARLIER, TIME, History, series_of
from tenwise_qt.api import Player, Skill


def standings(
    player: Player, *, skills: Iterable[Skill] | None = None, until: date | None = None
) -> dict[str, Standing]:
    """By skill, for all that are installed or only some, as they stand now or stood at the end of a day."""
    history, wanted = History(player), player.skills().values() if skills is None else skills
    return {skill.id: judge(skill, history, until or date.max) for skill in wanted}


def next_round(
    player: Player, skill: str | None = None, facts: Collection[str] = ()
) -> dict[str, Any] | None:
    """The `Setup.start` of a round of Quick ten, or None if there is no such skill, or none at all."""
    now, today = standings(player), _storage.today()
    if not now or skill not in (None, *now):
        return None
    # The same until it has been played, so that asking for a new round cannot skip a hard one.
    seen = [(fact.tries, fact.right, fact.seconds) for each in now.values() for fact in each.facts.values()]
    planner = Planner(now, today, random.Random(f"{player.id} {today} {seen}"))
    return planner.round_in(skill, facts) if skill else planner.usual_round()


def weeks_played(history: History, weeks: int) -> list[tuple[date, float]]:
    """Each week's Monday and its seconds of play, ending with this week."""
    monday = monday_of(_storage.today())
    seconds = {monday - timedelta(weeks=back): 0.0 for back in reversed(range(weeks))}
    first = min(seconds)
    for series in (TIME, EARLIER):
        for day in takewhile(lambda day: day.date >= first, history.days(series)):
            if monday_of(day.date) in seconds:
                seconds[monday_of(day.date)] += day.played_ms / 1000
    return list(seconds.items())


def stars_by_week(skill: Skill, history: History, most: int) -> list[tuple[date, float | None]]:
    """The latest weeks with play in a skill, oldest first, each with its facts' mean stars at its end."""
    series = [series_of(skill.id, asked) for asked in (True, False)] + [EARLIER] * (
        skill.id == _earlier.SKILL
    )
    days = merge(*map(history.days, series), key=lambda day: day.date, reverse=True)
    weeks: list[tuple[date, float | None]] = []
    for monday, _ in islice(groupby(monday_of(day.date) for day in days), most):
        stars = [fact.stars for fact in judge(skill, history, monday + timedelta(days=6)).facts.values()]
        weeks.append((monday, fmean(each or 0 for each in stars) if set(stars) != {None} else None))
    return weeks[::-1]


def last_played(history: History) -> date | None:
    latest = (next(history.days(series), None) for series in history.series())
    return max((day.date for day in latest if day), default=None)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())
