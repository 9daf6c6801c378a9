"""Works out how each pupil appears among the host's players. The same records give the same everywhere."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from tenwise_class._records import ARCHIVED, CLASS, FACE, FACES, JOINED, NAME, RANK, Record, School
from tenwise_qt.api import name_key

_LONGEST_NAME = 40
_COLOURS = 11
_NEXT_FACE = 12
"""A step that changes both colour and ears, and reaches every face."""


class Seat(NamedTuple):
    name: str
    face: int
    hidden: bool


def seats(school: School, other_names: Iterable[str]) -> dict[str, Seat]:
    """By each named pupil's first id. Names differ across the computer, and faces within a class."""
    class_of = {id_: record.ids[0] for record in school.classes for id_ in record.ids}
    taken, by_class, found = set(map(name_key, other_names)), defaultdict(list), {}
    for pupil in sorted((each for each in school.pupils if each.get(NAME)), key=seniority):
        name = pupil.get(NAME)
        if hidden := bool(pupil.get(ARCHIVED) or pupil.get(JOINED) or pupil.get(CLASS) not in class_of):
            found[pupil.ids[0]] = Seat(name, pupil.get(FACE, 0), hidden)
        else:
            by_class[class_of[pupil.get(CLASS)]].append(pupil)
            found[pupil.ids[0]] = Seat(unlike_others(name, taken), 0, hidden)
    for pupils in by_class.values():
        for pupil, face in zip(pupils, _distinct([pupil.get(FACE, 0) for pupil in pupils]), strict=True):
            found[pupil.ids[0]] = found[pupil.ids[0]]._replace(face=face)
    return found


def seniority(pupil: Record) -> tuple[int, str]:
    return pupil.get(RANK, 0), pupil.ids[0]


def free_face(wanted: int, taken: Collection[int]) -> int:
    """The wanted face, or else another that looks like none of those taken, while there is one."""
    looks = {face % FACES for face in taken}
    others = ((wanted + step * _NEXT_FACE) % FACES for step in range(FACES))
    return next((face for face in (wanted, *others) if face % FACES not in looks), wanted)


def least_alike_face(start: int, taken: Collection[int]) -> int:
    """Of the faces from `start` on, the first that shares the fewest ears and colours with those taken."""
    ears = Counter(face % FACES // _COLOURS for face in taken)
    colours = Counter((face + near) % _COLOURS for face in taken for near in (-1, 0, 0, 1))
    looks = {face % FACES for face in taken}
    faces = ((start + step * _NEXT_FACE) % FACES for step in range(FACES))
    return min(faces, key=lambda face: (face in looks, 2 * ears[face // _COLOURS] + colours[face % _COLOURS]))


def unlike_others(name: str, taken: set[str]) -> str:
    """The name, numbered if its key is in `taken`, which it then joins."""
    stem = name[: _LONGEST_NAME - 7].rstrip()
    numbered = (f"{stem} ({number})" for number in count(2))
    while name_key(name) in taken:
        name = next(numbered)
    taken.add(name_key(name))
    return name


def _distinct(wanted: Sequence[int]) -> list[int]:
    """The first to want a face has it. Nobody is given one that another pupil wants."""
    faces: list[int] = []
    looks = set[int]()
    for face in wanted:
        faces.append(free_face(face, {*wanted, *looks}) if face % FACES in looks else face)
        looks.add(faces[-1] % FACES)
    return faces
