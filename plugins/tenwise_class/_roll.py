"""What a teacher does to classes and pupils. Each change is stored whole, or raises UserError."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from tenwise_class import _earlier, _mentions, _storing
from tenwise_class._model import Class, Pupil, choose_class, classes
from tenwise_class._records import (
    APART,
    ARCHIVED,
    CLASS,
    FACE,
    FACES,
    FORMER_NAMES,
    JOINED,
    LEFT,
    NAME,
    PARTS,
    PIN,
    RANK,
    SCHOOL_ID,
    Record,
    School,
    merged_labels,
    merged_parcels,
    new_id,
)
from tenwise_class._seating import free_face, least_alike_face
from tenwise_qt.api import App, UserError, name_key, tr, valid_name


class Newcomer(NamedTuple):
    name: str
    school_id: str = ""


def add_class(app: App, name: str = "") -> Class:
    """It gets the PIN of the classes that are here, and becomes the current class."""
    record = Record([new_id()]).with_label(NAME, name and _free_class_name(app, name))
    if pin := next(filter(None, (group.get(PIN) for group in classes(app))), None):
        record = record.with_label(PIN, pin)
    _store(app, School([record]))
    choose_class(app, group := Class(app, list(record.ids)))
    return group


def rename_class(app: App, group: Class, name: str) -> None:
    is_own = name_key(name) == name_key(group.name)
    group.put(NAME, valid_name(name) if is_own else _free_class_name(app, name))


def next_years_name(name: str) -> str:
    return re.sub(r"(?<!\d)\d{1,2}(?!\d)", lambda year: str(int(year[0]) + 1), name, count=1)


def remove_class(group: Class) -> None:
    """It comes back if another computer has put a pupil in it meanwhile."""
    group.put(ARCHIVED, True)


def set_pin(app: App, hashed: str) -> None:
    """For every class here, since the page of one leads to the others."""
    _store(app, School([record.with_label(PIN, hashed) for record in _storing.read(app).classes]))


def add_pupil(app: App, group: Class, name: str) -> Pupil:
    return add_pupils(app, group, [Newcomer(name)])[0]


def add_pupils(app: App, group: Class, newcomers: Sequence[Newcomer]) -> list[Pupil]:
    """A player of the same name who is in no class becomes the pupil, and so keeps their games."""

    def add() -> list[str]:
        free = {name_key(player.name): player for player in app.players() if "ids" not in player.data}
        faces, namesakes, records = {pupil.player.face for pupil in group.pupils()}, _by_name(app), []
        for name, school_id in newcomers:
            record, player = Record([new_id()]), free.pop(name_key(name), None)
            own = player.face % (3 * FACES) if player else least_alike_face(_any_face(record), faces)
            faces.add(face := free_face(own, faces))
            for key, value in {CLASS: group.id, FACE: face, SCHOOL_ID: school_id}.items():
                record = record.with_label(key, value)
            records.append(record := _named(record, name, namesakes[name_key(name)]))
            namesakes[name_key(name)].append(record)
            if player:
                player.data["ids"] = record.ids
        _store(app, School(pupils=records))
        return [record.ids[0] for record in records]

    ids = app.roster.all_or_nothing(add)
    added = {pupil.id: pupil for pupil in group.pupils()}
    return [added[id_] for id_ in ids]


def rename(app: App, pupil: Pupil, name: str) -> None:
    record, old_name = _record(pupil), pupil.get(NAME)
    if name_key(name) == name_key(old_name):
        record = record.with_label(NAME, valid_name(name))
    else:
        former = sorted({old_name, *pupil.get(FORMER_NAMES, [])})
        record = _named(record.with_label(FORMER_NAMES, former), name, _by_name(app)[name_key(name)])
    _store(app, School(pupils=[record]))


def choose_face(app: App, pupil: Pupil, face: int) -> None:
    _store(app, School(pupils=[_record(pupil).with_label(FACE, face)]))


def move(app: App, pupils: Iterable[Pupil], group: Class) -> None:
    faces, records = {pupil.player.face for pupil in group.pupils()}, []
    for pupil in (each for each in pupils if each.get(CLASS) not in group.ids):
        faces.add(face := free_face(pupil.player.face, faces))
        record = _record(pupil).with_label(LEFT + pupil.get(CLASS), True)
        records.append(record.with_label(CLASS, group.id).with_label(FACE, face))
    _store(app, School(pupils=records))


def archive(app: App, pupils: Iterable[Pupil], archived: bool = True) -> None:
    _store(app, School(pupils=[_record(pupil).with_label(ARCHIVED, archived) for pupil in pupils]))


def erase(app: App, pupils: Iterable[Pupil]) -> None:
    """Along with whatever else holds their work: the parts of a join, or what is left of an undone one."""
    school = _storing.read(app)
    records = school.pupils
    erased = with_parts(records, [_record(pupil) for pupil in pupils])
    ids = {id_ for record in erased for id_ in record.ids}
    erased += [each for each in records if each.get(ARCHIVED) and not ids.isdisjoint(each.get(PARTS, []))]
    others = [each for each in records if each not in erased]
    names = _mentions.pattern_for(erased, others)
    cleared = [Record(record.ids, erased=True) for record in erased]
    _store(
        app, School(_mentions.without(names, school.classes), [*cleared, *_mentions.without(names, others)])
    )


def with_parts(records: Sequence[Record], pupils: Sequence[Record]) -> list[Record]:
    """These pupils, and all the records that have been joined into them."""
    parts: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        parts[record.get(JOINED, "")].append(record)
    found = list(pupils)
    for pupil in found:  # which grows meanwhile
        found += [part for id_ in pupil.ids for part in parts.pop(id_, [])]
    return found


def namesakes(app: App, group: Class) -> list[tuple[Pupil, Pupil]]:
    """Pairs who may be one child, since two computers each added the name without knowing of the other."""
    alike = [each for each in classes(app) if name_key(each.get(NAME, "")) == name_key(group.get(NAME, ""))]
    by_name: dict[str, list[Pupil]] = defaultdict(list)
    for each in sorted(alike, key=lambda each: each.id != group.id):
        for pupil in each.pupils():
            by_name[name_key(pupil.get(NAME))].append(pupil)
    pairs = (pair for pupils in by_name.values() for pair in combinations(pupils, 2))
    return [(one, other) for one, other in pairs if one.get(CLASS) in group.ids and _may_be_one(one, other)]


def keep_apart(one: Pupil, other: Pupil) -> None:
    one.put(APART + other.id, True)


def join(app: App, one: Pupil, other: Pupil) -> None:
    """The joined pupil has the first one's name, face and class. Any computer would give it the same id."""

    def work() -> None:
        parts = [_record(one), _record(other)]
        ids = sorted([one.id, other.id])
        id_ = _earlier.id_from(*ids)
        earlier = [each for each in _storing.read(app).pupils if id_ in each.ids]
        labels = merged_labels(record.labels for record in (*parts, *earlier))
        packed = _storing.finished(_storing.with_parcels(app, School(pupils=parts))).pupils
        whole = Record(
            [id_],
            {key: label for key, label in labels.items() if not key.startswith(_earlier.MARK)},
            merged_parcels(_storing.from_another(part.parcels, part.ids[0]) for part in packed),
            games=[*app.roster.games(one.player), *app.roster.games(other.player)],
        )
        own = {NAME: one.get(NAME), CLASS: one.get(CLASS), FACE: one.player.face, RANK: one.get(RANK, 0)}
        for key, value in (own | {PARTS: ids, ARCHIVED: False, JOINED: None}).items():
            whole = whole.with_label(key, value)
        if any(each.erased for each in earlier):
            raise UserError(tr("These two cannot be joined again."))
        _store(app, School(pupils=[whole, *(part.with_label(JOINED, id_) for part in parts)]))

    app.roster.all_or_nothing(work)


