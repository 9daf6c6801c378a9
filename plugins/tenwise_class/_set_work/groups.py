"""Groups of pupils. Work for some chosen pupils, or for one, goes to a group that has no name.

A class's label "group/ID" holds a group's name. A pupil's label "group/ID" holds the day on which they joined
it and, once they have left, the day on which they did.
"""

from collections.abc import Collection
from datetime import date

from tenwise_class._model import Class, Pupil
from tenwise_class._records import new_id
from tenwise_class._set_work import earlier, terms

_GROUP = "group/"


def names(class_: Class) -> dict[str, str]:
    """By id."""
    return {key.removeprefix(_GROUP): str(name) for key, name in class_.labels(_GROUP).items()}


def members(class_: Class, group: str) -> list[Pupil]:
    return [pupil for pupil in class_.pupils() if is_member(pupil, group)]


def is_member(pupil: Pupil, group: str, day: date = date.max) -> bool:
    """Now, or on a past day. The group with no id is the whole class."""
    if not group:
        return True
    match pupil.get(_GROUP + group):
        case [str(joined)]:
            return joined <= day.isoformat()
        case [str(joined), str(left)]:
            return joined <= day.isoformat() < left
    given = earlier_work(pupil)
    return given is not None and given.id == group


def earlier_work(pupil: Pupil) -> terms.Assignment | None:
    return earlier.read(pupil.get(earlier.LABEL) or pupil.class_labels(earlier.LABEL).get(earlier.LABEL))


def save(class_: Class, ids: Collection[str], name: str = "", group: str = "") -> str:
    """Gives the group's id, which is a new one if none is given. `ids` are those of its pupils."""
    group, day = group or new_id(), terms.today().isoformat()
    if name and name != class_.get(_GROUP + group):
        class_.put(_GROUP + group, name)
    for pupil in class_.pupils():
        wanted = any(id_ in ids for id_ in pupil.ids)
        if wanted != is_member(pupil, group):
            pupil.put(_GROUP + group, [day] if wanted else [pupil.get(_GROUP + group)[0], day])
    return group


def remove(class_: Class, group: str) -> None:
    """Only its name goes, so its pupils keep any work that was set for it."""
    class_.put(_GROUP + group, None)
