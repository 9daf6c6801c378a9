"""The words for set work, on the teacher's page and on paper."""

from collections.abc import Iterable, Mapping

from tenwise_class._set_work.done import Effort, Week
from tenwise_class._set_work.playing import value_of
from tenwise_class._set_work.terms import Task, Terms
from tenwise_qt.api import App, Skill, Variant, left_to_right, tr, tr_n


def facts_title(skill: Skill, facts: Iterable[str]) -> str:
    """Such as “Pairs that make 10 (3 + 7, 4 + 6)”. No line breaks within a sum."""
    sums = (skill.facts.get(fact, fact).replace(" ", "\N{NO-BREAK SPACE}") for fact in facts)
    return _detailed(skill.name, map(left_to_right, sums))


def task_title(app: App, skills: Mapping[str, Skill], task: Task) -> str:
    """What is not installed here goes by its id."""
    if task.mode:
        mode, variants = app.modes().get(task.mode), app.variants(task.mode)
        chosen = (_variant_title(variants[id_], task) if id_ in variants else id_ for id_ in task.options)
        return _detailed(mode.title if mode else task.mode, chosen)
    if not task.skill:
        return tr("Each pupil’s next step")
    return facts_title(skills[task.skill], task.facts) if task.skill in skills else task.skill


def time_title(terms: Terms) -> str:
    if terms.repeat == "daily":
        return tr("{minutes} min each day").format(minutes=terms.minutes)
    if terms.repeat == "weekly":
        return tr("{minutes} min each week").format(minutes=terms.minutes)
    return tr("{minutes} min in all").format(minutes=terms.minutes)


def effort_text(effort: Effort | None) -> str:
    if effort is None:
        return "–"
    if not effort.seconds_left:
        return tr("Done", context="set work is finished")
    done = min(whole_minutes(effort.seconds), effort.minutes - 1)
    return tr("{done} of {total} min").format(done=done, total=effort.minutes)


def week_text(week: Week | None) -> str:
    if week and week.days_done is not None:
        return tr_n("{n} day", "{n} days", week.days_done)
    return effort_text(week.effort if week else None)


def whole_minutes(seconds: float) -> int:
    """Rounded down, though any play at all shows as one."""
    return max(1, int(seconds // 60)) if seconds else 0


def _variant_title(variant: Variant, task: Task) -> str:
    values = [(each, value_of(each, task.options[variant.id].get(each.id))) for each in variant.settings]
    chosen = [
        each.choices[id_] for each, value in values for id_ in ([value] if isinstance(value, str) else value)
    ]
    return f"{variant.title}: {' / '.join(chosen)}" if chosen else variant.title


def _detailed(title: str, details: Iterable[str]) -> str:
    listed = ", ".join(details)
    # Translators: a skill or a game, then a list of its facts or variants.
    return tr("{title} ({list})").format(title=title, list=listed) if listed else title
