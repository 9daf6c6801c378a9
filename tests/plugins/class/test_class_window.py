import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

import teaching_tools
from class_tools import NAMES, PASSPHRASE, add, names_on, new_run, practise, pupil, roll, sync, tries_of
from driver import Driver, flush
from store_tools import answer, choose_file, play
from tenwise_class import _pin, _roll, _sync
from tenwise_class._model import current_class
from tenwise_class._set_work.done import duties
from tenwise_class._ui import managing
from tenwise_class._ui.keeper import keeper_of
from tenwise_class._ui.picker import show_picker
from tenwise_qt.cli import main
from tenwise_qt.core.languages import current_language

PIN = "2468"


@pytest.fixture
def open_on(launch, tmp_path, monkeypatch):
    """Launches on the laptop named, after quitting on the last."""
    opened = []

    def open_on(name, **request):
        if opened:
            opened.pop().quit()
        new_run(monkeypatch)
        opened.append(app := Driver(tmp_path / name, every_frame=False, **request))
        app.api = app.plugin_window("class")
        return app

    yield open_on
    opened[-1].window.grab()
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
    next(each for each in page(app).bar.offers if each.label == text).run()
    flush()


def select(app, *names):
    listed = app.dialog.names
    for item in map(listed.item, range(listed.count())):
        item.setSelected(item.text() in names)


def shown(app):
    return [each.name for each in teaching_tools.shown_page(app).today.pupils]


def settle(app):
    """Lets the round that is under way end, and one more."""
    keeper_of(app.api).finish()
    flush()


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


def test_a_stick_carries_a_class_its_pin_and_its_work(open_on, tmp_path):
    stick = tmp_path / "class.tenwise-class"
    app = open_on("one")
    app.menu("View", "Set up a class…")
    app.dialog.text.setPlainText("Surname\tForename\nLee\tAnn\nRoy\tBo")
    answer(app, "Add")
    press(app, "PIN…")
    type_and_accept(app, PIN, PIN)
    teaching_tools.set_work(current_class(app.api), "pairs-10")
    press(app, "Class file…")
    answer(app, "Save a new class file…")
    choose_file(app, stick)
    app.choose("Next pupil")
    assert app.window.pages.depth() == 1  # so Back does not lead to the Class page

    app = open_on("two")
    app.menu("View", "Set up a class…")
    answer(app, "Open a list or class file…")
    give_file(app, stick)
    answer(app, "Close")
    pick(app, "Ann Lee")
    teaching_tools.answer(app, 2)
    merge(app, stick)
    merge(app := open_on("one"), stick)
    ann = pupil(app.api, "Ann Lee")
    assert (tries_of(ann), round(duties(ann.player)[0].effort.seconds)) == (2, 20)
    assert app.host.notices.posted == []


def test_a_folder_is_chosen_once_and_a_child_finds_their_work_on_any_laptop(open_on, folder, laptop):
    add(teacher := laptop(), "Ann", "Bo", into="3A")
    teaching_tools.set_work(current_class(teacher), "pairs-10")
    sync(folder, teacher)
    app = open_on("one")
    app.menu("View", "Set up a class…")
    answer(app, "Class folder…")
    app.dialog.path.setText(str(folder))
    for typed in ("not the right one", PASSPHRASE):
        (dialog := app.dialog).passphrase.setText(typed)
        answer(app, "OK")
        settle(app)
        assert typed == PASSPHRASE or "does not open" in dialog.problem.text()
    pick(app, "Ann")
    teaching_tools.answer(app, 3)
    settle(app)  # as quitting does
    assert (sync(folder, teacher), tries_of(pupil(teacher, "Ann"))) == ([], 3)
    add(teacher, "Cy")
    sync(folder, teacher)
    (app := open_on("one")).choose("Class")
    settle(app)
    assert shown(app) == ["Ann", "Bo", "Cy"]
    assert [line.startswith("Last heard from") for line in managing.last_heard(app.api)] == [True]


