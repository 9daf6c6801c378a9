"""Finds the pupils' names in rows of cells, and says what adding each would do."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tenwise_class._class_file import MOST_PUPILS
from tenwise_class._classes import Class, holders, with_pupil
from tenwise_class._headings import Kind, heading_row, is_preferred, kind_of
from tenwise_class._roll import unlike_others
from tenwise_class._tables import Rows
from tenwise_qt.api import UserError, name_key, tr, valid_name

_NUMBERING = re.compile(r"^(\d{1,3}([.)]\s*|\s+)|[-•*]\s+)")
_TITLE = re.compile(
    r"[:#]|\d{4}|\b(class|year|grade|list|register|roster|school|pupils|students|total|term|report|export(ed)?"
    r"|klasse|classe|clase)\b",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    name: str
    state: Literal["new", "known", "title", "unfit"]
    note: str = ""


class NameList:
    def __init__(self, rows: Rows) -> None:
        at, _ = heading_row(rows)
        self._headings = [] if at is None else rows[at]
        body = rows if at is None else [row for row in rows[at + 1 :] if row != self._headings]
        if len(self._headings) == 1:  # so a comma below it is inside a name
            body = [[", ".join(filter(None, row))] for row in body]
        self._wide = 2 * sum(_filled(row) > 1 for row in body) >= len(body)
        self._rows = body
        self.width = max(map(len, body), default=0)
        self.columns = self._by_headings() if self._headings else self._by_content()
        """Those that make up a name, first name first. Empty where that is unclear."""

    def describe(self, column: int) -> str:
        """Its heading, or its first values."""
        values = [cell for row in self._rows if _filled(row) > self._wide and (cell := _cell(row, column))]
        return _cell(self._headings, column) or ", ".join(values[:3])

    def entries(self, whole: Class, columns: Sequence[int], retyped: Mapping[int, str] = {}) -> list[Entry]:
        """The second of two children with one name gets a number, and so is the same at the next import.

        `retyped` names take the place of those that were read, by their place in the answer.
        """
        lines = [(name, self._is_title(row)) for row in self._rows if (name := _name(row, columns))]
        if len(self._rows) > MOST_PUPILS:
            raise UserError(tr("This list is too long to be about a class."))
        for place, name in retyped.items():
            lines[place] = (name, False)
        times, taken = Counter(name_key(name) for name, title in lines if not title), set[str]()
        return [
            Entry(name, "title", tr("This does not look like a name."))
            if title or not _has_letters(name)
            else _entry(whole, name, taken, twin=times[name_key(name)] > 1)
            for name, title in lines
        ]

    def _is_title(self, row: list[str]) -> bool:
        text = " ".join(row)
        return (_filled(row) == 1 or text.startswith("#") or not self._wide) and bool(_TITLE.search(text))

    def _by_headings(self) -> tuple[int, ...]:
        first, last, whole = (self._headed(kind) for kind in ("first", "last", "whole"))
        if not (first and last) and (first or last) and len(whole) == 1:  # "Name" beside "Surname"
            one, other = (first or whole)[0], (last or whole)[0]
            if not all(_cell(row, (first or last)[0]) in _cell(row, whole[0]) for row in self._rows):
                return one, other
            first = last = []
        chosen = [first, last] if first and last else [whole or first]
        return tuple(each[0] for each in chosen) if all(len(each) == 1 for each in chosen) else ()

    def _headed(self, kind: Kind) -> list[int]:
        columns = [n for n, heading in enumerate(self._headings) if kind_of(heading) == kind]
        columns = [n for n in columns if any(_has_letters(_cell(row, n)) for row in self._rows)]
        return [n for n in columns if is_preferred(self._headings[n])] or columns

    def _by_content(self) -> tuple[int, ...]:
        rows, likely = [row for row in self._rows if not self._is_title(row)], []
        for column in range(self.width):
            values = {_cell(row, column) for row in rows}
            if 2 * sum(_has_letters(value) and "@" not in value for value in values) > len(rows):
                likely.append(column)
        return (0,) if self.width == 1 else tuple(likely) if len(likely) == 1 else ()


def with_names(whole: Class, names: Sequence[str]) -> Class:
    for name in names:
        if _entry(whole, name, set(), twin=False).state != "known":
            whole = with_pupil(whole, valid_name(name))
    if sum(bool(pupil.name) for pupil in whole.pupils) > MOST_PUPILS:
        raise UserError(tr("That would make more pupils than a class can have."))
    return whole


def _entry(whole: Class, name: str, taken: set[str], twin: bool) -> Entry:
    try:
        name = unlike_others(valid_name(name), taken)
    except UserError as error:
        return Entry(name, "unfit", str(error))
    known = [pupil for pupil in holders(whole, name) if pupil.name]
    if present := [pupil for pupil in known if pupil.present]:
        if any(name_key(pupil.name) == name_key(name) for pupil in present):
            return Entry(name, "known", tr("Already in the class."))
        return Entry(name, "known", tr("Already in the class, as “{name}”.").format(name=present[0].name))
    if known:
        return Entry(name, "known", tr("Deleted. They can be brought back from the Class page."))
    return Entry(
        name, "new", tr("Two children have this name. An initial would tell them apart.") if twin else ""
    )


def _name(row: list[str], columns: Sequence[int]) -> str:
    name = _NUMBERING.sub("", " ".join(filter(None, (_cell(row, column) for column in columns))))
    last, comma, first = name.partition(",")
    return (
        f"{first.strip()} {last.strip()}".strip()
        if comma and len(columns) == 1 and "," not in first
        else name
    )


def _cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _has_letters(text: str) -> bool:
    return any(letter.isalpha() for letter in text)
