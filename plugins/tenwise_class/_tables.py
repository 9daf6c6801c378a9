"""Turns pasted text, or the office's file, into rows of cells."""

import csv
import io
import locale
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tenwise_class._files import MEGABYTE, read_whole, too_large
from tenwise_class._headings import heading_row
from tenwise_qt.api import UserError, tr

Rows = list[list[str]]

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")

_MOST_TEXT = MEGABYTE
_MOST_UNPACKED = 10 * MEGABYTE
_MOST_ROWS = 5000
_MOST_COLUMNS = 702  # to ZZ
_SEPARATORS = "\t;,|"


def rows_of_file(path: Path) -> Rows:
    """Raises UserError."""
    content = read_whole(path, _MOST_UNPACKED)
    if content.startswith(b"PK\x03\x04"):
        return _rows_of_workbook(path, content)
    if len(content) > _MOST_TEXT:
        raise too_large(path)
    text = _decoded(content)
    if text is None or re.search(r"[\x00-\x08]|^%PDF|^\{\\rtf", text):
        raise _not_a_list(path)
    return rows_of_text(text)


def rows_of_text(text: str) -> Rows:
    """The separator is the one that reveals the most headings, or else splits the most lines alike."""
    text = re.sub(r"\A\ufeff?(sep=.\s*?[\r\n])?", "", text).replace("\x1a", "")
    if len(text) > _MOST_TEXT or len(text.strip().splitlines()) > _MOST_ROWS:
        raise UserError(tr("This list is too long to be about a class."))
    try:
        readings = [_split(text, separator) for separator in _SEPARATORS]
    except csv.Error:
        raise UserError(tr("This is not a list of names.")) from None
    rows = max(readings, key=lambda rows: (heading_row(rows)[1], _lines_split_alike(rows)))
    if len(rows) == 1 and heading_row(rows)[0] is None:  # names along one line
        return [[cell] for cell in rows[0] if cell]
    return rows


def _decoded(content: bytes) -> str | None:
    """A few names fit many code pages, so the library's candidates are ranked by what suits names."""
    from charset_normalizer import from_bytes

    best = min(
        from_bytes(content),
        key=lambda each: (
            not each.encoding.startswith("utf"),
            sum(not (letter.isascii() or letter.isalpha() or letter in "’–\xa0") for letter in str(each)),
            each.chaos,
            locale.getencoding() not in each.could_be_from_charset,
            "cp1252" not in each.could_be_from_charset,
        ),
        default=None,
    )
    return None if best is None else str(best)


def _split(text: str, separator: str) -> Rows:
    return _tidied(csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True))


def _lines_split_alike(rows: Rows) -> int:
    """One comma in a list of plain lines is part of a name, and counts for nothing."""
    most = max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)
    return most if 2 * most >= len(rows) else 0


def _tidied(rows: Iterable[Iterable[object]]) -> Rows:
    cells = ([" ".join(str(cell).split()) if cell != "" else "" for cell in row] for row in rows)
    return [row for row in cells if any(row)]


def _rows_of_workbook(path: Path, content: bytes) -> Rows:
    """Those of the first sheet with headings, or else the first with anything in it."""
    from python_calamine import CalamineWorkbook

    try:
        if not _is_small_when_opened(content):
            raise too_large(path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        first: Rows = []
        for name in book.sheet_names[:20]:
            rows = _tidied(book.get_sheet_by_name(name).to_python())
            if heading_row(rows)[0] is not None:
                return rows
            first = first or rows
        return first
    except (UserError, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in the reader's Rust is no Exception
        raise _not_a_list(path) from None


def _is_small_when_opened(content: bytes) -> bool:
    """The reader makes room for every cell up to the furthest, so one far away would use all memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if len(parts) > 1000 or sum(part.file_size for part in parts) > _MOST_UNPACKED:
            return False
        # Reading stops at the stated size, and fails its check if that was a lie.
        return all(_is_near_the_corner(archive.open(part).read(part.file_size + 1)) for part in parts)


def _is_near_the_corner(xml: bytes) -> bool:
    filled = re.findall(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""", xml)
    if any(len(column) > 2 or int(row) > _MOST_ROWS for column, row in filled):
        return False
    # OpenDocument counts repeats, and has huge ones of nothing after a sheet's last value.
    for sheet in xml.split(b"</table:table>"):
        used = sheet[: max(0, sheet.rfind(b"value-type"))]
        if sum(map(int, re.findall(rb"""rows-repeated=["'](\d+)""", used))) > _MOST_ROWS:
            return False
        for row in sheet.split(b"</table:table-row>"):
            used = row[: row.find(b">", at)] if (at := row.rfind(b"value-type")) > 0 else b""
            used = used[max(0, used.rfind(b"<table:table-row")) :]
            if sum(map(int, re.findall(rb"""columns-repeated=["'](\d+)""", used))) > _MOST_COLUMNS:
                return False
    return True


def _not_a_list(path: Path) -> UserError:
    return UserError(
        tr("“{name}” is damaged, or is not a CSV, text, xlsx or ods file.").format(name=path.name)
    )
