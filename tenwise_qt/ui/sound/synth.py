"""Makes the sounds: soft struck notes on a pentatonic scale, so that any of them go together."""

import math
import time
from array import array
from functools import lru_cache
from typing import NamedTuple

RATE = 22050

_SCALE = (0, 2, 4, 7, 9)
_MIDDLE_C = 261.63
_HIGHEST_RISE = 10
_LONGEST_RUN = 4


class Note(NamedTuple):
    start: float
    degree: int
    seconds: float
    loudness: float


SOUNDS = {
    "slide": [Note(0, -2, 0.05, 0.16)],
    "join": [Note(0, 3, 0.12, 0.26)],
    "carry": [Note(0, 5, 0.14, 0.28), Note(0.06, 8, 0.24, 0.28)],
    "land": [Note(0, -4, 0.08, 0.36)],
    "clear": [Note(0, 5, 0.16, 0.26), Note(0.05, 7, 0.26, 0.26)],
    "level": [Note(0.07 * index, degree, 0.26, 0.22) for index, degree in enumerate((5, 7, 8, 10))],
    "blocked": [Note(0, -5, 0.06, 0.2), Note(0.07, -6, 0.07, 0.16)],
    "warning": [Note(0.16 * index, -1, 0.14, 0.26) for index in range(2)],
    "over": [Note(0.15 * index, degree, 0.4, 0.24) for index, degree in enumerate((3, 2, 0))],
}


def notes_of(name: str, rise: int) -> list[Note]:
    """As a chain climbs, a clear gains a note with each step, and a bass under them."""
    if name != "clear" or rise < 1:
        return SOUNDS[name]
    run = [Note(0.1 + 0.045 * index, 8 + index, 0.24, 0.17) for index in range(min(rise, _LONGEST_RUN))]
    return [*SOUNDS[name], *run, Note(0.05, -5, 0.36, 0.04 * (1 + len(run)))]


@lru_cache(maxsize=32)
def samples(name: str, rise: int) -> "array[float]":
    notes = notes_of(name, rise)
    mixed = array("f", bytes(4 * math.ceil(RATE * max(note.start + note.seconds for note in notes) + 1)))
    for note in notes:
        octave, step = divmod(note.degree + min(max(rise, 0), _HIGHEST_RISE), len(_SCALE))
        turn = math.tau * _MIDDLE_C * 2 ** (octave + _SCALE[step] / 12) / RATE
        overtone = 0.2 if 3 * turn < math.pi else 0  # above half the rate it would come back as a wrong note
        first, length = int(note.start * RATE), int(note.seconds * RATE)
        for index in range(length):
            envelope = min(1, index / 90) * (1 - index / length) ** 3
            tone = math.sin(turn * index) + overtone * envelope * math.sin(3 * turn * index)
            mixed[first + index] += note.loudness * envelope * tone
            if index % 400 == 0:
                time.sleep(0)  # let the window's thread run
    return mixed
