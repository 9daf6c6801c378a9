import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from class_tools import NAMES, add, give_history, made, names_on, new_run, pupil
from driver import Driver, flush
from store_tools import answer, choose_file, play
from tenwise_class import _pin, _roll
from tenwise_class._classes import with_pin
from tenwise_class._work import seconds_done
from tenwise_qt.cli import main

PIN = "2468"


@pytest.fixture
def open_on(launch, tmp_path, monkeypatch):
    """Launches on the laptop named, after quitting on the last."""
    opened = []

    def open_on(name, **request):
        if opened:
            opened.pop().quit()
        new_run(monkeypatch)
        opened.append(app := Driver(tmp_path / name, **request))
        app.api = app.plugin_window("class")
        return app

    yield open_on
    opened.pop().quit()


def page(app):
    flush()
    return app.window.pages.current()


def pick(app, name):
    app.activate()
    picker = page(app)
    item = next(item for row in range(picker.count()) if (item := picker.item(row)).text() == name)
    app.click(picker.viewport(), picker.visualItemRect(item).center())


def press(app, text):
    """A button of the Class page, through its More menu if need be."""
    for bar in (page(app).for_class, page(app).for_pupil):
        if button := next((each for each in bar.buttons if each.text() == text and each.isVisible()), None):
            app.click(button)
            return
    app.click(page(app).for_class.more)
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text() == text)
    menu.close()
    action.trigger()
    flush()


def select(app, name):
    page(app).table.setCurrentCell(column(app, 0).index(name), 0)


def column(app, number):
    table = page(app).table
    return [table.item(row, number).text() for row in range(table.rowCount())]


def type_and_accept(app, *texts):
    for line, text in zip(app.dialog.lines, texts, strict=True):
        line.setText(text)
    answer(app, "OK")


def open_class(app):
    app.choose("Class")
    type_and_accept(app, PIN)


def give_file(app, path):
    app.dialog.setDirectory(str(path.parent))
    app.dialog.findChild(QLineEdit, "fileNameEdit").setText(path.name)
    app.dialog.accept()
    if not app.dialog:
        app.activate()


def merge(app, path):
    open_class(app)
    press(app, "Class file…")
    answer(app, "Merge a class file…")
    give_file(app, path)
    assert "The file is up to date too." in app.dialog.accessibleDescription()
    answer(app, "Close")


def answer_questions(app, count):
    for _ in range(count):
        app.wait(10)
        app.key(str(10 - app.state.shown))
    flush()


