"""Sets, changes and lists a class's work. Its label "work/ID" holds one piece's terms, oldest first."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from tenwise_class._model import Class, Pupil
from tenwise_class._records import new_id
from tenwise_class._set_work import groups, terms
from tenwise_class._set_work.terms import Assignment, Terms

_WORK = "work/"


def of_class(class_: Class) -> list[Assignment]:
    """In the order in which it was set, with the work that has been stopped."""
    return _read(class_.labels(_WORK), map(groups.earlier_work, class_.pupils()))


def of_pupil(pupil: Pupil) -> list[Assignment]:
    """What is set for them now, in the order in which they do it."""
    everything = _read(pupil.class_labels(_WORK), [groups.earlier_work(pupil)])
    return [each for each in everything if is_for(each, pupil)]


def is_for(assignment: Assignment, pupil: Pupil) -> bool:
    return not assignment.terms.stopped and groups.is_member(pupil, assignment.terms.group)


def save(class_: Class, wanted: Terms, old: Assignment | None = None) -> str:
    """Set new work, or change the `old`. No other work is touched. Gives its id."""
    everything = {each.id: each for each in of_class(class_)}
    number = max((each.terms.number for each in everything.values()), default=0) + 1
    id_, history = everything.get(old.id, old) if old else (new_id(), ())
    _store(class_, id_, [*history, wanted._replace(since=terms.today(), number=number)])
    return id_


def to_undo(everything: Iterable[Assignment]) -> Assignment | None:
    """The work that was changed last, if that was today. Pupils have since worked by an older change."""
    latest = max(everything, key=lambda each: each.terms.number, default=None)
    return latest if latest and latest.terms.since == terms.today() else None


def undo(class_: Class, assignment: Assignment) -> None:
    _store(class_, assignment.id, assignment.history[:-1])


def _store(class_: Class, id_: str, history: Iterable[Terms]) -> None:
    class_.put(_WORK + id_, [each.stored() for each in history] or None)


def _read(labels: Mapping[str, Any], earlier: Iterable[Assignment | None]) -> list[Assignment]:
    found = {each.id: each for each in earlier if each}
    for key, stored in labels.items():
        with suppress(TypeError, ValueError):
            if history := tuple(map(Terms.read, stored)):
                found[key.removeprefix(_WORK)] = Assignment(key.removeprefix(_WORK), history)
    return sorted(found.values(), key=lambda each: (each.history[0].number, each.id))
