"""How each pupil stands in every skill, and who needs help with what. It loads no Qt."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

import tenwise_progress.results as results
from tenwise_class._model import Class, Pupil
from tenwise_class._set_work import assignments, terms
from tenwise_class._set_work.done import Duty, duty_of
from tenwise_class._set_work.terms import Assignment
from tenwise_class._set_work.words import facts_title
from tenwise_qt.api import Skill, left_to_right, tr

COMMENT = "comment"
"""The label, of a pupil or a class, that holds the teacher's comment for the report."""
LONGEST_COMMENT = 1000

_USUAL_GROWTH = timedelta(weeks=4)
_LONG_ABSENCE = timedelta(days=7)


class Mark(NamedTuple):
    """One pupil in one skill."""

    stars: int | None
    earlier: int | None
    weak: Sequence[str]
    guessing: bool
    passed: bool
    is_next: bool

    @property
    def growth(self) -> int:
        return (self.stars or 0) - (self.earlier or 0)

    @property
    def sign(self) -> str:
        """Says in a character or two all that a cell's colour says."""
        if self.guessing:
            return "?"
        figure = str(self.stars) if self.stars is not None else "✓" if self.passed else ""
        return figure + "!" * bool(self.weak)


class Standing(NamedTuple):
    pupil: Pupil
    skills: Mapping[str, results.Standing]
    marks: Mapping[str, Mark]
    duties: Sequence[Duty]
    weeks: Sequence[tuple[date, float]]
    last_played: date | None

    @property
    def growth(self) -> int:
        return sum(mark.growth for mark in self.marks.values())

    @property
    def next_skill(self) -> Skill | None:
        return next((self.skills[id_].skill for id_, mark in self.marks.items() if mark.is_next), None)

    @property
    def is_absent(self) -> bool:
        return self.last_played is None or terms.today() - self.last_played >= _LONG_ABSENCE


class Need(NamedTuple):
    """Some pupils who could be taught together. With no `facts`, they are guessing in the whole skill."""

    skill: Skill
    facts: tuple[str, ...]
    pupils: Sequence[Pupil]

    @property
    def title(self) -> str:
        if self.facts:
            return facts_title(self.skill, self.facts)
        return tr("Guessing: {skill}").format(skill=self.skill.name)


def usual_since() -> date:
    return terms.today() - _USUAL_GROWTH


def standing_of(
    pupil: Pupil, skills: Mapping[str, Skill], work: Sequence[Assignment], since: date, weeks: int = 1
) -> Standing:
    """Growth is counted from the morning of the day `since`."""
    now = results.standings(pupil.player, skills=skills.values())
    begun = [each.skill for each in now.values() if each.stars is not None]
    then = results.standings(pupil.player, skills=begun, until=max(since, date(2, 1, 1)) - timedelta(1))
    passed, next_skill = results.passed(now), results.next_skill(now)
    marks = {
        id_: Mark(
            each.stars,
            then[id_].stars if id_ in then else None,
            each.weak,
            each.guessing,
            id_ in passed,
            id_ == next_skill,
        )
        for id_, each in now.items()
    }
    duties = [duty_of(pupil, each) for each in work if assignments.is_for(each, pupil)]
    played = results.summary(pupil.player, weeks, skill="")
    return Standing(pupil, now, marks, duties, played.weeks, played.last_played)


def needs(standings: Sequence[Standing], skills: Mapping[str, Skill]) -> list[Need]:
    """Guessers, then every weak fact, the largest groups first. Facts with the same pupils go together."""
    found = []
    for id_, skill in skills.items():
        if guessers := [each.pupil for each in standings if each.marks[id_].guessing]:
            found.append(Need(skill, (), guessers))
        together: dict[tuple[Pupil, ...], list[str]] = {}
        for fact in skill.facts:
            if pupils := tuple(each.pupil for each in standings if fact in each.marks[id_].weak):
                together.setdefault(pupils, []).append(fact)
        found += [Need(skill, tuple(facts), pupils) for pupils, facts in together.items()]
    return sorted(found, key=lambda need: (bool(need.facts), -len(need.pupils)))


def own_needs(standing: Standing) -> list[Need]:
    return needs([standing], {id_: each.skill for id_, each in standing.skills.items()})


def growth_text(growth: int) -> str:
    return left_to_right(f"{growth:+}".replace("-", "−")) if growth else "0"


def verdict(mark: Mark) -> str:
    if mark.guessing:
        return tr("Guessing")
    if mark.weak:
        return tr("Needs help")
    if mark.stars is None:
        return tr("Skipped as known") if mark.passed else tr("Next step") if mark.is_next else "–"
    if mark.stars == results.STARS:
        return tr("Knows it well")
    starting, growing = tr("Just starting"), tr("Growing", context="skill")
    return (starting, starting, growing, tr("Getting there"), tr("Nearly there"))[mark.stars]


def signs_key() -> str:
    meanings = {
        left_to_right("0–5"): tr("Stars"),
        "!": tr("Needs help"),
        "?": tr("Guessing"),
        "✓": tr("Skipped as known"),
        "▴": tr("Growth"),
        "□": tr("Next step"),
    }
    return "    ".join(f"{sign} {text}".replace(" ", "\N{NO-BREAK SPACE}") for sign, text in meanings.items())


def comment_of(subject: Class | Pupil) -> str:
    return comment[:LONGEST_COMMENT] if isinstance(comment := subject.get(COMMENT), str) else ""
