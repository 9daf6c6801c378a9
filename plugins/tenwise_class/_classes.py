"""What is known of a class, and how what several laptops know becomes one. Nothing here is stored or shown.

Merging gives the same in any order and any number of times, since each part only ever moves one way:

- A pupil has a *mark* for each name that they have had. Records that share a mark are one pupil. A name that
  another pupil is known to have had gets a new number in its mark, so a new Sam is not taken for the old.
- A name, a deletion, set work and the PIN each have a *stamp*, and the greatest wins. A stamp is the time, or
  one more than the stamp that it replaces if that is greater, so no wrong clock can outrank a later change
  that knew of it.
- Time and tallies are counted for each run of the app, and the larger count of a run is the right one.
- Erasing is final, and leaves only the marks.
"""

import hashlib
import os
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

import tenwise_progress.results as results
from tenwise_class._work import Work
from tenwise_qt.api import name_key

NAMELESS = -1
"""The stamp of a name that has been forgotten, which any other beats."""


class Pupil(NamedTuple):
    marks: frozenset[str]
    name: str = ""
    name_stamp: int = NAMELESS
    deleted: bool = False
    deleted_stamp: int = 0
    erased: bool = False
    work: Work = Work()
    done: Mapping[str, int] = {}
    """Milliseconds given to that work, by run."""
    # These two are filled only on the way to or from a file.
    tallies: Mapping[str, Any] = {}
    games: Sequence[Any] = ()
    # These two are this laptop's own.
    players: tuple[int, ...] = ()
    deleted_on: str = ""
    """The day on which this laptop learnt of the deletion."""

    @property
    def present(self) -> bool:
        return not (self.deleted or self.erased)


class Class(NamedTuple):
    pupils: Sequence[Pupil] = ()
    work: Work = Work()
    """For everyone, and so for those who join later too."""
    pin: tuple[int, str] = (0, "")
    """A stamp and a hash."""

    @property
    def is_blank(self) -> bool:
        """It has nothing to add to a merge."""
        return not self.pupils and self._replace(pupils=()) == Class()

    def of_player(self, player_id: int) -> Pupil | None:
        return next((pupil for pupil in self.pupils if player_id in pupil.players), None)

    def replacing(self, old: Pupil, new: Pupil) -> "Class":
        return self._replace(pupils=[new if each.marks == old.marks else each for each in self.pupils])


def merged(*classes: Class) -> Class:
    work = max(each.work for each in classes)
    groups = _sharing_marks([pupil for each in classes for pupil in each.pupils])
    pupils = [_with_newer_work(reduce(_merged_pupil, group), work) for group in groups]
    return Class(sorted(pupils, key=lambda pupil: min(pupil.marks)), work, max(each.pin for each in classes))


def stamp_after(stamp: int) -> int:
    return max(int(time.time()), stamp + 1)


def holders(whole: Class, name: str) -> list[Pupil]:
    """Those who have, or once had, a name."""
    digest = _digest(name)
    return [pupil for pupil in whole.pupils if any(mark.startswith(digest) for mark in pupil.marks)]


def with_pupil(whole: Class, name: str, players: tuple[int, ...] = ()) -> Class:
    pupil = Pupil(frozenset([_new_mark(whole, name)]), name, 0, work=whole.work, players=players)
    return whole._replace(pupils=[*whole.pupils, pupil])


def renamed(whole: Class, pupil: Pupil, name: str) -> Class:
    marks = pupil.marks if pupil in holders(whole, name) else pupil.marks | {_new_mark(whole, name)}
    stamp = stamp_after(pupil.name_stamp)
    return whole.replacing(pupil, pupil._replace(marks=marks, name=name, name_stamp=stamp))


def with_deletion(whole: Class, pupil: Pupil, deleted: bool) -> Class:
    stamp = stamp_after(pupil.deleted_stamp)
    return whole.replacing(pupil, pupil._replace(deleted=deleted, deleted_stamp=stamp, deleted_on=""))


def with_erasure(whole: Class, pupil: Pupil) -> Class:
    return whole.replacing(pupil, Pupil(pupil.marks, erased=True, players=pupil.players))


def with_work(whole: Class, work: Work, players: Collection[int] | None = None) -> Class:
    """For some pupils, or with None for everyone."""
    latest = max([whole.work, *(pupil.work for pupil in whole.pupils)])
    work = work._replace(stamp=stamp_after(latest.stamp), id=os.urandom(6).hex())
    pupils = [
        _with_newer_work(pupil, work) if players is None or set(pupil.players) & set(players) else pupil
        for pupil in whole.pupils
    ]
    return whole._replace(pupils=pupils, work=work if players is None else whole.work)


def with_pin(whole: Class, hashed: str) -> Class:
    return whole._replace(pin=(stamp_after(whole.pin[0]), hashed))


def _with_newer_work(pupil: Pupil, work: Work) -> Pupil:
    return pupil._replace(work=work, done={}) if work > pupil.work and not pupil.erased else pupil


def _merged_pupil(one: Pupil, other: Pupil) -> Pupil:
    marks, players = one.marks | other.marks, one.players + other.players
    if one.erased or other.erased:
        return Pupil(marks, erased=True, players=players)
    named = min(one, other, key=lambda pupil: (-pupil.name_stamp, pupil.name))
    # In a tie, keeping a pupil is the safer mistake.
    state = max(one, other, key=lambda pupil: (pupil.deleted_stamp, not pupil.deleted, pupil.deleted_on))
    work = max(one.work, other.work)
    counts = [pupil.done for pupil in (one, other) if pupil.work == work]
    return Pupil(
        marks,
        named.name,
        named.name_stamp,
        state.deleted,
        state.deleted_stamp,
        work=work,
        done={run: max(each.get(run, 0) for each in counts) for done in counts for run in done},
        tallies=results.combined(one.tallies, other.tallies),
        games=[*one.games, *other.games],
        players=players,
        deleted_on=state.deleted_on,
    )


def _sharing_marks(pupils: Sequence[Pupil]) -> Iterable[list[Pupil]]:
    """Groups of those who are linked by marks, directly or through others, each in the order given."""
    holding: dict[str, list[int]] = {}
    for index, pupil in enumerate(pupils):
        for mark in pupil.marks:
            holding.setdefault(mark, []).append(index)
    left = set(range(len(pupils)))
    while left:
        group = [left.pop()]
        for index in group:  # which grows meanwhile
            linked = {other for mark in pupils[index].marks for other in holding.pop(mark, ())} & left
            left -= linked
            group += linked
        yield [pupils[index] for index in sorted(group)]


def _new_mark(whole: Class, name: str) -> str:
    digest = _digest(name)
    marks = (mark for pupil in whole.pupils for mark in pupil.marks if mark.startswith(digest))
    return f"{digest}{max((int(mark.removeprefix(digest)) for mark in marks), default=0) + 1}"


def _digest(name: str) -> str:
    key = name_key(name).replace("’", "'")  # a word processor curls what a keyboard types straight
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16] + "-"
