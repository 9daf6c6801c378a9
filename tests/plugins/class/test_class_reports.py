"""Reports, as a PDF and as a workbook."""

import os
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook

from driver import open_host
from teaching_tools import give_answers, named, new_class, set_work
from tenwise_class._report import pen
from tenwise_class._report.contents import in_order
from tenwise_class._report.saving import write_report
from tenwise_qt.cli import main
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.languages import use_language

KNOWN = dict.fromkeys(("1+9", "2+8", "3+7", "4+6", "5+5"), (6, 6))


@pytest.fixture
def app(qapp, tmp_path):
    with closing((host := open_host(tmp_path / "data")).database):
        yield PluginApp(host, "class")


@pytest.fixture
def written(monkeypatch):
    """Every text that is put on paper."""
    texts, write = [], pen.write
    monkeypatch.setattr(
        pen,
        "write",
        lambda *given: (texts.append(given[2].replace("\N{NO-BREAK SPACE}", " ")), write(*given)),
    )
    return texts


def a_class(app):
    class_ = new_class(app, "=Ann", "Bo")
    give_answers(ann := named(class_, "=Ann"), (2, "pairs-10", KNOWN), (1, "pairs-10", KNOWN))
    give_answers(named(class_, "Bo"), (1, "pairs-10", KNOWN | {"3+7": (5, 0), "4+6": (5, 0)}))
    ann.put("comment", "=1+1 is\x07 easy for her.")
    set_work(class_, "doubles", repeat="weekly")
    return class_


def pages_in(path):
    return path.read_bytes().count(b"/MediaBox")


def test_one_childs_report_has_their_comment_and_growth_and_names_nobody_else(app, written, tmp_path):
    class_ = a_class(app)
    write_report(app, class_, path := tmp_path / "ann.pdf", "a4", named(class_, "=Ann"))
    assert pages_in(path) == 1 and "Bo" not in written
    assert {"=Ann", "+5", "Next step: Taking from 10", *(each.name for each in app.skills().values())} <= set(
        written
    )
    assert any("easy for her." in text for text in written)


def test_the_class_report_names_every_weak_fact_and_cuts_no_long_comment(app, written, tmp_path):
    class_ = a_class(app)
    named(class_, "Bo").put("comment", "\n".join(f"Line {number}" for number in range(40)))
    write_report(app, class_, path := tmp_path / "class.pdf", "letter")
    facts = "Pairs that make 10 (3 + 7, 4 + 6)"
    assert {facts, f"Practise {facts} next.", "Line 39"} <= set(written)
    assert pages_in(path) == 5  # the grid, who needs help, a page for Ann and two for Bo


def test_the_workbook_keeps_text_as_text_and_numbers_as_numbers(app, tmp_path):
    a_class(app)
    app._host.database.close()
    since = str(date.today() - timedelta(1))
    assert (
        main(
            [
                "--data-dir",
                str(tmp_path / "data"),
                "class",
                "report",
                str(tmp_path / "r.xlsx"),
                "--since",
                since,
            ]
        )
        == 0
    )
    skills, facts, work = load_workbook(tmp_path / "r.xlsx").worksheets
    headings, ann, bo = ([cell.value for cell in row] for row in skills.rows)
    assert (ann[0], ann[headings.index("Pairs that make 10")], ann[-5], ann[-1]) == (
        "=Ann",
        5,
        2,
        "=1+1 is  easy for her.",
    )
    assert bo[-2].date() == date.today() - timedelta(1)
    assert ("Bo", "Pairs that make 10", "3 + 7", 0, 5, 0, 1) in list(facts.values)
    assert [row[-1] for row in work.values][1:] == ["0 of 10 min"] * 2
    assert not any(
        cell.data_type == "f" for sheet in (skills, facts, work) for row in sheet.rows for cell in row
    )


@pytest.mark.parametrize(
    ("language", "names"),
    [("pl", ["Lena", "Łucja", "Marta", "Zofia"]), ("uk", ["Дмитро", "Євген", "Іван", "Ярослав"])],
)
def test_names_are_in_the_order_of_the_language(app, language, names):
    class_ = new_class(app, *reversed(names))
    use_language([language])
    assert [each.name for each in in_order(class_.pupils())] == names


def test_a_date_is_in_the_language_of_its_title_whatever_the_region():
    program = (
        "from datetime import date; from tenwise_qt.core.languages import use_language;"
        "from tenwise_qt.api.widgets import date_text;"
        "use_language(['uk']); print(ascii(date_text(date(2026, 3, 1), 'day')))"
    )
    environment = os.environ | {"LANG": "en_US.UTF-8", "LC_ALL": "en_US.UTF-8", "LANGUAGE": "uk"}
    said = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert said.stdout.strip() == ascii("1 березня")
