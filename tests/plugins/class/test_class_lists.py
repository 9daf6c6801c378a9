import json
import zipfile
from pathlib import Path

import pytest

from tenwise_class._lists.reading import Choices, read_list
from tenwise_class._lists.tables import ListFile, open_list
from tenwise_qt.api import UserError

LISTS = Path(__file__).parents[2] / "fixtures" / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text("utf-8"))
NAMES = ["Zoë Wright", "José Muñoz", "Ann O'Neil"]
TABLE = [["Surname", "Forename", "Born"], *([*name.split()[::-1], "1/2/2019"] for name in NAMES)]
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
SHEET = "http://schemas.openxmlformats.org"


def read(source, **choices):
    reading = read_list(open_list(source) if isinstance(source, Path) else source, Choices(**choices))
    assert reading.sure, reading
    return [line.name for line in reading.pupils]


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def xlsx(path, extra="", sheets="", shared=""):
    cell = '<c r="{}{}" t="inlineStr"><is><t>{}</t></is></c>'.format
    rows = "".join(
        f'<row r="{n}">{"".join(cell("BCD"[at], n, text) for at, text in enumerate(row))}</row>'
        for n, row in enumerate([["Class 3B"], *TABLE], 2)
    )
    return zipped(path, {
        "_rels/.rels": f'<Relationships><Relationship Id="r" Type="{SHEET}/officeDocument/2006/relationships'
        '/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{SHEET}/officeDocument/2006/relationships"><sheets>'
        f'{sheets}<sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>',
        "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="r1" Type="{SHEET}/officeDocument'
        '/2006/relationships/worksheet" Target="worksheets/a.xml"/></Relationships>',
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{rows}{extra}</sheetData></worksheet>",
    })  # fmt: skip


def ods(path, extra="", last_row=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    rest = '<table:table-cell table:number-columns-repeated="16381"/></table:table-row>'
    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}" for row in TABLE)
    rows += last_row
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
    assert read(text) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_any_form_of_unicode(tmp_path, encoding):
    (path := tmp_path / "list.csv").write_bytes("\r\n".join(map(",".join, TABLE)).encode(encoding))
    assert read(path) == NAMES


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz Wróbel,Małgorzata Dąbrowska,Paweł Wiśniewski,Zofia Jabłońska,Michał Zając"),
        ("cp1252", "José García,Ana Muñoz"),
        ("cp1253", "Νίκος Παππάς,Μαρία Δήμου"),
        ("cp1251", "Иван Петров,Мария Иванова,Алексей Смирнов,Ольга Кузнецова,Дмитрий Соколов"),
        ("cp1252", "Chloé Dubois,Jürgen Müller,Søren Ærø,François Léger,Íñigo Peña,João Conceição"),
    ],
)
def test_old_code_pages(tmp_path, encoding, names):
    (path := tmp_path / "list.txt").write_bytes(names.replace(",", "\r\n").encode(encoding))
    assert read(path) == names.split(",")


@pytest.mark.parametrize("make", [xlsx, ods])
def test_spreadsheets(tmp_path, make):
    assert read(make(tmp_path / "list")) == NAMES


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: xlsx(path, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "too large"),
        (lambda path: xlsx(path, " " * 11_000_000), "too large"),
        (lambda path: xlsx(path, '<row><c t="s"><v>0</v></c></row>' * 99, shared="a" * 200_000), "too large"),
        (lambda path: path.write_bytes((LISTS / "far-cell.xlsx").read_bytes()), "too large"),
        (lambda path: path.write_bytes((LISTS / "repeated-cell.ods").read_bytes()), "too large"),
        (lambda path: path.write_text('Name\n"Ann\nBo'), "row 2 is never closed"),
        (lambda path: path.write_text("<html><table><tr><td>Ann"), "not a CSV"),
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
        read(path)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_exports_of_school_systems(name):
    columns = (1, 2) if name == "surname-child.csv" else None
    assert read(LISTS / name, name_columns=columns) == EXPECTED[name]
    rows = (LISTS / name).read_text("utf-8").splitlines()
    assert [line.row for line in read_list(open_list(LISTS / name)).lines] == [*range(1, len(rows) + 1)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name\nAnna List\nMartin King, Jr.\nLee, Bo, III", "Anna List|Martin King, Jr.|Bo Lee, III"),
        ("Ann Lee\nMartin King, Jr.", "Ann Lee|Martin King, Jr."),
        ("3B\nAnn\nChild\nJimmy Page\nPupil 7", "Ann|Child|Jimmy Page|Pupil 7"),
        ("Everybody who comes to the maths club on Tuesdays\nAnn\nBo", "Ann|Bo"),
        ("Player,Practise next\nPlayer,\nAnn,3 + 7\n'=Bo,", "Ann|=Bo"),
        ("Oak Primary\nTeacher:,Mrs Reed\nFirst,Last\nAnn,Child\nFirst,Last\nBo,Last\nPage 1 of 2",
         "Ann Child|Bo Last"),
        ("Student,ID,Section\n  Points Possible,,\n\"Lee, Ann\",7,3B", "Ann Lee"),
        ("Name,Known as\nKatherine Lind,Kate\nBo Roy,", "Katherine Lind|Bo Roy"),
        ("Forename,Surname,Preferred name\nKatherine,Lind,Kate Lind\nBo,Roy,-", "Kate Lind|Bo Roy"),
        ("Nom;Nom d'usage;Prénom\nROY;;Léa\nDUC;MARIN;Noé", "Léa ROY|Noé MARIN"),
        ("Nombre;Apellido 1;Apellido 2\nAna;Gil;Gil\nLuz;Paz;", "Ana Gil Gil|Luz Paz"),
        ("First name,Last name,Class\nSukarno,,3B\nAnn,Lee,3B", "Sukarno|Ann Lee"),
        ("First name,Last name\n小明,王\n华,李", "王 小明|李 华"),
        ("Name,Status\nAnn Lee,Active\nBo Roy,Withdrawn\nMrs Reed,Active", "Ann Lee"),
        ("Name,DOB,Parent name\nAnn Lee,1/2/19,Pat\nAnn Lee,1/2/19,Jo\nAnn Lee,3/4/19,Al", "Ann Lee|Ann Lee"),
        ("ID,Name\n1.2E+11,Ann Lee\n1.2E+11,Bo Roy", "Ann Lee|Bo Roy"),
        ("Sıra;Adı;Soyadı\n1;Ayşe;Kaya", "Ayşe Kaya"),
        ("Sukunimi;Etunimi\nAho;Eino", "Eino Aho"),
    ],
)  # fmt: skip
def test_nobody_is_dropped_or_invented(text, names):
    assert read(text) == names.split("|")


