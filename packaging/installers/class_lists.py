"""The lists of pupils that check_program.py imports, one for each library that reads them."""

import zipfile
from pathlib import Path

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def write_workbook(path: Path, names: list[str]) -> Path:
    def relation(kind: str, target: str) -> str:
        one = f'<Relationship Id="r1" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        return f"<Relationships>{one}</Relationships>"

    rows = "".join(
        f'<row r="{row}"><c r="A{row}" t="inlineStr"><is><t>{text}</t></is></c></row>'
        for row, text in enumerate(["Name", *names], 1)
    )
    sheets = '<sheets><sheet name="Class" sheetId="1" r:id="r1"/></sheets>'
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("_rels/.rels", relation("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{_RELATIONS}">{sheets}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/class.xml"))
        book.writestr("xl/worksheets/class.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    return path


def write_old_csv(path: Path, names: list[str]) -> Path:
    """As a western European Windows saves it, which is not UTF-8."""
    path.write_text("\n".join(["Name", *names, ""]), "cp1252")
    return path
