"""Each player's language, in the real window."""

from datetime import date

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtGui import QAction, QFontDatabase
from PySide6.QtWidgets import QLabel, QSpinBox

import made_up_languages
from driver import flush
from made_up_languages import mirrored, stretched
from painted import written_on
from store_tools import finish
from tenwise_qt.api import left_to_right, tr, tr_n
from tenwise_qt.api.widgets import date_text, grouped
from tenwise_qt.core.languages import current_language
from tenwise_qt.kit import text as kit_text
from tenwise_qt.ui.dialogs.preferences import PreferencesDialog
from tenwise_qt.ui.settings import language
from tenwise_qt.widgets.button import Button


@pytest.fixture(autouse=True)
def languages(tmp_path, monkeypatch):
    made_up_languages.install(monkeypatch, tmp_path, de=stretched, he=mirrored)
    monkeypatch.setattr(QFontDatabase, "families", lambda *_: ["a font for any script"])


def preferences(app):
    return next(each for each in app.window.findChildren(PreferencesDialog) if each.isVisible())


def choose(app, name):
    app.window.commands.show_preferences()
    preferences(app).language.setCurrentText(name)
    flush()
    title = preferences(app).tabs.tabText(0)
    preferences(app).close()
    app.activate()
    return title


def menu_titles(app):
    return [action.text() for action in app.window.menuBar().actions()]


@pytest.mark.parametrize("practice", [None, []], ids=["saved", "unsaved"])
def test_a_choice_applies_at_once_and_play_goes_on(launch, practice):
    app = launch(mode="tenwise", practice=practice)
    app.key("Left", "Up", "Right")
    state, moves = app.game.session.state, app.game.session.moves
    assert choose(app, "Deutsch") == stretched("General")
    assert menu_titles(app)[0] == stretched("&Game")
    assert app.window.model.registry.mode("sumstack").title == stretched("Sum Stack")
    assert app.game.session.state == state
    app.key("Ctrl+Z")
    assert app.game.session.moves == moves - 1
    app.key("Left", "Down")
    assert app.game.session.moves >= moves
    assert choose(app, "English") == "General"
    app.key("Ctrl+2")
    assert app.game.mode.title == "Sum Stack"


def test_the_globe_opens_the_list_of_languages(launch, qtbot):
    app = launch(mode="tenwise", player="Ada")
    app.choose("Language")
    assert preferences(app).windowTitle() == "Preferences for Ada"
    qtbot.waitUntil(preferences(app).language.view().isVisible)


@pytest.mark.parametrize("key", [Qt.Key.Key_Down, Qt.Key.Key_End, Qt.Key.Key_Right, Qt.Key.Key_D])
def test_no_key_changes_the_language_while_the_list_is_shut(launch, qtbot, key):
    app = launch(mode="tenwise")
    app.window.commands.show_preferences()
    box = preferences(app).language
    qtbot.keyClick(box, key)
    assert current_language() == "en" and box.currentIndex() == 0
    assert box.view().isVisible() == (key != Qt.Key.Key_Right)


@pytest.mark.parametrize("page", ["History", "Feats", "Progress", "Race"])
def test_an_open_page_stays_and_takes_the_new_language(launch, page):
    app = launch(mode="tenwise")
    app.choose(page)
    kind = type(app.window.pages.current())
    app.window.model.choose_language("he")
    flush()
    assert app.window.pages.titles() == [app.window.navigation.current.title] == [tr(page)] != [page]
    shown = app.window.pages.current()
    assert (type(shown), shown.isVisible(), app.page.isVisible()) == (kind, True, False)


def test_back_moves_to_the_side_where_the_new_language_begins(launch):
    app = launch(mode="tenwise")
    finish(app)
    app.offer("Replay")
    app.window.model.choose_language("he")
    flush()
    heading = app.window.body.header.heading
    assert heading.back.x() > heading.title.x() and heading.title.text() != "Replay"
    app.back()
    assert app.page.result.isVisible()


def test_a_falling_piece_waits_where_it_was(launch):
    app = launch(mode="sumstack")
    app.key("Left", "Left")
    app.clock.advance(3)
    state = app.game.session.state
    choose(app, "Deutsch")
    app.clock.advance(30)
    assert app.game.session.state == state


