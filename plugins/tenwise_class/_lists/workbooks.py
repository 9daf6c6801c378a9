"""Reads the visible sheets of an xlsx or ods file.

calamine reads the values. It does not report hidden rows, and it makes room for every cell up to the
furthest and for every repeat of a text. So the XML is first surveyed as a stream, which finds the hidden
rows and refuses a small file that would fill the memory.
"""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from xml.parsers import expat
from zipfile import ZipFile

from tenwise_class._lists.rows import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Row, tidy_rows

Attributes = dict[str, str]

_MOST_CELLS = 1_000_000
_MOST_PARTS = 1000


class TooLarge(Exception):
    pass


def visible_sheets(content: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_BYTES:
            raise TooLarge
        survey = _OdsSurvey(archive) if "content.xml" in archive.namelist() else _XlsxSurvey(archive)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))

    def values(sheet: str) -> Sequence[Sequence[object]]:
        return book.get_sheet_by_name(sheet, load_merged_cells=False).to_python(skip_empty_area=False)

    return {
        sheet.name: [
            row._replace(hidden=row.number in survey.hidden_rows[sheet.name])
            for row in tidy_rows(values(sheet.name))
        ]
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible
        and sheet.typ == SheetTypeEnum.WorkSheet
        and sheet.name in survey.filled_sheets
    }


class _Survey:
    """Follows the position in a sheet, and raises TooLarge at the first cell that passes a limit."""

    def __init__(self) -> None:
        self.hidden_rows: dict[str, set[int]] = defaultdict(set)
        self.filled_sheets: set[str] = set()
        self._cells = self._letters = 0
        self._start_sheet("")

    def _start_sheet(self, name: str) -> None:
        self._sheet = name
        self._row = self._column = self._height = self._width = 0

    def _count_cell(self, letters: int) -> None:
        height, width = max(self._height, self._row), max(self._width, self._column)
        self._cells += height * width - self._height * self._width
        self._height, self._width = height, width
        self._letters += letters
        self.filled_sheets.add(self._sheet)
        if height > MOST_ROWS or width > MOST_COLUMNS:
            raise TooLarge
        if self._cells > _MOST_CELLS or self._letters > MOST_BYTES:
            raise TooLarge


class _XlsxSurvey(_Survey):
    def __init__(self, archive: ZipFile) -> None:
        super().__init__()
        self._shared_lengths: list[int] = []
        self._tag, self._is_shared = "", False
        parts = {name.lower().removeprefix("xl/"): name for name in archive.namelist()}
        if shared := parts.get("sharedstrings.xml"):
            _walk(archive, shared, self._start_shared, self._measure_shared)
        relations = _elements(archive, parts["_rels/workbook.xml.rels"], "Relationship")
        targets = {each["Id"]: each["Target"].removeprefix("/").removeprefix("xl/") for each in relations}
        for sheet in _elements(archive, parts["workbook.xml"], "sheet"):
            if sheet.get("state", "visible") == "visible":
                self._start_sheet(sheet["name"])
                _walk(archive, parts[targets[sheet["id"]].lower()], self._start, self._measure)

    def _start_shared(self, tag: str, _: Attributes) -> None:
        if tag == "si":
            self._shared_lengths.append(0)

    def _measure_shared(self, text: str) -> None:
        if self._shared_lengths:
            self._shared_lengths[-1] += len(text)

    def _start(self, tag: str, attributes: Attributes) -> None:
        self._tag = tag
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_rows[self._sheet].add(self._row)
        elif tag == "c":
            self._column += 1
            self._is_shared = attributes.get("t") == "s"
            if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                self._row, self._column = int(place[2]), _column_number(place[1])
        elif tag in ("v", "is"):
            self._count_cell(0)

    def _measure(self, text: str) -> None:
        if self._tag == "v" and self._is_shared and text.strip():
            self._count_cell(self._shared_lengths[int(text)])


class _OdsSurvey(_Survey):
    """OpenDocument counts repeats, and has huge ones of nothing after a sheet's last value."""

    def __init__(self, archive: ZipFile) -> None:
        super().__init__()
        self._row_repeats = self._copies = 0
        _walk(archive, "content.xml", self._start, lambda text: self._measure(len(text)))

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "table":
            self._start_sheet(attributes.get("name", ""))
        elif tag == "table-row":
            self._row_repeats = _repeats(attributes, "number-rows-repeated")
            first, self._row, self._column = self._row + 1, self._row + self._row_repeats, 0
            self._copies = 0
            if attributes.get("visibility") in ("collapse", "filter"):
                self.hidden_rows[self._sheet].update(range(first, min(self._row, MOST_ROWS) + 1))
        elif tag in ("table-cell", "covered-table-cell"):
            repeats = _repeats(attributes, "number-columns-repeated")
            self._column += repeats
            filled = any("value" in name or name == "formula" for name in attributes)
            self._copies = repeats * self._row_repeats if filled else 0
            self._measure(len(attributes.get("string-value", "") + attributes.get("formula", "")))
        elif tag in ("s", "p"):  # a run of spaces, or a new line
            self._measure(_repeats(attributes, "c"))

    def _measure(self, letters: int) -> None:
        if self._copies:
            self._count_cell(letters * self._copies)


def _walk(
    archive: ZipFile,
    part: str,
    start: Callable[[str, Attributes], None],
    text: Callable[[str], None] | None = None,
) -> None:
    """Tags and attributes are given without their prefixes, which each program chooses for itself."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: start(
        tag.rpartition(":")[2], {name.rpartition(":")[2]: value for name, value in attributes.items()}
    )
    parser.CharacterDataHandler = text
    with archive.open(part) as file:  # which stops at the stated size, and fails if that was untrue
        parser.ParseFile(file)


def _elements(archive: ZipFile, part: str, wanted: str) -> list[Attributes]:
    found: list[Attributes] = []
    _walk(archive, part, lambda tag, attributes: found.append(attributes) if tag == wanted else None)
    return found


def _repeats(attributes: Attributes, name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


def _column_number(letters: str) -> int:
    """Four letters are past the limit already."""
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(letters[:4][::-1]))
