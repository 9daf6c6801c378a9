"""How much of their work a pupil has done. Their counter "done/ID/DAY" holds a day's milliseconds."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from tenwise_class._model import Pupil, pupil_of
from tenwise_class._set_work import assignments, earlier, groups, terms
from tenwise_class._set_work.terms import Assignment, Terms, monday_of
from tenwise_qt.api import Player

_DONE = "done/"


class Effort(NamedTuple):
    """The time given to some work, beside the minutes that it asks for."""

    seconds: float
    minutes: int

    @property
    def share(self) -> float:
        return min(1.0, self.seconds / 60 / self.minutes)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.minutes * 60 - self.seconds)


class Duty(NamedTuple):
    """A pupil's work for today, for this week or for good, according to how it repeats."""

    assignment: Assignment
    effort: Effort


class Week(NamedTuple):
    effort: Effort
    days_done: int | None = None
    """Only for daily work."""


class Timesheet:
    """All the time that one pupil has given to set work, read once."""

    def __init__(self, pupil: Pupil) -> None:
        self._pupil = pupil
        self._days: dict[str, dict[str, int]] = {}
        for key, milliseconds in pupil.sums().items():
            match key.split("/"):
                case ["done", id_, day]:
                    self._days.setdefault(id_, {})[day] = milliseconds
                case [earlier.LABEL, id_]:
                    self._days.setdefault(id_, {})[date.min.isoformat()] = milliseconds

    def week(self, assignment: Assignment, monday: date) -> Week | None:
        """By the terms of the time. None if the work was not theirs in that week."""
        days = (monday + timedelta(number) for number in range(7))
        due = {day: own for day in days if day <= terms.today() and (own := self._terms_on(assignment, day))}
        if not due:
            return None
        efforts = [self._effort(assignment.id, own, day) for day, own in due.items()]
        last = due[max(due)]
        if last.repeat == "daily":
            seconds = self._seconds(assignment.id, monday, max(due))
            return Week(Effort(seconds, last.minutes), sum(not each.seconds_left for each in efforts))
        return Week(efforts[-1])

    def _terms_on(self, assignment: Assignment, day: date) -> Terms | None:
        """A day on which they did some counts, even if the work was stopped later that day."""
        own = assignment.terms_on(day)
        if own and not own.stopped and groups.is_member(self._pupil, own.group, day):
            return own
        return (own or assignment.history[0]) if self._seconds(assignment.id, day, day) else None

    def _effort(self, id_: str, own: Terms, day: date) -> Effort:
        return Effort(self._seconds(id_, _first_day(own, day), day), own.minutes)

    def _seconds(self, id_: str, first: date, last: date) -> float:
        low, high = first.isoformat(), last.isoformat()
        return sum(spent for day, spent in self._days.get(id_, {}).items() if low <= day <= high) / 1000


def duties(player: Player) -> list[Duty]:
    """Empty for a player who is no pupil."""
    pupil = pupil_of(player)
    return [duty_of(pupil, each) for each in assignments.of_pupil(pupil)] if pupil else []


def duty_of(pupil: Pupil, assignment: Assignment) -> Duty:
    """It is asked after every move, so it reads only the counters that it needs."""
    own, today, prefix = assignment.terms, terms.today(), f"{_DONE}{assignment.id}/"
    if own.repeat == "once":  # on any day, since another computer's clock may run ahead
        keys = [*pupil.counters(prefix), f"{earlier.LABEL}/{assignment.id}"]
    else:
        keys = [
            f"{prefix}{today - timedelta(back)}" for back in range((today - _first_day(own, today)).days + 1)
        ]
    return Duty(assignment, Effort(sum(map(pupil.total, keys)) / 1000, own.minutes))


def _first_day(own: Terms, day: date) -> date:
    return {"daily": day, "weekly": monday_of(day), "once": date.min}[own.repeat]


def has_work_left(player: Player) -> bool:
    return any(duty.effort.seconds_left for duty in duties(player))


def has_finished(player: Player) -> bool:
    own = duties(player)
    return bool(own) and not any(duty.effort.seconds_left for duty in own)


def in_all(own: Iterable[Duty]) -> Effort | None:
    """Extra time on one piece of work makes up for no other."""
    efforts = [duty.effort for duty in own]
    minutes = sum(each.minutes for each in efforts)
    return Effort(minutes * 60 - sum(each.seconds_left for each in efforts), minutes) if efforts else None


def add_time(pupil: Pupil, assignment: Assignment, seconds: float) -> None:
    pupil.add(f"{_DONE}{assignment.id}/{terms.today()}", round(seconds * 1000))
