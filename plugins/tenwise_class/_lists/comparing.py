"""Compares a list with the pupils who are here already."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from tenwise_class._lists.reading import Line
from tenwise_qt.api import name_key, tr


class Known(NamedTuple):
    key: Hashable
    name: str
    school_id: str = ""
    former_names: tuple[str, ...] = ()
    """So that a child whom the teacher has renamed is found again in a list with no ids."""
    deleted: bool = False


class Comparison(NamedTuple):
    new: Sequence[Line] = ()
    here: Sequence[tuple[Line, Known]] = ()
    gone: Sequence[Known] = ()
    """Those who are not in the list, and have not been deleted."""
    moved: Sequence[tuple[Line, str]] = ()
    """Those of `here` whom the list takes out of another class, with its name."""

    def notes(self) -> dict[int, str]:
        """What to tell the teacher about a pupil, by their row."""
        notes = {line.row: _note_on_known(line, known) for line, known in self.here}
        notes |= {line.row: tr("Moves from “{name}”.").format(name=old) for line, old in self.moved}
        times = Counter(_plain(line.name) for line in (*self.new, *(line for line, _ in self.here)))
        times.update(_plain(known.name) for known in self.gone)
        twin = tr("Two children have this name. An initial would tell them apart.")
        return notes | {line.row: twin for line in self.new if times[_plain(line.name)] > 1}


def compare(listed: Sequence[Line], here: Sequence[Known]) -> Comparison:
    """Pairs them off one to one, by id and then by name. Two different ids are two children."""
    ids_count = _ids_agree(listed, here)
    found: dict[int, Known] = {}

    def pair_off(
        of_line: Callable[[Line], Hashable], of_known: Callable[[Known], Iterable[Hashable]]
    ) -> None:
        waiting: dict[Hashable, list[Known]] = defaultdict(list)
        for known in sorted(here, key=lambda known: known.deleted):
            for sign in filter(None, of_known(known)):
                waiting[sign].append(known)
        taken = {known.key for known in found.values()}
        for place, line in enumerate(listed):
            for known in () if place in found else waiting[of_line(line)]:
                if known.key not in taken and not (ids_count and _ids_differ(line, known)):
                    found[place] = known
                    taken.add(known.key)
                    break

    if ids_count:
        pair_off(_id, lambda known: [_id(known)])
    pair_off(lambda line: name_key(line.name), lambda known: [name_key(known.name)])
    pair_off(lambda line: _plain(line.name), lambda known: map(_plain, (known.name, *known.former_names)))
    pair_off(lambda line: _words(line.name), lambda known: [_words(known.name)])
    matched = {known.key for known in found.values()}
    return Comparison(
        [line for place, line in enumerate(listed) if place not in found],
        [(listed[place], known) for place, known in sorted(found.items())],
        [known for known in here if known.key not in matched and not known.deleted],
    )


def _ids_agree(listed: Sequence[Line], here: Sequence[Known]) -> bool:
    """False if this list numbers children in another way than the last did, as by their row."""
    by_id = {_id(known): known for known in here if known.school_id}
    with_ids = {_plain(known.name) for known in by_id.values()}
    agreeing, clashing = set(), set()
    for line in (line for line in listed if line.school_id):
        known = by_id.get(_id(line))
        if known and set(_words(known.name)) & set(_words(line.name)):
            agreeing.add(_plain(line.name))
        elif known or _plain(line.name) in with_ids:
            clashing.add(_plain(line.name))
    return len(clashing) <= max(1, len(agreeing))


def _ids_differ(line: Line, known: Known) -> bool:
    return bool(line.school_id and known.school_id) and _id(line) != _id(known)


def _id(pupil: Line | Known) -> str:
    """A spreadsheet drops the zeros in front of a number."""
    return re.sub(r"^0+(?=.)", "", pupil.school_id.casefold())


def _plain(name: str) -> str:
    """Without the number that tells namesakes apart, or the curl that word processors give apostrophes."""
    return re.sub(r" \(\d+\)$", "", name_key(name)).replace("’", "'")


def _words(name: str) -> tuple[str, ...]:
    """The same whether or not the surname comes first."""
    return tuple(sorted(_plain(name).split()))


def _note_on_known(line: Line, known: Known) -> str:
    if known.deleted:
        return tr("Archived. They can be brought back from the Class page.")
    if name_key(known.name) == name_key(line.name):
        return tr("Already in the class.")
    return tr("Already in the class, as “{name}”.").format(name=known.name)
