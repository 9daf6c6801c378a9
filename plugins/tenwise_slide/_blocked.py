"""Why a slide changed nothing."""

from typing import NamedTuple

from tenwise_qt.api import Cell, Grid, tr
from tenwise_slide._board import place_of

TOWARD = {"left": (0, -1), "up": (-1, 0), "down": (1, 0), "right": (0, 1)}


class Apart(NamedTuple):
    """Two neighbours that were pushed together and did not join."""

    cells: tuple[Cell, Cell]
    caption: str
    spoken: str


def pair_kept_apart(board: Grid, direction: str) -> Apart | None:
    """The pair that came nearest to joining: of one place if there is one, and then the smallest."""
    down, right = (abs(each) for each in TOWARD[direction])
    numbers = {(r, c): number for r, row in enumerate(board) for c, number in enumerate(row) if number}
    pairs = [((r, c), (r + down, c + right)) for r, c in numbers if (r + down, c + right) in numbers]

    def distance(pair: tuple[Cell, Cell]) -> tuple[bool, int]:
        first, second = (numbers[cell] for cell in pair)
        return place_of(first) != place_of(second), first + second

    if not pairs:
        return None
    cells = min(pairs, key=distance)
    a, b = (numbers[cell] for cell in cells)
    if place_of(a) == place_of(b):
        caption = tr("{a} + {b} is more than {limit}")
        spoken = tr("{a} and {b} stay apart: they make more than {limit}")
    else:
        # Translators: place values, such as ones and tens.
        caption = tr("{a} and {b}: different places")
        spoken = tr("{a} and {b} stay apart: they belong to different places")
    values = {"a": a, "b": b, "limit": 10 * place_of(a)}
    return Apart(cells, caption.format(**values), spoken.format(**values))
