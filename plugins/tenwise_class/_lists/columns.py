"""Works out what the columns of a list hold, and reads a pupil's details from them."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from tenwise_class._lists.headings import Kind, is_preferred, kind_of
from tenwise_class._lists.names import has_letters, is_east_asian, is_no_name, name_in
from tenwise_class._lists.rows import NO_COLUMN, Row


class Columns:
    def __init__(self, heading: Row | None, body: Sequence[Row]) -> None:
        self._heading = heading or Row(0, ())
        # Titles and totals have a single cell, and would blur what the columns of a table hold.
        wide = [row for row in body if len(row.filled) > 1]
        self._rows = wide if 2 * len(wide) > len(body) else body
        self._used = sorted({n for row in self._rows for n, cell in enumerate(row.cells, 1) if cell})
        self._kinds = {column: kind_of(self._heading.cell(column)) for column in self._used}

    def described(self) -> dict[int, str]:
        """Each column that holds anything, with its heading or its first values."""
        return {n: self._heading.cell(n) or ", ".join(self._values(n)[:3]) for n in self._used}

    def headed(self, kind: Kind) -> list[int]:
        return [column for column, each in self._kinds.items() if each == kind]

    def for_names(self) -> tuple[int, ...]:
        """The columns that make up a name, in its order. There are none where that is unclear."""
        first, last, whole = self._best("first"), self._best("last"), self._best("whole")
        if not (first or last or whole):
            likely = [n for n in self._used if self._holds_names(n)] if len(self._used) > 1 else self._used
            return tuple(likely) if len(likely) == 1 else ()
        if whole and not (first and last):
            if len(whole) > 1 or not (first or last) or self._is_full_name(whole[0], (first or last)[0]):
                return self._alone(whole)
            first, last = first or whole, last or whole  # as with "Name" beside "Surname"
        if not last:
            return self._alone(first)
        if len(first) != 1:
            return ()
        if len(last) > 1 and not all("apellido" in self._heading.cell(n).casefold() for n in last):
            return ()
        family = [*last, *self.headed("second last")][:2]
        if _most(map(is_east_asian, self._values(family[0]))):
            return *family, *first
        return *first, *family

    def for_ids(self, names: Sequence[int]) -> int:
        """A column that gives two children the same value holds no ids, whatever its heading says."""
        return next((n for n in self.headed("id") if self._has_one_name_for_each_value(n, names)), NO_COLUMN)

    def for_classes(self) -> int:
        return next(iter(self.headed("class")), NO_COLUMN)

    def name(self, row: Row, columns: Sequence[int]) -> str:
        parts = self._name_parts(row, columns)
        if len(columns) < 2:
            return name_in("".join(parts))
        if is_preferred(self._heading.cell(columns[0])) and parts[0].endswith(f" {parts[-1]}"):
            return parts[0]  # "Known as" holds the surname too
        return " ".join(filter(None, parts))

    def _name_parts(self, row: Row, columns: Sequence[int]) -> list[str]:
        """A child who has no preferred name goes by the legal one."""
        parts = (row.cell(column) for column in columns)
        return [
            part if has_letters(part) or column not in self._legal else row.cell(self._legal[column])
            for column, part in zip(columns, parts, strict=True)
        ]

    def class_name(self, row: Row, column: int) -> str:
        """The group "B" or "2" is a different class in each year, so the year goes before it."""
        group, years = row.cell(column), self.headed("year")
        if years and column not in years and re.fullmatch(r"\w", group):
            return f"{row.cell(years[0])} {group}".strip()
        return group

    def lacks_details(self, row: Row) -> bool:
        """It has one cell, where nearly every other row has several."""
        return len(row.filled) == 1 and self._usually_filled > 1

    @cached_property
    def _usually_filled(self) -> int:
        return sum(len(self._values(column)) >= 0.9 * len(self._rows) for column in self._used)

    @cached_property
    def _legal(self) -> dict[int, int]:
        """For each column of preferred names, the one that it overrides."""
        preferred = [column for column in self._used if is_preferred(self._heading.cell(column))]
        halves = [column for column in self.headed("whole") if not self._has_several_words(column)]
        legal = {}
        for column in preferred:
            kind = self._kinds[column]
            alike = [each for each in self._used if self._kinds[each] == kind and each not in preferred]
            if overridden := alike or (halves if kind == "last" else []):  # French heads surnames "Nom"
                legal[column] = overridden[0]
        return legal

    def _best(self, kind: Kind) -> list[int]:
        columns = [n for n in self.headed(kind) if any(map(has_letters, self._values(n)))]
        preferred = [n for n in columns if is_preferred(self._heading.cell(n))]
        complete = [n for n in preferred if n in self._legal or len(self._values(n)) == len(self._rows)]
        return complete[:1] or [n for n in columns if n not in preferred]

    def _alone(self, columns: Sequence[int]) -> tuple[int, ...]:
        """Single words may be half of each name, with the rest under a heading that is not known here."""
        if len(columns) != 1:
            return ()
        column = columns[0]
        beside = [n for n in (column - 1, column + 1) if n in self._used and not self._kinds[n]]
        is_half = not self._has_several_words(column) and any(map(self._holds_names, beside))
        return () if is_half else (column,)

    def _is_full_name(self, whole: int, part: int) -> bool:
        if is_preferred(self._heading.cell(part)) and self._has_several_words(whole):
            return True
        rows = [row for row in self._rows if row.cell(part)]
        return _most(row.cell(part).casefold() in row.cell(whole).casefold() for row in rows)

    def _has_several_words(self, column: int) -> bool:
        return _most(" " in value or is_east_asian(value) for value in self._values(column))

    def _holds_names(self, column: int) -> bool:
        """Siblings share a surname, but a column that always says the same is something else."""
        values = self._values(column)
        names = [each for each in values if not is_no_name(each) and not re.search(r"\d|^[A-Za-z]$", each)]
        return 2 * len(names) > len(self._rows) and len(set(names)) >= min(2, len(names))

    def _has_one_name_for_each_value(self, column: int, names: Sequence[int]) -> bool:
        pairs = {
            (row.cell(column), self.name(row, names).casefold()) for row in self._rows if row.cell(column)
        }
        return len(pairs) == len(dict(pairs))

    def _values(self, column: int) -> list[str]:
        return [cell for row in self._rows if (cell := row.cell(column))]


def _most(answers: Iterable[bool]) -> bool:
    all_answers = list(answers)
    return 2 * sum(all_answers) > len(all_answers)
