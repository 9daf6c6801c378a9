"""The rows of cells that every kind of list is turned into, and the limits on them."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from tenwise_class._files import MEGABYTE

MOST_ROWS = 5000
MOST_COLUMNS = 702  # to ZZ
MOST_BYTES = 10 * MEGABYTE

NO_COLUMN = 0


class Row(NamedTuple):
    """Rows and columns count from 1, as a teacher does."""

    number: int
    cells: tuple[str, ...]
    hidden: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


def tidy_rows(table: Iterable[Iterable[object]]) -> list[Row]:
    """Empty rows are dropped, and the others keep their numbers."""
    rows = (Row(number, tuple(map(_text_of, cells))) for number, cells in enumerate(table, 1))
    return [row for row in rows if any(row.cells)]


def _text_of(value: object) -> str:
    if isinstance(value, float) and value.is_integer():  # a spreadsheet holds the id 101 as 101.0
        value = int(value)
    return " ".join(unicodedata.normalize("NFC", str(value)).split()).strip("\ufeff\u200b")
