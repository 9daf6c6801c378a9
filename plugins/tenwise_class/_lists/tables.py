"""Turns pasted text, or the office's file, into rows of cells."""

import csv
import io
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tenwise_class._files import MEGABYTE, read_whole, too_large
from tenwise_class._lists.headings import headings_in, likeliest_heading
from tenwise_class._lists.rows import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Row, tidy_rows
from tenwise_class._lists.workbooks import TooLarge, visible_sheets
from tenwise_qt.api import UserError, tr

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"windows-{page}" for page in range(1250, 1259)),
    *("cp874", "cp932", "gb18030", "cp949", "big5", "euc-jp", "koi8-r", "koi8-u", "iso-8859-2"),
    *("iso-8859-9", "mac-roman", "cp850", "cp866"),
)
"""What offices save lists in. A few names say little, so rarer candidates would win by chance."""

_MOST_TEXT = MEGABYTE
_SEPARATORS = "\t;,|"
_END = "\x1a"  # DOS ends a file with it


class ListFile(NamedTuple):
    name: str
    content: bytes


class Tables(NamedTuple):
    sheets: dict[str, list[Row]]
    """Text has one sheet, with no name."""
    encoding: str = ""


def open_list(path: Path) -> ListFile:
    return ListFile(path.name, read_whole(path, MOST_BYTES))


def tables_of(source: ListFile | str, encoding: str | None) -> Tables:
    if isinstance(source, str):
        return Tables({"": _rows_of_text(source)})
    if source.content.startswith(b"PK\x03\x04"):
        return Tables(_sheets_of(source))
    if len(source.content) > _MOST_TEXT:
        raise too_large(Path(source.name))
    if not (used := encoding or _encoding_of(source.content)):
        raise _not_a_list(source)
    text = source.content.decode(used, "replace")
    if re.search(r"[\x00-\x08]|\A\W*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table))", text, re.IGNORECASE):
        raise _wrong_encoding(source, encoding) if encoding else _not_a_list(source)
    return Tables({"": _rows_of_text(text)}, used)


def _encoding_of(content: bytes) -> str | None:
    import chardet

    text = content.rstrip(_END.encode())
    found = chardet.detect(
        text, max_bytes=_MOST_TEXT, prefer_superset=True, compat_names=False, include_encodings=ENCODINGS
    )
    return found["encoding"]


def _sheets_of(file: ListFile) -> dict[str, list[Row]]:
    try:
        return visible_sheets(file.content) or {"": []}
    except TooLarge:
        raise too_large(Path(file.name)) from None
    except KeyboardInterrupt:
        raise
    except BaseException:  # a panic in the reader's Rust is no Exception
        raise _not_a_list(file) from None


def _rows_of_text(text: str) -> list[Row]:
    """The separator is the one that reveals the most headings, or else splits the most lines alike."""
    text = re.sub(r"\A\ufeff?(sep=.\s*?[\r\n])?", "", text).replace(_END, "")
    too_long = UserError(tr("This list is too long to be about a class."))
    if len(text) > _MOST_TEXT or len(text.strip().splitlines()) > MOST_ROWS:
        raise too_long
    try:
        *rows, end = max((_split(f"{text}\n{_END}", separator) for separator in _SEPARATORS), key=_fit)
    except csv.Error:
        raise UserError(tr("This is not a list of names.")) from None
    if end.cells != (_END,):
        raise UserError(tr("A quotation mark in row {row} is never closed.").format(row=end.number))
    if any(len(row.cells) > MOST_COLUMNS for row in rows):
        raise too_long
    heading = likeliest_heading(rows)
    if heading and len(heading.cells) == 1:  # so a comma below it is inside a name
        return [row._replace(cells=(row.text,)) for row in rows]
    if len(rows) == 1 and not heading and _is_line_of_names(rows[0]):
        return tidy_rows([cell] for cell in rows[0].filled)
    return rows


def _split(text: str, separator: str) -> list[Row]:
    return tidy_rows(csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True))


def _fit(rows_and_end: list[Row]) -> tuple[int, int]:
    """A few commas in a list of plain lines are parts of names, and count for nothing."""
    rows = rows_and_end[:-1]
    heading = likeliest_heading(rows)
    alike = max(Counter(len(row.cells) for row in rows if len(row.cells) > 1).values(), default=0)
    return headings_in(heading) if heading else 0, alike if 2 * alike > len(rows) else 0


def _is_line_of_names(row: Row) -> bool:
    """Two single words may as well be one child's surname and first name."""
    return len(row.filled) > 2 or all(" " in cell for cell in row.filled)


def _not_a_list(file: ListFile) -> UserError:
    return UserError(
        tr("“{name}” is damaged, or is not a CSV, text, xlsx or ods file.").format(name=file.name)
    )


def _wrong_encoding(file: ListFile, encoding: str) -> UserError:
    return UserError(tr("“{name}” is not text in {encoding}.").format(name=file.name, encoding=encoding))