def test_each_player_has_their_own_and_keeps_it(launch):
    app = launch(mode="tenwise", player="Ann")
    choose(app, "עברית")
    ann, model = app.window.model.player, app.window.model
    app.window.commands.switch_player(model.add_player("Bo"))
    assert app.window.isRightToLeft()  # a new player begins with the language that they were added in
    choose(app, "English")
    assert (menu_titles(app)[0], app.window.isRightToLeft()) == ("&Game", False)
    app.window.commands.switch_player(ann)
    app = launch()
    assert (menu_titles(app)[0], app.window.isRightToLeft()) == (mirrored("&Game"), True)


def test_changing_back_and_forth_leaves_nothing_behind(launch):
    app, counts = launch(mode="tenwise"), set()
    for _ in range(2):
        choose(app, "Deutsch")
        choose(app, "English")
        counts.add((len(app.window.findChildren(QLabel)), len(app.window.findChildren(QAction))))
    assert len(counts) == 1


@pytest.mark.parametrize(("override", "spoken"), [("", "de"), ("he", "he"), ("nl", "de"), ("en-US", "en")])
def test_the_system_is_followed_unless_language_says_otherwise(launch, monkeypatch, override, spoken):
    monkeypatch.setenv("LANGUAGE", override)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_AT"))
    launch(mode="tenwise")
    assert current_language() == spoken


def test_numbers_dates_and_qts_own_words_follow(launch):
    app = launch(mode="tenwise")
    choose(app, "Deutsch")
    assert (grouped(12345), grouped(1.25, 2), tr_n("{n}", "{n}", 1234)) == ("12.345", "1,25", "1.234")
    assert date_text(date(2026, 3, 1), "day") == "1 März"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    choose(app, "English")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_a_system_with_no_region_still_gets_a_usual_date(qapp):
    QLocale.setDefault(QLocale.c())
    assert date_text(date(2026, 3, 1)) == "01/03/2026"


def test_arabic_numbers_and_dates_have_the_digits_of_the_tiles(qapp):
    QLocale.setDefault(QLocale("ar_EG"))
    assert grouped(12345) == "12,345" and "2026" in date_text(date(2026, 3, 1), "day and year")


def test_arabic_spin_boxes_and_bare_sums_read_as_the_tiles_do(launch, monkeypatch, tmp_path):
    made_up_languages.install(monkeypatch, tmp_path / "arabic", ar=mirrored)
    monkeypatch.setenv("LANGUAGE", "ar")
    launch(mode="tenwise")
    assert QSpinBox(value=42).text() == "42"
    assert Button("1 + 9").text() == left_to_right("1 + 9") == "\u20661 + 9\u2069"


def test_a_script_with_no_font_is_named_in_english(launch, monkeypatch):
    monkeypatch.setattr(QFontDatabase, "families", lambda *_: [])
    app = launch(mode="tenwise")
    assert language.own_name("he") == "Hebrew"
    assert choose(app, "Hebrew") == "General"
    assert "no font for Hebrew" in app.window.notices.waiting[-1]


@pytest.mark.parametrize("size", [(1180, 740), (400, 700)])
@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_right_to_left_mirrors_the_window_but_not_the_board_or_its_buttons(launch, monkeypatch, mode, size):
    monkeypatch.setenv("LANGUAGE", "he")
    app = launch(mode=mode, size=size)
    buttons = app.page.controls.action_buttons
    assert app.window.body.header.isRightToLeft() and not app.page.pane.view.isRightToLeft()
    left, right = (
        buttons[name].mapTo(app.window, buttons[name].rect().center()) for name in ("left", "right")
    )
    assert left.x() < right.x()
    if app.page.side.isVisible():
        assert app.page.side.x() < app.page.pane.x()


def test_right_to_left_mirrors_the_figures_but_not_their_digits(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "he")
    figures, mirror, mirrored_before = launch(mode="tenwise").page.side.figures, kit_text.mirror, []

    def mirror_text(painter, middle):
        mirrored_before.append(kit_text.is_mirrored(painter))
        mirror(painter, middle)

    monkeypatch.setattr(kit_text, "mirror", mirror_text)
    assert written_on(figures) and mirrored_before and all(mirrored_before)
