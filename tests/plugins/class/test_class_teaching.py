"""The teacher's page: the grid, who needs help, setting work, and the projector."""

from pathlib import Path

import pytest
from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

import skill_learners as learners
from class_tools import NAMES
from driver import drop_in, flush
from painted import picture_of
from store_tools import answer as press
from teaching_tools import give_answers, give_history, named, new_class, open_page, set_work, shown_page
from tenwise_class._set_work import assignments, done, groups
from tenwise_class._set_work.terms import Task

PAIRS = learners.LADDER["pairs-10"]
KNOWN = dict.fromkeys(PAIRS.facts, (6, 6))
TWO_TIMES = (Path(__file__).parents[3] / "examples" / "two_times.py").read_text("utf-8")


@pytest.fixture
def app(launch):
    app = launch(mode="tenwise")
    app.api = app.plugin_window("class")
    app.class_ = new_class(app.api, "Ann", "Bo", "Cy")
    yield app
    assert app.host.notices.posted == []


def lines(widget):
    return [widget.item(row).text().replace("\N{NO-BREAK SPACE}", " ") for row in range(widget.count())]


def column(table, heading):
    place = [table.horizontalHeaderItem(n).text() for n in range(table.columnCount())].index(heading)
    return [table.item(row, place).text() for row in range(table.rowCount())]


def choose(app, text):
    next(each for each in shown_page(app).bar.offers if each.label == text).run()
    return app.dialog


def click_line(app, widget, text):
    app.click(widget.viewport(), widget.visualItemRect(widget.item(lines(widget).index(text))).center())


def work_of(app, name):
    return [each.terms for each in assignments.of_pupil(named(app.class_, name))]


def test_every_weak_fact_is_named_and_grouped_and_a_guesser_is_flagged(app):
    ann, bo, cy = app.class_.pupils()
    give_answers(ann, (0, PAIRS.id, KNOWN | {"3+7": (5, 0), "4+6": (5, 0)}))
    give_answers(bo, (8, PAIRS.id, KNOWN | {"3+7": (5, 0)}))
    give_answers(cy, (0, "doubles", {"1+1": (9, 1), "2+2": (9, 1), "3+3": (9, 1)}))
    today = open_page(app).today
    assert lines(today.needs) == [
        *("Not played for a week", "Bo"),
        *("Guessing: Doubles and near doubles", "Cy"),
        *("Pairs that make 10 (3 + 7)", "Ann, Bo"),
        *("Pairs that make 10 (4 + 6)", "Ann"),
        *("Doubles and near doubles (1 + 1, 2 + 2, 3 + 3)", "Cy"),
    ]
    assert column(today.grid, PAIRS.name) == ["2!", "2!", ""]
    assert column(today.grid, "Doubles and near doubles") == ["", "", "?"]
    assert "Needs help" in today.grid.item(0, 3).data(Qt.ItemDataRole.AccessibleTextRole)

    click_line(app, today.needs, "Ann, Bo")
    press(app, "Set work")
    assert [each.task for each in work_of(app, "Bo")] == [Task(PAIRS.id, ("3+7",))]
    assert work_of(app, "Ann") == work_of(app, "Bo") and work_of(app, "Cy") == []


def test_the_one_pair_that_a_pupil_gets_right_is_not_the_one_flagged(app):
    give_answers(
        named(app.class_, "Ann"), (0, PAIRS.id, dict.fromkeys(PAIRS.facts, (5, 0)) | {"5+5": (5, 5)})
    )
    assert "Pairs that make 10 (1 + 9, 2 + 8, 3 + 7, 4 + 6)" in lines(open_page(app).today.needs)


