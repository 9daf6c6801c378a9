"""Joins a list that has been read to the classes that are stored."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tenwise_class import _earlier, _roll
from tenwise_class._lists.comparing import Comparison, Known, compare
from tenwise_class._lists.reading import Line
from tenwise_class._model import Class, Pupil, choose_class, classes, current_class
from tenwise_class._records import ARCHIVED, FORMER_NAMES, MOST_PUPILS, NAME, SCHOOL_ID
from tenwise_qt.api import App, UserError, name_key, tr


def enrol(app: App, listed: Sequence[Line], *, save: bool, into: str | None = None) -> Comparison:
    """Compares the listed pupils with their classes, and with `save` adds the new ones. Raises UserError.

    All go `into` the class of that name, which is added if need be. Otherwise each goes into the class that
    the list gives, or else the current one.
    """
    if len(listed) > MOST_PUPILS:
        raise UserError(tr("This list is too long to be about a class."))
    if save:
        return app.roster.all_or_nothing(lambda: _enrol(app, listed, into, save))
    return _enrol(app, listed, into, save)


def _enrol(app: App, listed: Sequence[Line], into: str | None, save: bool) -> Comparison:
    groups, current = {name_key(group.name): group for group in classes(app)}, current_class(app)
    by_class: dict[str, list[Line]] = defaultdict(list)
    names: dict[str, str] = {}
    for line in listed:
        name = into or line.class_name or (current.name if current else "")
        by_class[name_key(name)].append(line)
        names.setdefault(name_key(name), name)
    members = {key: [*group.pupils(), *group.archived()] for key, group in groups.items()}
    pupils = {pupil.id: pupil for each in members.values() for pupil in each}
    stems: dict[str, list[str]] = defaultdict(list)
    for line in listed:
        stems[_earlier.mark_stem(line.name)].append(line.name)
    known = {key: [_known(pupil, stems) for pupil in each] for key, each in members.items()}
    parts = {key: compare(lines, known.get(key, [])) for key, lines in by_class.items()}
    here = [pair for part in parts.values() for pair in part.here]
    found = {each.key for _, each in here}
    left = [each for class_ in known.values() for each in class_ if each.key not in found]
    moved = _in_other_classes([line for part in parts.values() for line in part.new], left, listed)
    if save:
        for key, part in parts.items():
            group = groups[key] = groups.get(key) or _roll.add_class(app, names[key])
            _store(app, group, part, {row: pupils[str(each.key)] for row, each in moved.items()}, pupils)
        if shown := current if current and current.pupils() else next((groups[key] for key in parts), None):
            choose_class(app, shown)
    found |= {each.key for each in moved.values()}
    class_of = {each.key: key for key, class_ in known.items() for each in class_}
    concerned = parts.keys() | {class_of[each.key] for each in moved.values()}
    return Comparison(
        sorted(line for part in parts.values() for line in part.new if line.row not in moved),
        [*here, *((line, moved[line.row]) for line in listed if line.row in moved)],
        [
            each
            for each in left
            if class_of[each.key] in concerned and each.key not in found and not each.deleted
        ],
        [(line, groups[class_of[moved[line.row].key]].name) for line in listed if line.row in moved],
    )


def _in_other_classes(new: Sequence[Line], left: Sequence[Known], listed: Sequence[Line]) -> dict[int, Known]:
    """Those who have changed class, by row. It takes a school id, or a full name in a list with classes."""
    times = Counter(name_key(line.name) for line in listed)
    return {
        line.row: known
        for line, known in compare(new, left).here
        if (line.school_id and line.school_id.lstrip("0") == known.school_id.lstrip("0"))
        or (line.class_name and " " in line.name and times[name_key(line.name)] == 1)
    }


def _store(
    app: App, group: Class, part: Comparison, moved: dict[int, Pupil], pupils: dict[str, Pupil]
) -> None:
    for line, known in part.here:
        if line.school_id and not known.school_id:
            pupils[str(known.key)].put(SCHOOL_ID, line.school_id)
    if movers := [moved[line.row] for line in part.new if line.row in moved]:
        _roll.move(app, movers, group)
    if new := [_roll.Newcomer(line.name, line.school_id) for line in part.new if line.row not in moved]:
        _roll.add_pupils(app, group, new)


def _known(pupil: Pupil, stems: dict[str, list[str]]) -> Known:
    """The earlier release kept only hashes of former names, so the listed names are tried against those."""
    marks = [key.removeprefix(_earlier.MARK).partition("-")[0] for key in pupil.labels(_earlier.MARK)]
    former = (*pupil.get(FORMER_NAMES, []), *(name for mark in marks for name in stems.get(mark, [])))
    return Known(pupil.id, pupil.get(NAME), pupil.get(SCHOOL_ID, ""), former, bool(pupil.get(ARCHIVED)))
