import zipfile

import pytest

from class_tools import add, pupil
from tenwise_class import _roll
from tenwise_class._classes import Class
from tenwise_class._name_list import NameList
from tenwise_class._tables import rows_of_file, rows_of_text
from tenwise_qt.api import UserError

NAMES = ["Zoë Wright", "José Muñoz", "Ann O'Neil"]
TABLE = [["Surname", "Forename", "Born"], *([*name.split()[::-1], "1/2/2019"] for name in NAMES)]
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
SHEET = "http://schemas.openxmlformats.org"


def read(rows):
    names = NameList(rows)
    return [entry.name for entry in names.entries(Class(), names.columns) if entry.state == "new"]


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def xlsx(path, extra=""):
    cell = '<c r="{}{}" t="inlineStr"><is><t>{}</t></is></c>'.format
    rows = "".join(
        f'<row r="{n}">{"".join(cell("BCD"[at], n, text) for at, text in enumerate(row))}</row>'
        for n, row in enumerate([["Class 3B"], *TABLE], 2)
    )
    return zipped(path, {
        "_rels/.rels": f'<Relationships><Relationship Id="r" Type="{SHEET}/officeDocument/2006/relationships'
        '/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{SHEET}/officeDocument/2006/relationships"><sheets>'
        '<sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="r1" Type="{SHEET}/officeDocument'
        '/2006/relationships/worksheet" Target="worksheets/a.xml"/></Relationships>',
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{rows}{extra}</sheetData></worksheet>",
    })  # fmt: skip


def ods(path, extra=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    rest = '<table:table-cell table:number-columns-repeated="16381"/></table:table-row>'
    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}" for row in TABLE)
    rows += f'<table:table-row table:number-rows-repeated="1048000">{extra and cell(extra)}{rest}'
    return zipped(path, {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<office:document-content xmlns:office="{OFFICE}:office:1.0"><office:body>'
        f'<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>'
        "</office:body></office:document-content>",
    })  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Wright\nJosé Muñoz\nAnn O'Neil",
        "Class 3B 2026\r\r1. Zoë  Wright \r2. José Muñoz\r\r3. Ann\xa0O'Neil\rTotal: 3",
        "Zoë Wright, José Muñoz, Ann O'Neil",
        "Name\nWright, Zoë\nMuñoz, José\nO'Neil, Ann\n",
        'No,Pupil name,Class\n1,"Wright, Zoë",3B\n2,"Muñoz, José",3B\n3,"O\'Neil, Ann",3B\n,3 pupils,',
        "sep=;\nPupils;;\n;;\nName;Vorname;Note\nWright;Zoë;1,5\nMuñoz;José;2,0\nO'Neil;Ann;1,0",
        "Legal Forename|Preferred Forename|Legal Surname\nZoey|Zoë|Wright\nJ|José|Muñoz\nAnna|Ann|O'Neil",
        "Parent name\tFull name\tSurname\nX\tZoë Wright\tWright\nY\tJosé Muñoz\tMuñoz\nZ\tAnn O'Neil\tO'Neil",
        "1\tZoë Wright\t3B\n2\tJosé Muñoz\t3B\n3\tAnn O'Neil\t3B",
    ],
)
def test_the_ways_of_writing_a_list_give_the_same_pupils(text):
    assert read(rows_of_text(text)) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding(tmp_path, encoding):
    (path := tmp_path / "list.csv").write_bytes("\r\n".join(map(",".join, TABLE)).encode(encoding))
    assert read(rows_of_file(path)) == NAMES


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz Wróbel,Małgorzata Dąbrowska,Paweł Wiśniewski,Zofia Jabłońska,Michał Zając"),
        ("cp1251", "Иван Петров,Мария Иванова,Алексей Смирнов,Ольга Кузнецова,Дмитрий Соколов"),
        ("cp1252", "Chloé Dubois,Jürgen Müller,Søren Ærø,François Léger,Íñigo Peña,João Conceição"),
    ],
)
def test_old_code_pages(tmp_path, encoding, names):
    (path := tmp_path / "list.txt").write_bytes(names.replace(",", "\r\n").encode(encoding))
    assert read(rows_of_file(path)) == names.split(",")


@pytest.mark.parametrize("make", [xlsx, ods])
def test_spreadsheets(tmp_path, make):
    assert read(rows_of_file(make(tmp_path / "list"))) == NAMES


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: xlsx(path, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "too large"),
        (lambda path: xlsx(path, " " * 11_000_000), "too large"),
        (lambda path: ods(path, "again and again"), "too large"),
        (lambda path: zipped(path, {"word/document.xml": "<a/>"}), "not a CSV"),
        (lambda path: path.write_bytes(xlsx(path).read_bytes()[:300]), "damaged"),
        (lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))), "not a CSV"),
        (lambda path: None, "Cannot open"),
    ],
)
def test_what_is_no_list_gets_a_sentence(tmp_path, make, cause):
    make(path := tmp_path / "list.xlsx")
    with pytest.raises(UserError, match=cause):
        rows_of_file(path)


def test_columns_with_no_headings_are_not_guessed():
    names = NameList(rows_of_text("Wright,Zoë\nMuñoz,José\nO'Neil,Ann"))
    assert (names.columns, names.describe(1)) == ((), "Zoë, José, Ann")
    assert [entry.name for entry in names.entries(Class(), (1, 0))] == NAMES


def test_namesakes_are_pointed_out_and_a_second_import_adds_nobody(laptop):
    app, names = laptop(), NameList(rows_of_text("Sam\nAnn\nsam"))
    entries = names.entries(_roll.read(app), names.columns)
    assert [(each.name, "Two children" in each.note) for each in entries] == [
        ("Sam", True),
        ("Ann", False),
        ("sam (2)", True),
    ]
    add(app, *(entry.name for entry in entries))
    app.roster.rename(pupil(app, "sam (2)"), "Sam B")
    assert {entry.state for entry in names.entries(_roll.read(app), names.columns)} == {"known"}


def test_a_curled_apostrophe_makes_no_second_pupil(laptop):
    add(app := laptop("Ann O'Neil"), "Ann O’Neil")
    assert len(_roll.pupils_here(app)) == 1
