"""Reads each row of a list as a pupil, or as left out for a reason, and says what is in doubt."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tenwise_class._lists import names
from tenwise_class._lists.columns import Columns
from tenwise_class._lists.headings import ROWS_SEARCHED, bare_letters, headings_in, likeliest_heading
from tenwise_class._lists.rows import Row
from tenwise_class._lists.tables import ListFile, tables_of
from tenwise_qt.api import UserError, name_key, tr, valid_name

_NOT_PUPILS = re.compile(
    "teacher|staff|aide|admin(istrator)?|proctor|parent|guardian|relative|lehrer(in)?|lehrkraft|enseignante?"
    "|profesora?|tobedeleted|inactive|left|leaver|withdrawn"
)


class Choices(NamedTuple):
    """None leaves a choice to the reader. Rows and columns count from 1, and 0 says that there is none."""

    sheet: str | None = None
    encoding: str | None = None
    heading_row: int | None = None
    name_columns: tuple[int, ...] | None = None
    id_column: int | None = None
    class_column: int | None = None


class Line(NamedTuple):
    row: int
    text: str
    name: str = ""
    """A row that is left out keeps any name that it has, in case the teacher wants it after all."""
    school_id: str = ""
    class_name: str = ""
    left_out: str = ""
    """The reason. It is empty for a pupil."""
    doubt: str = ""


class Reading(NamedTuple):
    lines: Sequence[Line] = ()
    """Every row that is not empty."""
    choices: Choices = Choices()
    """As they were used, with the reader's own filled in."""
    doubts: Sequence[str] = ()
    """About the list as a whole."""
    sheets: Sequence[str] = ()
    columns: Mapping[int, str] = {}
    """The heading or the first values of each column, by its number."""

    @property
    def pupils(self) -> list[Line]:
        return [line for line in self.lines if not line.left_out]

    @property
    def sure(self) -> bool:
        return not self.doubts and not any(line.doubt for line in self.lines)


NO_CHOICES = Choices()


def read_list(source: ListFile | str, choices: Choices = NO_CHOICES) -> Reading:
    """Raises UserError for what is no list, or is too large."""
    sheets, encoding = tables_of(source, choices.encoding)
    likely = _likely_sheets(sheets)
    sheet = likely[0] if choices.sheet is None else choices.sheet
    if sheet not in sheets:
        raise UserError(tr("There is no sheet called “{name}”.").format(name=sheet))
    reading = _read_rows(sheets[sheet], choices._replace(sheet=sheet, encoding=encoding))
    doubts = list(reading.doubts)
    if choices.sheet is None and len(likely) > 1:
        doubts.append(tr("Several sheets hold names. Choose one."))
    was_guessed = encoding and not choices.encoding and not encoding.startswith("utf")
    if any("\ufffd" in each.name or (was_guessed and names.is_garbled(each.name)) for each in reading.pupils):
        doubts.append(tr("Some letters look wrong. Choose the encoding."))
    return reading._replace(doubts=doubts, sheets=[name for name in sheets if name])


def _likely_sheets(sheets: dict[str, list[Row]]) -> list[str]:
    filled = [name for name, rows in sheets.items() if rows]
    return [name for name in filled if likeliest_heading(sheets[name])] or filled or list(sheets)


def _read_rows(rows: Sequence[Row], choices: Choices) -> Reading:
    top = _heading_row(rows) if choices.heading_row is None else choices.heading_row
    heading = next((row for row in rows if row.number == top), None)
    body = [row for row in rows if row.number > top and not row.hidden and not _repeats(row, heading)]
    columns = Columns(heading, body)
    name_columns = columns.for_names() if choices.name_columns is None else choices.name_columns
    used = choices._replace(
        heading_row=top,
        name_columns=name_columns,
        id_column=columns.for_ids(name_columns) if choices.id_column is None else choices.id_column,
        class_column=columns.for_classes() if choices.class_column is None else choices.class_column,
    )
    lines = [_line(row, heading, columns, used) for row in rows]
    lines = list(_without_repeats(lines, rows, columns))
    doubts = []
    if body and not name_columns:
        doubts.append(tr("Choose which columns hold the names."))
    elif choices.heading_row is None and _is_heading_in_doubt(rows, heading, lines, choices):
        doubts.append(tr("Choose which row holds the headings, if any does."))
    if len(columns.described()) > len(name_columns) and _mostly_repeats(lines):
        doubts.append(tr("Many names come twice. Choose a column of ids, if there is one."))
    return Reading(lines, used, doubts, columns=columns.described())


