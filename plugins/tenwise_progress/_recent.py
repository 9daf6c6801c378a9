"""Picks out the latest tries at each fact, which are all that stars rest on."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from tenwise_progress._storage import Day
from tenwise_progress._tallies import Tally, total

HELPS = ("picture", "glimpse", "none")
"""From the most help to the least. A try with the answer showing is no evidence, and is not among them."""

_BY_LETTER = {help_[0]: help_ for help_ in HELPS}
_FEWEST_DAYS = 2
_DAYS_READ = 8
_STRETCHES_READ = 2


class Tried(NamedTuple):
    """One day's tries at a fact with one kind of help."""

    date: date
    help: str
    tally: Tally


class Stretch(NamedTuple):
    """The latest tries at a fact."""

    tally: Tally
    days_right: int
    """The number of days on which any was right."""


_NONE = Stretch(Tally(), 0)


def tries_by_fact(days: Iterable[Day], facts: Collection[str], length: int) -> dict[str, list[Tried]]:
    """Newest first, and no further back than stretches of this length need, so that years cost no more."""
    found: dict[str, list[Tried]] = {fact: [] for fact in facts}
    wanted = _STRETCHES_READ * length * len(facts)
    for number, day in enumerate(days, 1):
        for name, counts in day.rows.items():
            if (help_ := _BY_LETTER.get(name[0])) and (tries := found.get(name[1:])) is not None:
                tries.append(Tried(day.date, help_, tally := Tally.read(counts)))
                wanted -= tally.tries
        if wanted <= 0 and number >= _DAYS_READ:
            break
    return found


def stretch(tries: Sequence[Tried], length: int, helps: Collection[str] = HELPS) -> Stretch:
    """The fewest latest days, and two at least, that hold so many tries with these kinds of help."""
    if not tries:  # as for most facts in games
        return _NONE
    tallies, days, days_right = [], set[date](), set()
    for day, help_, tally in tries:
        if help_ in helps:
            if length <= 0 and len(days) >= _FEWEST_DAYS and day not in days:
                break
            tallies.append(tally)
            days.add(day)
            length -= tally.tries
            if tally.right:
                days_right.add(day)
    return Stretch(total(tallies), len(days_right))