def parts_of(app: App, pupil: Pupil) -> list[Record]:
    """The pupils who were joined to make this one."""
    return [record for record in _storing.read(app).pupils if record.get(JOINED) in pupil.ids]


def undo_join(app: App, pupil: Pupil) -> None:
    """Each part has its own work again. Nobody can tell whose the later work is, so that is archived."""
    parts = parts_of(app, pupil)
    records = [_record(pupil).with_label(ARCHIVED, True)]
    for part in parts:
        for other in parts:
            part = part.with_label(APART + other.ids[0], True)
        records.append(part.with_label(JOINED, None).with_label(CLASS, pupil.get(CLASS)))
    _store(app, School(pupils=records))


def disband(app: App) -> None:
    """Forgets every class on this computer alone. Pupils stay as players, unless they are hidden."""

    def work() -> None:
        for player in app.roster.hidden():
            if "ids" in player.data:
                app.roster.erase(player)
        for player in app.players():
            player.data.clear()
        app.data.clear()

    app.roster.all_or_nothing(work)


def _store(app: App, changed: School) -> None:
    app.roster.all_or_nothing(lambda: _storing.finished(_storing.take(app, changed)))


def _record(pupil: Pupil) -> Record:
    return Record(pupil.ids, pupil.player.data.get("labels", {}))


def _any_face(pupil: Record) -> int:
    return int(pupil.ids[0], 16) % FACES


def _by_name(app: App) -> dict[str, list[Record]]:
    found = defaultdict(list)
    for record in _storing.read(app).pupils:
        found[name_key(record.get(NAME, ""))].append(record)
    return found


def _named(pupil: Record, name: str, known_namesakes: Sequence[Record]) -> Record:
    """A teacher who gives a name that is here already means another child."""
    rank = max((each.get(RANK, 0) + 1 for each in known_namesakes), default=0)
    apart = {APART + each.ids[0]: [1, True] for each in known_namesakes}
    pupil = pupil._replace(labels={**apart, **pupil.labels})
    return pupil.with_label(NAME, valid_name(name)).with_label(RANK, rank)


def _may_be_one(one: Pupil, other: Pupil) -> bool:
    school_ids = {one.get(SCHOOL_ID, ""), other.get(SCHOOL_ID, "")} - {""}
    return len(school_ids) < 2 and not (_is_apart(one, other) or _is_apart(other, one))


def _is_apart(one: Pupil, other: Pupil) -> bool:
    return any(one.get(APART + id_) for id_ in (*other.ids, *other.get(PARTS, [])))


def _free_class_name(app: App, name: str) -> str:
    if any(name_key(group.name) == name_key(name) for group in classes(app)):
        raise UserError(tr("There is already a class called “{name}”.").format(name=valid_name(name)))
    return valid_name(name)
