import pytest

from class_tools import add, names_on, practise, pupil, roll, tries_of
from tenwise_class import _roll
from tenwise_class._enrolling import enrol
from tenwise_class._lists.comparing import Known, compare
from tenwise_class._lists.reading import Line
from tenwise_class._model import classes
from tenwise_qt.cli import main


def people(text):
    return [each.partition("#")[::2] for each in text.split(",")]


@pytest.mark.parametrize(
    ("here", "listed", "matches", "gone"),
    [
        ("Ann,Bo", "bo,Cy", [1, None], [0]),
        ("Mia#1,Mia (2)#2", "Mia#2,Mia#3", [1, None], [0]),
        ("Mia#1", "Mia#2", [None], [0]),
        ("Mia,Mia (2)", "Mia#1,Mia#2,Mia#3", [0, 1, None], []),
        ("Mia#1,Mia", "Mia#2,Mia#1", [1, 0], []),
        ("Kate Lind#007", "Katherine Roy#7", [0], []),
        ("Ann O'Neil,陽翔 森田", "森田 陽翔,Ann O’Neil", [1, 0], []),
        ("Ann#1,Bo#2,Cy#3", "Al#1,Ann#2,Bo#3,Cy#4", [None, 0, 1, 2], []),
        ("Ann#1,Bo#2", "Ann#X71,Bo#X72", [0, 1], []),
        ("Ann#1,Bo#2", "Cy#1,Di#2", [None, None], [0, 1]),
    ],
)
def test_a_list_is_paired_off_with_those_who_are_here(here, listed, matches, gone):
    lines = [Line(row, "", *each) for row, each in enumerate(people(listed))]
    comparison = compare(lines, [Known(key, *each) for key, each in enumerate(people(here))])
    found = {line.row: known.key for line, known in comparison.here}
    assert [found.get(line.row) for line in lines] == matches
    assert comparison.new == [line for line in lines if matches[line.row] is None]
    assert [known.key for known in comparison.gone] == gone


def test_namesakes_are_numbered_and_a_second_import_adds_nobody(laptop):
    app = laptop(*["Sam"] * 4)
    assert sorted(names_on(app)) == ["Sam", "Sam (2)", "Sam (3)", "Sam (4)"]
    _roll.rename(app, pupil(app, "Sam (2)"), "Sam B")
    add(app, *["Sam"] * 4)
    assert sorted(names_on(app)) == ["Sam", "Sam (2)", "Sam (3)", "Sam B"]


def test_a_class_column_splits_a_list_and_next_years_list_doubles_nobody(laptop):
    def listed(*rows):
        return enrol(app, [Line(row, "", *each) for row, each in enumerate(rows)], save=True)

    app = laptop()
    listed(("Mia", "1", "3A"), ("Mia", "2", "3A"), ("Bo Roy", "", "3A"), ("Cy", "4", "3B"), ("Di", "5", "3B"))
    assert roll(app) == {"3A": ["Bo Roy", "Mia", "Mia (2)"], "3B": ["Cy", "Di"]}
    practise(pupil(app, "Mia (2)"), 3)
    later = listed(
        ("Mia", "2", "3B"), ("Mia", "1", "3A"), ("Bo Roy", "", "3B"), ("Cy", "4", "3B"), ("Ed", "6", "3B")
    )
    assert ([each.name for each in later.new], [each.name for each in later.gone]) == (["Ed"], ["Di"])
    assert roll(app) == {"3A": ["Mia"], "3B": ["Bo Roy", "Cy", "Di", "Ed", "Mia"]}
    assert [tries_of(group.pupils()[-1]) for group in classes(app)] == [0, 3]
    assert later.notes()[2] == "Moves from “3A”."
    next_year = listed(("Cy", "4", "4B"), ("Ed", "6", "4B"))
    assert [each.name for each in next_year.gone] == ["Bo Roy", "Di", "Mia"]


@pytest.fixture
def imported(tmp_path, data_dir, capsys):
    def imported(text, *options):
        (path := tmp_path / "list.csv").write_text(text, "utf-8")
        return main(["class", "import", str(path), *options]), *capsys.readouterr()

    return imported


def test_the_command_says_who_is_new_here_gone_and_left_out(imported):
    imported("Ann\nBo")
    status, out, err = imported("Name,Role\nBo,student\nCy,student\nDi,teacher")
    assert (status, out) == (0, "Cy\nAdded 1 pupil.\n")
    assert err.splitlines() == [
        "Row 1 (Name, Role) is left out. Headings.",
        "Row 4 (Di) is left out. Listed as “teacher”.",
        "Bo: Already in the class.",
        "Ann: Not in this list, but stays in the class.",
    ]


def test_in_doubt_the_command_asks_and_adds_nobody(imported):
    status, out, err = imported("Anna List\nBo")
    assert (status, out) == (1, "") and "Row 1: Anna List" in err and "--heading-row" in err
    assert imported("Anna List\nBo", "--accept")[:2] == (0, "Anna List\nBo\nAdded 2 pupils.\n")