def test_growth_counts_from_the_chosen_day_and_a_heading_sorts(app):
    ann, bo, _ = app.class_.pupils()
    give_answers(ann, (2, PAIRS.id, KNOWN), (1, PAIRS.id, KNOWN))
    give_answers(bo, (40, PAIRS.id, KNOWN), (1, PAIRS.id, KNOWN))
    today = open_page(app).today
    assert column(today.grid, "Growth") == ["+5", "+2", "0"]
    assert column(today.grid, "Pairs that make 5") == ["✓", "✓", ""]
    today.grid.sort_by(today.grid.columnCount() - 3)
    assert column(today.grid, "3A") == ["Cy", "Bo", "Ann"]
    today.since.setDate(QDate.currentDate().addDays(-40))
    assert column(shown_page(app).today.grid, "Growth") == ["0", "+5", "+5"]


def test_a_strangers_skill_is_in_the_grid_and_can_be_set_and_played(launch, data_dir):
    drop_in(data_dir, "two_times.py", TWO_TIMES)
    app = launch(mode="tenwise")
    class_ = new_class(api := app.plugin_window("class"), "Ann")
    give_answers(ann := named(class_, "Ann"), (0, "two-times", {"2x7": (5, 0)}))
    today = open_page(app).today
    assert column(today.grid, "Two times table") == ["0!"]
    click_line(app, today.needs, "Two times table (2 × 7)")
    press(app, "Set work")
    api.switch_player(ann.player)
    assert [each.fact for each in app.state.questions].count("2x7") == 10


def test_changing_one_piece_of_work_touches_no_other_and_can_be_undone(app):
    set_work(app.class_, minutes=1)
    set_work(app.class_, PAIRS.id, ("3+7",), only=["Ann", "Bo"], minutes=5)
    done.add_time(named(app.class_, "Cy"), assignments.of_class(app.class_)[0], 60)
    before = [work_of(app, name) for name in ("Ann", "Bo", "Cy")]
    app.click(open_page(app).tabs[1])
    work = shown_page(app).work
    assert lines(work.list) == [
        "Each pupil’s next step\nEveryone\n1 min in all · 1 of 3 done",
        "Pairs that make 10 (3 + 7)\nAnn, Bo\n5 min in all · 0 of 2 done",
    ]
    work.list.setCurrentRow(1)
    app.click(work.change)
    app.dialog.minutes.setValue(8)
    press(app, "Change work")
    assert [(each.task, each.minutes) for each in work_of(app, "Bo")] == [
        (Task(), 1),
        (Task(PAIRS.id, ("3+7",)), 8),
    ]
    assert work_of(app, "Cy") == before[2] and done.has_finished(named(app.class_, "Cy").player)
    app.click(shown_page(app).work.stop)
    assert len(work_of(app, "Bo")) == 1
    for _ in range(2):
        app.click(shown_page(app).work.undo)
    assert [work_of(app, name) for name in ("Ann", "Bo", "Cy")] == before


def test_a_game_is_set_for_a_group_with_its_declared_variants(app):
    open_page(app)
    (dialog := choose(app, "Groups…")).name.setText("Blue table")
    click_line(app, dialog.pupils, "Bo")
    press(app, "Save")
    dialog = choose(app, "Set work…")
    for field, text in ((dialog.who, "Blue table"), (dialog.what, "Sum Stack"), (dialog.repeat, "Each week")):
        field.setCurrentText(text)
    choices = dialog.variants["sumstack"]
    assert choices.ticks.keys() == app.api.variants("sumstack").keys()
    choices.ticks["own-pace"].setChecked(True)
    choices.fields["own-pace"]["speed"].setCurrentText("Slow")
    press(app, "Set work")
    ((task, group, _, repeat, *_),) = work_of(app, "Bo")
    assert (task.options, repeat) == ({"endless-well": {}, "own-pace": {"speed": "slow"}}, "weekly")
    assert lines(shown_page(app).work.list)[1] == "No work: Ann, Cy"
    groups.save(app.class_, [named(app.class_, "Cy").id], "Blue table", group)
    assert (len(work_of(app, "Bo")), len(work_of(app, "Cy"))) == (0, 1)