def test_a_week_on_three_laptops(open_on, tmp_path):
    stick = tmp_path / "class.tenwise-class"
    app = open_on("one")
    app.menu("View", "Set up a class…")
    app.dialog.text.setPlainText("Surname\tForename\nLee\tAnn\nRoy\tBo\nFox\tCy")
    assert app.dialog.status.text() == "3 pupils will be added. 1 line is left out."
    answer(app, "Add")
    press(app, "PIN…")
    type_and_accept(app, PIN, PIN)
    press(app, "Set work…")
    app.dialog.minutes.setValue(1)
    for pair in ("1+9", "2+8", "4+6", "5+5"):
        app.click(app.dialog.pairs[pair])
    answer(app, "Set work")
    press(app, "Class file…")
    answer(app, "Save a new class file…")
    choose_file(app, stick)

    app.choose("Next pupil")
    assert app.window.pages.depth() == 1  # so Back does not lead to the Class page
    pick(app, "Ann Lee")
    assert app.way == "set-work" and sum(each in (3, 7) for each in app.state.questions) > 10
    answer_questions(app, 2)
    left_off = app.state
    app.quit()
    shutil.copytree(tmp_path / "one", tmp_path / "two")

    app = open_on("two")
    pick(app, "Ann Lee")
    assert app.state == left_off
    answer_questions(app, 1)

    app = open_on("three")
    app.menu("View", "Set up a class…")
    answer(app, "Open a list or class file…")
    give_file(app, stick)
    answer(app, "Close")
    assert page(app).count() == 3
    open_class(app)
    select(app, "Bo Roy")
    press(app, "Rename…")
    type_and_accept(app, "Bobby Roy")
    app.choose("Next pupil")
    pick(app, "Bobby Roy")
    answer_questions(app, 7)
    assert (app.game.outcome, app.game.ranked) == ("won", False)
    assert "All done!" in app.page.result.spoken()
    app.wait(1)
    app.offer("Next pupil")
    pick(app, "Ann Lee")
    answer_questions(app, 1)

    for name in ("three", "two", "one", "two", "three"):
        merge(app := open_on(name), stick)
    for name in ("one", "two", "three"):
        open_class(app := open_on(name))
        assert column(app, 0) == ["Ann Lee", "Bobby Roy", "Cy Fox"]
        assert column(app, 7) == ["0 of 1 min", "Done", "0 of 1 min"]
        assert [made(each) for each in _roll.pupils_here(app.api)] == [4, 7, 0]
        assert round(seconds_done(pupil(app.api, "Ann Lee"))) == 40
    press(app, "Report…")
    answer(app, "Save for A4 paper…")
    choose_file(app, tmp_path / "evening.pdf")
    assert (tmp_path / "evening.pdf").read_bytes().count(
        b"/MediaBox [0 0 595"
    ) == 4 and app.host.notices.posted == []


def test_someone_who_plays_alone_sees_one_menu_entry(open_on):
    app = open_on("one")
    entries = {action.text() for action in app.window.menus.view.actions()} | set(
        app.window.body.side_bar.buttons
    )
    assert entries & {"Set up a class…", "Class", "Next pupil", "My work"} == {"Set up a class…"}
    assert (page(app), dict(app.api.data)) == (None, {})


def test_thirty_names_fit_a_small_laptop_and_naming_a_player_skips_them(open_on):
    add(open_on("one").api, *NAMES)
    app = open_on("one")
    app.resize(1180, 680)
    assert (page(app).count(), page(app).verticalScrollBar().maximum()) == (30, 0)
    app.key("D", "Return")
    assert (app.games.player.name, page(app)) == ("Dev Patel", None)
    assert page(open_on("one", player="Kai Brown")) is None


def test_the_pin_stands_before_all_harm_and_its_reset_loses_nothing(open_on, tmp_path):
    add(api := open_on("one").api, "Ann", "Bo")
    give_history(api, 5)
    _roll.change(api, lambda whole: with_pin(whole, _pin.hashed(PIN)))
    app = open_on("one", player="Ann", mode="tenwise")
    tens = made(app.api.player)

    def refuse():
        type_and_accept(app, "0000")
        assert app.dialog.problem.text() == "That is not the PIN."
        answer(app, "Cancel")

    for open_it in (lambda: app.menu("Game", "Plugins…"), lambda: app.choose("Class")):
        open_it()
        refuse()
    app.choose("Progress")
    for button in (page(app).erase, page(app).export):
        app.click(button)
        refuse()
    app.menu("Game", "Players…")
    for button in ("Add…", "Rename…", "Delete…"):
        answer(app, button)
        refuse()
    assert _pin.matches(PIN, app.api.data["pin"][1])
    app.quit()
    assert main(["--data-dir", str(tmp_path / "one"), "class", "reset-pin"]) == 0
    (app := open_on("one")).choose("Class")
    assert (column(app, 0), made(pupil(app.api, "Ann"))) == (["Ann", "Bo"], tens)