def test_an_administrators_file_brings_the_class_to_a_wiped_computer(
    open_on, folder, laptop, administrators_file, monkeypatch
):
    sync(folder, laptop("Ann", "Bo"))
    monkeypatch.setenv("SHARE", str(folder.parent))
    administrators_file.write_text("[class]\nfolder = ${SHARE}/shared\nkey-file = key.txt", "utf-16")
    administrators_file.with_name("key.txt").write_text(PASSPHRASE + "\r\n", "utf-8-sig")
    settle(app := open_on("new"))
    assert page(app).count() == 2


def test_a_folder_that_never_answers_holds_up_nothing(open_on, folder, monkeypatch):
    add(api := open_on("one").api, "Ann", "Bo")
    api.data.update(folder=str(folder), passphrase=PASSPHRASE)
    answered, listing = threading.Event(), _sync._Round._list
    monkeypatch.setattr(_sync._Round, "_list", lambda round_: answered.wait(20) and listing(round_))
    pick(app := open_on("one"), "Ann")
    assert play(app.game, 3).session.moves == 3 and not any(folder.iterdir())
    answered.set()
    settle(app)
    assert len(list(folder.iterdir())) == 1


def test_the_teacher_is_asked_once_about_a_name_from_two_laptops(open_on, folder, laptop):
    sync(folder, other := laptop("Ann"))
    sync(folder, api := open_on("one").api)
    for each in (api, other):
        add(each, "Mia", "Sam")
    sync(folder, other, api)
    (app := open_on("one")).choose("Class")
    app.dialog.names.item(0).setCheckState(Qt.CheckState.Checked)
    answer(app, "OK")
    assert shown(app) == ["Ann", "Mia", "Sam", "Sam (2)"]
    app.choose("Class")
    assert app.dialog is None
    press(app, "Pupils…")
    select(app, "Mia")
    for button in ("Undo the join…", "Undo the join", "Close"):
        answer(app, button)
    assert (shown(app), app.dialog) == (["Ann", "Mia", "Mia (2)", "Sam", "Sam (2)"], None)


def test_a_year_ends(open_on):
    add(api := open_on("one").api, "Di", into="4B")
    _roll.add_class(api, "3A")
    add(api, "Ann", "Bo", "Cy")
    (app := open_on("one", player="Cy")).choose("Class")
    press(app, "Pupils…")
    for name, buttons in (("Bo", ["Move…", "4B"]), ("Cy", ["Erase…", "Erase", "Close"])):
        select(app, name)
        for button in buttons:
            answer(app, button)
    press(app, "Classes…")
    for button in ("Move up a year…", "OK", "Close"):
        answer(app, button)
    assert (roll(app.api), shown(app)) == ({"4A": ["Ann"], "4B": ["Bo", "Di"]}, ["Ann"])


def test_the_room_keeps_its_sound_and_language_and_a_pupil_their_face(open_on):
    add(open_on("one").api, "Ann", "Bo")
    app = open_on("one", player="Ann", mode="tenwise")
    app.window.appearance.preferences.set("muted", True)
    app.window.model.choose_language("de")
    show_picker(app.api)
    assert (current_language(), names_on(app.api)) == ("en", ["Ann", "Bo"])
    pick(app, "Bo")
    assert (current_language(), app.window.appearance.preferences["muted"]) == ("en", True)
    app.api.switch_player(pupil(app.api, "Ann").player)
    assert current_language() == "de"
    teaching_tools.open_page(app)
    assert current_language() == "en"
    press(app, "Pupils…")
    select(app, "Bo")
    answer(app, "Face…")
    faces = app.dialog.faces
    assert faces.count() == 76
    faces.itemClicked.emit(faces.item(0))
    chosen = pupil(app.api, "Bo").player.face
    select(app, "Bo")
    answer(app, "Rename…")
    type_and_accept(app, "Bobby")
    assert pupil(app.api, "Bobby").player.face == chosen <= 1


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
    practise(pupil(api, "Ann"), 5)
    _roll.set_pin(api, _pin.hashed(PIN))
    app = open_on("one", player="Ann", mode="tenwise")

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
    answer(app, "Close")
    app.choose("Next pupil")
    app.window.commands._ask_for_language("de")
    refuse()
    app.quit()
    assert main(["--data-dir", str(tmp_path / "one"), "class", "reset-pin"]) == 0
    (app := open_on("one")).choose("Class")
    assert (shown(app), tries_of(pupil(app.api, "Ann"))) == (["Ann", "Bo"], 5)