def test_work_whose_plugin_is_missing_here_survives_a_change_of_minutes(app):
    set_work(app.class_, "elsewhere", ("a",))
    app.click(open_page(app).tabs[1])
    app.click(shown_page(app).work.change)
    app.dialog.minutes.setValue(3)
    press(app, "Change work")
    assert [(each.task, each.minutes) for each in work_of(app, "Ann")] == [(Task("elsewhere", ("a",)), 3)]


def test_the_wheel_changes_no_field_that_it_passes_over(app):
    open_page(app)
    dialog = choose(app, "Set work…")
    for field in (dialog.who, dialog.minutes, dialog.repeat, dialog.what):
        QTest.wheelEvent(dialog.windowHandle(), field.mapTo(dialog, field.rect().center()), QPoint(0, -120))
    flush()
    assert (
        dialog.minutes.value(),
        *(each.currentIndex() for each in (dialog.who, dialog.repeat, dialog.what)),
    ) == (10, 0, 0, 0)


def test_thirty_pupils_fit_a_small_laptop_without_sideways_scrolling(launch):
    app = launch(mode="tenwise")
    give_history(class_ := new_class(app.plugin_window("class"), *NAMES), 2)
    set_work(class_, minutes=20)
    page = open_page(app)
    for width in (1180, 900, 1024):
        app.resize(width, 600)
        assert page.today.grid.horizontalScrollBar().maximum() == 0
    grid = page.today.grid
    assert app.window.size().toTuple() == (1024, 600) and grid.viewport().height() >= 10 * grid.rowHeight(0)
    assert page.today.key.isVisible() and not grid.isColumnHidden(grid.columnCount() - 3)
    app.click(page.tabs[1])
    assert page.work.table.horizontalScrollBar().maximum() == 0


def test_the_projector_shows_no_pupil_and_leaves_no_results_on_the_screen(app):
    open_page(app).today.grid.setCurrentCell(0, 3)
    projector = choose(app, "Projector")
    assert projector.isFullScreen() and projector.skill.currentText() == PAIRS.name
    assert app.window.pages.depth() == 0
    shown = []
    for key in [Qt.Key.Key_Space] * 10 + [Qt.Key.Key_PageUp]:
        shown.append(projector.slide.text())
        QTest.keyClick(projector.slide, key)
    assert ["?" in text for text in shown[:10]] == [True, False] * 5 and len(set(shown[:10])) == 10
    assert projector.slide.text() == shown[9]
    assert projector.findChildren(QLabel) == [projector.slide]
    QTest.keyClick(projector.slide, Qt.Key.Key_Escape)
    assert app.dialog is None


def test_a_comment_is_kept_for_each_pupil(app):
    open_page(app)
    dialog = choose(app, "Report…")
    for name in ("Ann", "Bo"):
        dialog.who.setCurrentText(name)
        assert dialog.comment.toPlainText() == ""
        dialog.comment.setPlainText(f"Well done, {name}.")
    press(app, "Close")
    assert [each.get("comment") for each in app.class_.pupils()] == [
        "Well done, Ann.",
        "Well done, Bo.",
        None,
    ]


def test_worksheets_are_offered_for_this_class(app):
    new_class(app.api, "Di", called="3B")
    open_page(app)
    assert [each.name for each in choose(app, "Worksheets…")._players] == ["Di"]


def test_the_grid_marks_the_square_that_has_the_focus(app):
    grid = open_page(app).today.grid
    grid.setCurrentCell(0, 1)
    grid.clearFocus()
    square = grid.visualRect(grid.currentIndex())
    under_the_sign = QPoint(square.center().x(), square.bottom() - 4)
    plain = picture_of(grid.viewport()).pixelColor(under_the_sign)
    grid.setFocus()
    assert plain != picture_of(grid.viewport()).pixelColor(under_the_sign) == app.window.appearance.theme.ink