def _heading_row(rows: Sequence[Row]) -> int:
    """Headings in unknown words show where they stand above a column of numbers or dates."""
    if known := likeliest_heading(rows):
        return known.number
    first, *rest = [row for row in rows if len(row.filled) > 1][:ROWS_SEARCHED] or [Row(0, ())]
    if len(rest) > 1 and not re.search(r"\d", first.text):
        for column, cell in enumerate(first.cells, 1):
            if cell and all(re.search(r"\d", row.cell(column)) for row in rest):
                return first.number
    return 0


def _is_heading_in_doubt(
    rows: Sequence[Row], heading: Row | None, lines: Sequence[Line], choices: Choices
) -> bool:
    if heading is None:  # so the first pupil may be a title, or a heading that can also be a name
        first = next((line.name for line in lines if not line.left_out), "")
        return names.may_be_title(first) or bool(headings_in(Row(0, (first,))))
    if not headings_in(heading):
        return choices.name_columns is None
    like_pupils = [
        row
        for row in rows
        if row.number < heading.number
        and len(row.filled) >= len(heading.filled)
        and not (names.is_no_name(row.text) or names.may_be_title(row.text))
    ]
    return len(like_pupils) > 1  # one may be the school's name


def _repeats(row: Row, heading: Row | None) -> bool:
    """A printed list has its headings again on each page."""
    return heading is not None and row.filled == heading.filled


def _line(row: Row, heading: Row | None, columns: Columns, choices: Choices) -> Line:
    name_columns = choices.name_columns or ()
    if _repeats(row, heading):
        return Line(row.number, row.text, left_out=tr("Headings."))
    line = Line(
        row.number,
        row.text,
        columns.name(row, name_columns),
        row.cell(choices.id_column or 0),
        columns.class_name(row, choices.class_column or 0),
    )
    if reason := _reason_to_leave_out(row, line.name, columns, choices):
        return line._replace(left_out=reason)
    try:
        line = line._replace(name=valid_name(line.name))
    except UserError as error:
        is_title = row.number == 1
        return line._replace(left_out=str(error), doubt="" if is_title else str(error))
    if line.name.count(",") > 1:
        return line._replace(doubt=tr("Is this one child? Give each child a line."))
    if columns.lacks_details(row):
        return line._replace(doubt=tr("This row is emptier than the others. Is it a pupil?"))
    return line


def _reason_to_leave_out(row: Row, name: str, columns: Columns, choices: Choices) -> str:
    if row.number < (choices.heading_row or 0):
        return tr("Above the headings.")
    if row.hidden:
        return tr("Hidden in the spreadsheet.")
    if not name:
        return tr("No name.")
    for role in map(row.cell, columns.headed("role")):
        if _NOT_PUPILS.fullmatch(bare_letters(role)):
            return tr("Listed as “{role}”.").format(role=role)
    is_lone_title = len(row.filled) == 1 and names.is_no_name(row.text)
    if is_lone_title or row.text.startswith("# ") or names.is_no_name(name) or names.is_adult(name):
        return tr("This does not look like a pupil’s name.")
    return ""


def _without_repeats(lines: Sequence[Line], rows: Sequence[Row], columns: Columns) -> Iterator[Line]:
    """Some lists have a row for each parent or course. An id, or else a birthday, shows the same child."""
    first_rows: dict[tuple[str, str], int] = {}
    for line, row in zip(lines, rows, strict=True):
        mark = line.school_id or "".join(map(row.cell, columns.headed("born")))
        if mark and not line.left_out:
            first = first_rows.setdefault((mark, name_key(line.name)), line.row)
            if first != line.row:
                line = Line(
                    line.row, line.name, left_out=tr("The same pupil as row {row}.").format(row=first)
                )
        yield line


def _mostly_repeats(lines: Sequence[Line]) -> bool:
    times = Counter(name_key(line.name) for line in lines if not line.left_out and not line.school_id)
    repeated = sum(count > 1 for count in times.values())
    return repeated > 1 and 3 * repeated > len(times)
