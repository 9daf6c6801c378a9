"""Joins a list that has been read to the class that is stored."""

from collections.abc import Sequence

from tenwise_class import _roll
from tenwise_class._class_file import MOST_PUPILS
from tenwise_class._classes import Class, holders, with_pupil
from tenwise_class._lists.comparing import Comparison, Known, compare
from tenwise_class._lists.reading import Line
from tenwise_qt.api import App, UserError, name_key, tr, valid_name


def enrol(app: App, listed: Sequence[Line], *, save: bool) -> Comparison:
    """Compares the listed pupils with the class, and with `save` adds the new ones. Raises UserError."""
    if len(listed) > MOST_PUPILS:
        raise UserError(tr("This list is too long to be about a class."))
    before, numbered = _roll.read(app), set[str]()
    # The class keeps only hashes of former names, so each listed name is tried against them.
    former: dict[frozenset[str], list[str]] = {pupil.marks: [] for pupil in before.pupils}
    for line in listed:
        for pupil in holders(before, _roll.unlike_others(line.name, numbered)):
            former[pupil.marks].append(line.name)
    here = [
        Known(pupil.marks, pupil.name, "", tuple(former[pupil.marks]), pupil.deleted)
        for pupil in before.pupils
        if pupil.name
    ]
    comparison = compare(listed, here)

    def with_new_pupils(whole: Class) -> Class:
        if len(here) + len(comparison.new) > MOST_PUPILS:
            raise UserError(tr("That would make more pupils than a class can have."))
        taken = {name_key(known.name) for known in here}
        for line in comparison.new:
            whole = with_pupil(whole, _roll.unlike_others(valid_name(line.name), taken))
        return whole

    if save:
        _roll.change(app, with_new_pupils)
    return comparison
