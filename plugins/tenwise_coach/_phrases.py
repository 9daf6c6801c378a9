"""Wording that both games share."""

from collections.abc import Iterable
from typing import NamedTuple

from tenwise_qt.api import Cell, tr

IN_PIECE = -1
"""In place of a row: the cell is the piece's block of that number, wherever the piece is shown to land."""


class Words(NamedTuple):
    """What the coach says, and where to look."""

    text: str = ""
    named: tuple[tuple[Cell, ...], ...] = ()
    """For each sentence that names numbers, their squares in the position before the move."""


def cannot_advise() -> str:
    return tr("The coach can’t advise on this board or with these rules.")


def written_sum(numbers: Iterable[int]) -> str:
    return " + ".join(map(str, sorted(numbers)))


def unbroken(text: str) -> str:
    """The text with sums that a label will not split across lines."""
    return text.replace(" + ", "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}")


def together(*parts: Words) -> Words:
    text = " ".join(part.text for part in parts if part.text)
    return Words(text, tuple(group for part in parts for group in part.named))


def fact(text: str, cells: Iterable[Cell] = ()) -> Words:
    """One sentence, and the squares of the numbers that it names."""
    group = tuple(sorted(set(cells)))
    return Words(text, (group,) if group else ())
