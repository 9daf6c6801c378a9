"""Gathers all that a report says, for the PDF and the workbook alike."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from tenwise_class._model import Class, Pupil
from tenwise_class._set_work import assignments
from tenwise_class._set_work.terms import Assignment
from tenwise_class._set_work.words import task_title, time_title
from tenwise_class._standings import Standing, standing_of
from tenwise_qt.api import App, Skill, tr
from tenwise_qt.api.widgets import alphabetical, date_text

WEEKS = 8


class Contents(NamedTuple):
    class_: Class
    skills: Mapping[str, Skill]
    standings: Sequence[Standing]
    since: date
    work: Sequence[Assignment]
    work_titles: Mapping[str, str]
    whole_class: bool

    @property
    def growth_title(self) -> str:
        return tr("Growth since {day}").format(day=date_text(self.since, "day and year"))


def gather(app: App, class_: Class, since: date, only: Pupil | None = None) -> Contents:
    skills, work = app.skills(), assignments.of_class(class_)
    pupils = [only] if only else in_order(class_.pupils())
    standings = [standing_of(pupil, skills, work, since, WEEKS) for pupil in pupils]
    titles = {
        each.id: f"{task_title(app, skills, each.terms.task)} · {time_title(each.terms)}" for each in work
    }
    return Contents(class_, skills, standings, since, work, titles, only is None)


def in_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    key = alphabetical()
    return sorted(pupils, key=lambda pupil: key(pupil.name))