def test_a_pupil_deleted_in_the_players_dialog_comes_back_with_their_game(open_on):
    add(open_on("one").api, "Ann", "Bo")
    app = open_on("one", player="Ann", mode="tenwise")
    state = play(app.game, 5).session.state
    app.menu("Game", "Players…")
    for button in ("Delete…", "Delete", "Close"):
        answer(app, button)
    assert names_on(app.api) == ["Bo"]
    app.choose("Class")
    press(app, "Deleted pupils…")
    assert app.dialog.names.item(0).text() == "Ann (30 days left)"
    for button in ("Bring back", "Close"):
        answer(app, button)
    assert column(app, 0) == ["Ann", "Bo"]
    assert open_on("one", player="Ann", mode="tenwise").state == state


def test_a_pupil_is_taken_along_with_their_game(open_on, tmp_path):
    add(open_on("one").api, "Ann", "Bo")
    app = open_on("one", player="Bo", mode="tenwise")
    state = play(app.game, 5).session.state
    app.choose("Class")
    select(app, "Bo")
    press(app, "Take along…")
    choose_file(app, path := tmp_path / "Bo.tenwise-class")
    app.quit()
    assert main(["--data-dir", str(tmp_path / "two"), "class", "merge", str(path)]) == 0
    app = open_on("two", player="Bo", mode="tenwise")
    assert (names_on(app.api), app.state) == (["Bo"], state)


def test_names_are_mended_in_the_preview(open_on):
    app = open_on("one")
    app.menu("View", "Set up a class…")
    adding = app.dialog
    adding.text.setPlainText("\n".join(["Sam Smith", "Sam Smith", "Ann" + "a" * 40, *NAMES[:25]]))
    flush()
    assert adding.status.text() == "27 pupils will be added. 1 line is left out."
    assert adding.names.height() > adding.height() / 2
    adding.names.item(3).setCheckState(Qt.CheckState.Unchecked)
    for row, name in ((2, "Sam J Smith"), (0, "Anna")):
        adding.names.setCurrentRow(row)
        app.click(adding.rename)
        type_and_accept(app, name)
    assert [adding.names.item(row).text() for row in range(3)] == ["Anna", "Sam Smith", "Sam J Smith"]
    answer(app, "Add")
    assert set(names_on(app.api)) == {"Sam Smith", "Sam J Smith", "Anna", *NAMES[1:25]}


def test_the_preview_lets_the_teacher_correct_the_reading(open_on, tmp_path):
    def choose(chooser, value):
        chooser.setCurrentIndex(chooser.findData(value))
        chooser.activated.emit(chooser.currentIndex())

    add(open_on("one").api, "Ann Lee", "Cy Fox")
    app = open_on("one", player="Ann Lee")
    app.choose("Class")
    press(app, "Add pupils…")
    adding = app.dialog
    (path := tmp_path / "list.csv").write_text("Cyfenw;Enw\nLee;Ann\nRoy;Zoë\nReed;Mrs", "cp850")
    answer(app, "Open a list or class file…")
    choose_file(app, path)
    assert "Choose which columns" in adding.status.text() and not adding.add.isEnabled()
    choose(adding.choices.encoding, "cp850")
    choose(adding.choices.heading, 1)
    choose(adding.choices.parts[0], 2)
    choose(adding.choices.parts[1], 1)
    assert [adding.names.item(row).text() for row in range(adding.names.count())] == [
        "Cyfenw, Enw\nHeadings.",
        "Mrs Reed\nThis does not look like a pupil’s name.",
        "Zoë Roy",
        "Ann Lee\nAlready in the class.",
        "Cy Fox\nNot in this list, but stays in the class.",
    ]
    adding.names.item(1).setCheckState(Qt.CheckState.Checked)
    answer(app, "Add")
    assert set(names_on(app.api)) == {"Ann Lee", "Cy Fox", "Zoë Roy", "Mrs Reed"}


def test_deleting_whoever_is_playing_stays_on_the_class_page(open_on):
    add(api := open_on("one").api, "Ann", "Bo")
    _roll.change(api)
    (app := open_on("one", player="Bo")).choose("Class")
    select(app, "Bo")
    press(app, "Delete…")
    answer(app, "Delete")
    assert column(app, 0) == ["Ann"]