def test_a_pupil_deleted_in_the_players_dialog_comes_back_with_their_game(open_on):
    add(open_on("one").api, "Ann", "Bo")
    app = open_on("one", player="Ann", mode="tenwise")
    state = play(app.game, 5).session.state
    app.menu("Game", "Players…")
    for button in ("Delete…", "Archive", "Close"):
        answer(app, button)
    assert names_on(app.api) == ["Bo"]
    app.choose("Class")
    press(app, "Pupils…")
    app.dialog.archived.click()
    for button in ("Bring back", "Close"):
        answer(app, button)
    assert shown(app) == ["Ann", "Bo"]
    assert open_on("one", player="Ann", mode="tenwise").state == state


def test_a_pupil_is_taken_along_with_their_game(open_on, tmp_path, capsys):
    add(open_on("one").api, "Ann", "Bo")
    app = open_on("one", player="Bo", mode="tenwise")
    state = play(app.game, 5).session.state
    app.choose("Class")
    press(app, "Pupils…")
    select(app, "Bo")
    answer(app, "Take along…")
    choose_file(app, path := tmp_path / "Bo.tenwise-class")
    app.quit()
    for news in ("New results arrived for 1 pupil", "No new results arrived"):
        assert main(["--data-dir", str(tmp_path / "two"), "class", "merge", str(path)]) == 0
        assert news in capsys.readouterr().out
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


def test_when_a_pupil_is_archived_elsewhere_nobody_plays_in_a_classmates_name(open_on, folder, laptop):
    sync(folder, teacher := laptop("Ada", "Eli", "Zed"))
    keeper_of((app := open_on("one")).api).try_folder(folder, PASSPHRASE, bool)
    settle(app)
    app.api.switch_player(pupil(app.api, "Eli").player)
    _roll.archive(teacher, [pupil(teacher, "Eli")])
    sync(folder, teacher)
    settle(app := open_on("one"))
    assert (app.api.player.name, page(app).count()) == ("Player", 2)


def test_a_second_press_archives_nobody_else_and_a_join_asks_for_the_name(open_on):
    add(open_on("one").api, "Ann", "Bo", "Cy")
    teaching_tools.open_page(app := open_on("one", player="Cy"))
    press(app, "Pupils…")
    answer(app, "Archive")
    answer(app, "Archive")
    assert names_on(app.api) == ["Bo", "Cy"]
    select(app, "Bo", "Cy")
    answer(app, "Join…")
    assert names_on(app.api) == ["Bo", "Cy"]
    answer(app, "Cy")
    assert names_on(app.api) == ["Cy"]


def test_set_work_is_all_that_a_pupil_can_reach_and_the_names_have_no_way_back(open_on):
    add(api := open_on("one").api, "Ann", "Bo")
    teaching_tools.set_work(current_class(api), "pairs-10")
    (app := open_on("one")).key("Escape")
    assert page(app).count() == 2 and not app.window.body.header.heading.back.isVisible()
    pick(app, "Bo")
    teaching_tools.answer(app, 1)
    state = app.state
    app.key("Ctrl+1", "Ctrl+P", "Ctrl+N", "Ctrl+D", "Ctrl+Shift+H")
    assert (app.way, app.state, app.window.pages.depth()) == ("set-round", state, 0)
    assert not (app.page.controls.new_game.isVisible() or app.window.menus.play.menuAction().isVisible())
