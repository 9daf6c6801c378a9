"""Takes over classes from the release that knew a pupil by *marks*, which were hashes of their names.

An id that was made from a mark would let a guessed name be confirmed after erasing. So each computer gives
such a pupil a random id, and keeps the marks as labels, which go when the pupil is erased. When two computers
meet, `linked` finds by those labels which classes and pupils are the same.
"""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

from tenwise_class._records import (
    ARCHIVED,
    CLASS,
    FACE,
    FACES,
    NAME,
    PIN,
    Record,
    School,
    as_text,
    merged_records,
)
from tenwise_qt.api import name_key

MARK = ".mark/"
"""A pupil's label, followed by a mark. Its value is the class within which the mark stood for one child."""
GONE = ".gone/"
"""A class's label, followed by the mark of a pupil whose name was already forgotten. No file carries it."""
ERASED = 2**53
"""The count of a `GONE` label whose pupil was erased. Otherwise it is that of their deletion."""
WORK = "earlier-work"
WORK_FIELDS = ("stamp", "id", "mode", "pairs", "pace", "help", "single_blocks", "minutes")

_SIGN = ".sign/"
"""A class's label, followed by something random that it had: its PIN's salt, or the id of some work."""
_ENOUGH_IN_COMMON = 3


def converted(old: Mapping[str, Any], secret: str) -> School:
    """From the form of a class file of version 1. Ids follow from `secret` and each pupil's place in it."""
    class_id, (stamp, pin) = id_from(secret, "class"), old["pin"]
    works = [old["work"], *(each["work"] for each in old["pupils"] if "work" in each)]
    signs = filter(None, [pin.partition(":")[0], *(work["id"] for work in works)])
    labels: dict[str, Any] = {_SIGN + sign: [0, True] for sign in signs} | _work_label(old["work"])
    labels |= {PIN: [stamp, pin]} if stamp or pin else {}
    pupils = []
    for place, each in enumerate(old["pupils"]):
        if each.get("erased") or not each["name"][1]:
            count = ERASED if each.get("erased") else each["deleted"][0]
            labels |= {GONE + mark: [count, True] for mark in each["marks"]}
        else:
            pupils.append(_pupil(each, id_from(secret, place), class_id))
    return School([Record([class_id], labels)], pupils)


def id_from(secret: str, place: object) -> str:
    return hashlib.sha256(f"{secret} {place}".encode()).hexdigest()[:16]


def linked(school: School) -> School:
    """With one record for each class and pupil, however many computers took them over."""
    classes = merged_records([*school.classes, *_class_links(school)])
    class_of = {id_: record for record in classes for id_ in record.ids}
    holders: dict[tuple[str, str], list[str]] = defaultdict(list)
    for pupil in school.pupils:
        for mark, class_id in _marks(pupil):
            if class_id in class_of:
                holders[class_of[class_id].ids[0], mark].append(pupil.ids[0])
    links = []
    for (class_id, mark), ids in holders.items():
        if gone := class_of[class_id].labels.get(GONE + mark):
            links.append(Record(ids, {ARCHIVED: gone}, erased=gone[0] == ERASED))
        elif len(ids) > 1:
            links.append(Record(ids))
    return school._replace(classes=classes, pupils=merged_records([*school.pupils, *links]))


def mark_stem(name: str) -> str:
    """How a mark for this name starts."""
    key = name_key(name).replace("’", "'")
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]


def _pupil(old: Mapping[str, Any], id_: str, class_id: str) -> Record:
    face = zlib.crc32(name_key(old["name"][1]).encode("utf-8", "replace")) % (3 * FACES)  # as it was
    labels = {NAME: old["name"], CLASS: [0, class_id], FACE: [0, face], **_work_label(old["work"])}
    labels[ARCHIVED] = old["deleted"]
    labels |= {MARK + mark: [0, class_id] for mark in old["marks"]}
    done = {f"{WORK}/{old['work']['id']}": old["done"]} if old["done"] else None
    packed = {"class": done, "progress": old["tallies"]}
    parcels = {plugin: {id_: [0, as_text(data)]} for plugin, data in packed.items() if data}
    return Record([id_], labels, parcels, games=old["games"])


def _work_label(work: Mapping[str, Any]) -> dict[str, Any]:
    return {WORK: [work["stamp"], dict(work)]} if work["stamp"] or work["mode"] else {}


def _class_links(school: School) -> Iterable[Record]:
    first_id = {id_: record.ids[0] for record in school.classes for id_ in record.ids}
    children: dict[str, set[frozenset[str]]] = defaultdict(set)
    for pupil in school.pupils:
        if (marks := _marks(pupil)) and marks[0][1] in first_id:
            children[first_id[marks[0][1]]].add(frozenset(mark for mark, _ in marks))
    for record in school.classes:
        children[record.ids[0]] |= {frozenset([mark]) for mark in _after(GONE, record.labels)}
    earlier = [each for each in school.classes if children[each.ids[0]] or _after(_SIGN, each.labels)]
    for one, other in combinations(earlier, 2):
        share_a_sign = _after(_SIGN, one.labels) & _after(_SIGN, other.labels)
        if share_a_sign or _mostly_the_same(children[one.ids[0]], children[other.ids[0]]):
            yield Record([one.ids[0], other.ids[0]])


def _mostly_the_same(*classes: set[frozenset[str]]) -> bool:
    """Two classes may well have a Mia each, but not most of their names in common."""
    smaller, larger = sorted(classes, key=len)
    marks = frozenset[str]().union(*larger)
    common = sum(not child.isdisjoint(marks) for child in smaller)
    return 2 * common > len(smaller) and (common >= _ENOUGH_IN_COMMON or 2 * common >= len(larger))


def _marks(pupil: Record) -> Sequence[tuple[str, str]]:
    return [(mark, pupil.get(MARK + mark)) for mark in sorted(_after(MARK, pupil.labels))]


def _after(prefix: str, keys: Iterable[str]) -> set[str]:
    return {key.removeprefix(prefix) for key in keys if key.startswith(prefix)}