@pytest.mark.parametrize(
    ("text", "answer", "names"),
    [
        ("Wright,Zoë\nLee,Kai", {"name_columns": (2, 1)}, "Zoë Wright|Kai Lee"),
        ("Child,Chloe\nLee,Kai", {"name_columns": (2, 1)}, "Chloe Child|Kai Lee"),
        ("Vezeték;Kereszt;Kor\nNagy;Éva;8\nKis;Pál;9", {"name_columns": (1, 2)}, "Nagy Éva|Kis Pál"),
        ("Tanuló;Kor\nNagy Éva;8\nKis Pál;9", {"heading_row": 1}, "Nagy Éva|Kis Pál"),
        ("Name;Cyfenw\nAnn;Lee\nBo;Roy", {"name_columns": (1, 2)}, "Ann Lee|Bo Roy"),
        ("Oak Primary School\nAnn\nBo", {"heading_row": 1}, "Ann|Bo"),
        ("Anna List\nBo", {"heading_row": 0}, "Anna List|Bo"),
        ("Ann\nBo\nName\nCy", {"heading_row": 0}, "Ann|Bo|Cy"),
        ("Name,Ref\nAnn,1\nAnn,1\nBo,2\nBo,2", {"id_column": 2}, "Ann|Bo"),
    ],
)
def test_what_is_unclear_is_asked(text, answer, names):
    assert not read_list(text).sure
    assert read(text, **answer) == names.split("|")


def test_a_row_unlike_the_others_is_in_doubt():
    reading = read_list(f"Name,Class\nAnn Lee,3B\nBo Roy,3B\nRobins\n{'Long ' * 9},3B")
    assert [line.row for line in reading.lines if line.doubt] == [4, 5]


def test_ids_and_classes_are_read():
    def first(name):
        line = read_list(open_list(LISTS / name)).pupils[0]
        return line.school_id, line.class_name

    assert first("onde.csv") == ("123456781AB", "CE2 A")
    assert first("spanish-two-surnames.csv") == ("101", "3 B")
    assert first("row-for-each-contact.csv") == ("1", "")
    assert first("japanese-sei-mei.csv") == ("", "")  # a place in the register changes


def test_garbled_letters_are_asked_about():
    file = ListFile("list.csv", "Name\nZoë Иванова\n".encode() + "Renée".encode("cp1252"))
    assert not read_list(file).sure
    assert read(ListFile("list.csv", "Paweł".encode("cp852")), encoding="cp852") == ["Paweł"]


def test_hidden_rows_are_left_out(tmp_path):
    in_xlsx = '<row r="9" hidden="1"><c r="B9" t="inlineStr"><is><t>Gone</t></is></c></row>'
    in_ods = (
        '<table:table-row table:number-rows-repeated="4"/><table:table-row table:visibility="filter">'
        '<table:table-cell office:value-type="string"><text:p>Gone</text:p></table:table-cell>'
        "</table:table-row>"
    )
    for path in (xlsx(tmp_path / "x", in_xlsx), ods(tmp_path / "o", last_row=in_ods)):
        last = read_list(open_list(path)).lines[-1]
        assert (read(path), last.row, last.left_out) == (NAMES, 9, "Hidden in the spreadsheet.")


def test_a_hidden_sheet_is_not_offered_and_two_visible_ones_are_asked_about(tmp_path):
    other = '<sheet name="Old" sheetId="2" state="{}" r:id="r1"/>'.format
    assert read_list(open_list(xlsx(tmp_path / "x", sheets=other("hidden")))).sheets == ["A"]
    path = xlsx(tmp_path / "x", sheets=other("visible"))
    assert not read_list(open_list(path)).sure
    assert read(path, sheet="A") == NAMES
