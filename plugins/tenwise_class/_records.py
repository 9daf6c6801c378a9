"""What computers tell each other about a class or a pupil, and how several accounts of one become one.

Merging gives the same in any order and any number of times, because each part only ever grows:

- Records that share an id are one, and it has all their ids.
- A label holds a count of its changes and a value. The greater count wins, and then the greater value.
- A parcel is what one plugin packed on one computer. Of two from the same computer, the later is kept.
- Erasing is final, and leaves only the ids, which are random.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

Labels = Mapping[str, Sequence[Any]]
Parcels = Mapping[str, Mapping[str, Sequence[Any]]]
"""By plugin and then by computer: the serial number of that computer's file, and the data as JSON text."""

MOST_PUPILS = 1000
FACES = 77
"""So many of the host's faces differ in more than their eyes."""

# The labels of a class or a pupil.
NAME, ARCHIVED = ".name", ".archived"
# Those of a class.
PIN = ".pin"
# Those of a pupil.
CLASS, FACE, SCHOOL_ID, FORMER_NAMES = ".class", ".face", ".school-id", ".former-names"
RANK = ".rank"
"""How many namesakes came before them, so that the first Mia keeps the plain name."""
JOINED, PARTS = ".joined", ".parts"
"""Joining two pupils makes a third, whose `PARTS` they are. They are kept, so that it can be undone."""
APART, LEFT = ".apart/", ".left/"
"""Each is followed by an id: of a namesake who is another child, or of a class that the pupil was in."""

_NOTHING: Mapping[str, Any] = {}


class Record(NamedTuple):
    ids: Sequence[str]
    labels: Labels = _NOTHING
    parcels: Parcels = _NOTHING
    erased: bool = False
    games: Sequence[Any] = ()
    """Only a file for one pupil carries them."""

    def get(self, key: str, default: Any = None) -> Any:
        value = self.labels.get(key, (0, None))[1]
        return default if value is None else value

    def with_label(self, key: str, value: Any) -> "Record":
        return self._replace(labels={**self.labels, key: after(self.labels.get(key), value)})


class School(NamedTuple):
    """All or part of what one computer knows."""

    classes: Sequence[Record] = ()
    pupils: Sequence[Record] = ()
    parcels: Parcels = _NOTHING
    """Those that concern no one pupil."""


def new_id() -> str:
    return os.urandom(8).hex()


def as_text(value: Any) -> str:
    """Equal values give equal texts."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def after(label: Sequence[Any] | None, value: Any) -> list[Any]:
    """A label that wins over the given one."""
    return [label[0] + 1 if label else 1, value]


def merged(*schools: School) -> School:
    return School(
        merged_records([record for school in schools for record in school.classes]),
        merged_records([record for school in schools for record in school.pupils]),
        merged_parcels(school.parcels for school in schools),
    )


def merged_records(records: Sequence[Record]) -> list[Record]:
    return sorted(map(_as_one, _sharing_ids(records)), key=lambda record: record.ids[0])


def merged_labels(accounts: Iterable[Labels]) -> dict[str, Sequence[Any]]:
    labels: dict[str, Sequence[Any]] = {}
    for account in accounts:
        for key, label in account.items():
            own = labels.setdefault(key, label)
            if label[0] > own[0] or (label[0] == own[0] and as_text(label[1]) > as_text(own[1])):
                labels[key] = label
    return labels


def merged_parcels(accounts: Iterable[Parcels]) -> Parcels:
    parcels: dict[str, dict[str, Sequence[Any]]] = {}
    for account in accounts:
        for plugin, by_computer in account.items():
            own = parcels.setdefault(plugin, {})
            for computer, parcel in by_computer.items():
                own[computer] = max(own.get(computer, parcel), parcel, key=tuple)
    return parcels


def parcel_texts(school: School) -> Iterator[str]:
    for parcels in (school.parcels, *(pupil.parcels for pupil in school.pupils)):
        yield from (text for by_computer in parcels.values() for _, text in by_computer.values())


def _as_one(records: Sequence[Record]) -> Record:
    ids = sorted({id_ for record in records for id_ in record.ids})
    if any(record.erased for record in records):
        return Record(ids, erased=True)
    return Record(
        ids,
        merged_labels(record.labels for record in records),
        merged_parcels(record.parcels for record in records),
        games=[game for record in records for game in record.games],
    )


def _sharing_ids(records: Sequence[Record]) -> Iterable[list[Record]]:
    """Groups of those that are linked by ids, directly or through others."""
    holders: dict[str, list[int]] = {}
    for index, record in enumerate(records):
        for id_ in record.ids:
            holders.setdefault(id_, []).append(index)
    left = set(range(len(records)))
    while left:
        group = [left.pop()]
        for index in group:  # which grows meanwhile
            linked = {other for id_ in records[index].ids for other in holders.pop(id_, ())} & left
            left -= linked
            group += linked
        yield [records[index] for index in group]
