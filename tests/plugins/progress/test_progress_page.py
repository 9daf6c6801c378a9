"""The page, end to end through the window."""

import re
from datetime import date, timedelta

import pytest
from progress_learners import knower
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel
from tenwise_progress._bonds import BONDS
from tenwise_progress._class_table import class_csv

from driver import flush
from positions import board
from store_tools import answer
from tenwise_progress import _storage
from tenwise_progress._page.page import ProgressPage
from tenwise_progress._storage import count
from tenwise_progress._tallies import HELPED, found_in, tried
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.session import Session
from tenwise_slide.rules import State

FOUND, MISSED = tried(True, 0.2).plus(found_in(2)), tried(False, 0.2)


def open_page(app):
    app.menu("View", "Progress")
    assert app.notices == []
    return app.window.pages.current()


def player_of(app):
    return app.games.player_for("progress")


def spoken(widget, part=QAccessible.Text.Name):
    return QAccessible.queryAccessibleInterface(widget.focusProxy() or widget).text(part)


def press(app, page, button):
    page.ensureWidgetVisible(button)
    app.click(button)


def make_a_ten(app):
    app.set_state(State(board("5 5 . . ."), next=1))
    app.key("Left")


@pytest.fixture
def months(monkeypatch):
    def play(app):
        now = date.today()
        with monkeypatch.context() as patch:
            for back in range(27):
                patch.setattr(_storage, "today", lambda back=back: now - timedelta(weeks=back))
                week = [(bond, FOUND) for bond in BONDS] * (1 if back == 1 else 40)
                count(player_of(app), week + [("4+6", MISSED), ("4+6", HELPED)] * 12 * (back != 1))

    return play


@pytest.fixture
def system_font(qapp):
    usual = qapp.font()
    yield lambda points: qapp.setFont(QFont(usual.family(), points))
    qapp.setFont(usual)


def share_of_threes_and_sevens(rules):
    digits = [digit for seed in range(300) for digit in rules.start(seed).piece.digits]
    return sum(digit in (3, 7) for digit in digits) / len(digits)


def test_a_player_who_overlooks_3_and_7_is_told_so_and_dealt_more_of_them(launch):
    app, child = (
        launch(mode="sumstack", practice=["endless-well", "own-pace"], seed=1),
        knower(1, blind_to="3+7"),
    )
    usual = share_of_threes_and_sevens(app.game.session.rules)
    for _ in range(110):
        for action in child.stack_keys(app.state):
            app.game.play(action, seconds=2)
        while app.state.piece is None:
            app.game.play(app.game.session.rules.timer(app.state).action)
    app.games.choices.tick("sumstack", ["lit-preview", "chosen-bonds"])
    page = open_page(app)
    assert page.sentence.text() == "Practise 3 + 7 next."
    assert re.search("[45] of 5 stars", spoken(page.cards["4+6"]))

    assert page.practise.text() == "Practise 3 + 7"
    app.window.model.ask_to_give_up = lambda game, go_on: go_on()
    press(app, page, page.practise)
    assert app.page.isVisible() and list(app.game.options) == ["weak-bonds"] and not app.game.helped
    assert ("Practising", "3 + 7") in [figure[:2] for figure in app.scene.figures.numbers]
    assert usual < 0.3 and share_of_threes_and_sevens(app.game.session.rules) > 0.45


def test_weights_are_fixed_for_a_game_and_fresh_for_the_next(launch):
    app = launch()
    count(player_of(app), [("1+9", FOUND), ("1+9", FOUND), ("2+8", FOUND), ("2+8", MISSED)] * 20)
    page = open_page(app)
    press(app, page, page.practise)
    app.key("Space", "Return")
    count(player_of(app), [("5+5", MISSED)] * 100)
    for _ in range(3):
        app.wait(2)
        app.key("Return")
    record = app.game.record()
    replayed = Session.replayed(
        app.host.registry.rules("sumstack", record.options), record.seed, record.actions
    )
    assert app.game.session.moves == 4 and replayed.state == app.state

    def heaviest():
        weights = app.game.options["weak-bonds"]["weights"]
        return max(weights, key=weights.get)

    assert heaviest() == "2+8"
    app.window.model.new_game()
    assert heaviest() == "5+5"


def test_with_too_little_data_the_page_says_so(launch):
    app = launch()
    page = open_page(app)
    assert page.sentence.text() == "Play a game to start earning stars." and not page.erase.isVisible()
    assert spoken(page.cards["5+5"]) == "5 + 5: no stars yet, Not tried yet"
    app.key("Escape")
    app.wait(1.5)
    make_a_ten(app)
    page = open_page(app)
    assert page.sentence.text() == "Too soon to tell, so play on!"
    assert spoken(page.cards["5+5"]) == "5 + 5: no stars yet, 8 more tries to tell, Made 1"
    assert spoken(page.chart) == "Stars, week by week. You made 1 ten this week."


def test_erasing_asks_first_is_final_and_spares_other_players(launch):
    make_a_ten(launch(player="Other"))
    app = launch(player="Player")
    make_a_ten(app)
    page = open_page(app)
    press(app, page, page.erase)
    answer(app, "Cancel")
    assert player_of(app).data
    press(app, page, page.erase)
    answer(app, "Erase")
    assert list(player_of(app).data) == ["erased"] and app.window.pages.depth() == 1
    assert "Not tried yet" in spoken(app.window.pages.current().cards["5+5"])

    app.activate()
    app.key("Escape")
    make_a_ten(app)  # in the game that was under way
    assert spoken(open_page(launch(player="Player")).cards["5+5"]).endswith("Made 1")
    assert spoken(open_page(launch(player="Other")).cards["5+5"]).endswith("Made 1")


def test_tallies_go_with_a_deleted_player(launch):
    app = launch(player="Zoë")
    make_a_ten(app)
    open_page(app)
    app.menu("Game", "Players…")
    answer(app, "Delete…")
    answer(app, "Delete")
    app = launch()
    assert app.host.database.read("SELECT * FROM settings WHERE scope = 'progress'") == []
    assert open_page(app).sentence.text() == "Play a game to start earning stars."


def export_to(app, path):
    page = open_page(app)
    press(app, page, page.export)
    dialog = app.dialog
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    flush()


def test_the_page_exports_every_player(launch, tmp_path):
    make_a_ten(launch(player="Zoë"))
    app = launch(player="Player")
    export_to(app, tmp_path / "class.csv")
    table = (tmp_path / "class.csv").read_bytes()
    assert table == class_csv(PluginApp(app.host, "progress").players()) and "Zoë".encode() in table
    assert app.spoken[-1] == "Saved class.csv."


def test_a_failed_export_says_so(launch, tmp_path):
    app = launch()
    export_to(app, tmp_path / "gone" / "class.csv")
    assert app.dialog.accessibleDescription().startswith("“class.csv” could not be saved: ")


def test_without_sum_stack_there_is_no_practice_button(launch):
    launch().host.switch_plugin("sumstack", False)
    assert not open_page(launch()).practise.isVisible()


def test_a_name_is_never_markup(launch):
    page = open_page(launch(player="<b>Player</b>"))
    (name,) = [each for each in page.findChildren(QLabel) if each.text() == "<b>Player</b>"]
    assert name.textFormat() == Qt.TextFormat.PlainText


def test_tab_brings_everything_into_view_and_each_has_a_spoken_name(launch, months):
    app = launch()
    months(app)
    app.window.resize(380, 520)
    page = open_page(app)
    cards = list(page.cards.values())
    for expected in [
        page.quick_ten,
        page.practise,
        *cards[:5],
        page.chart,
        *cards[5:],
        page.export,
        page.erase,
    ]:
        app.key("Tab")
        assert QApplication.focusWidget() is (expected.focusProxy() or expected) and spoken(expected)
        assert page.viewport().rect().contains(expected.mapTo(page.viewport(), expected.rect().center()))
    weeks = spoken(page.chart, QAccessible.Text.Description).split("; ")
    assert len(weeks) == 26 and weeks[0] == "This week: 5 of 5 stars" and weeks[1].endswith("5 of 5 stars")
    page.practise.setFocus()
    app.key("Return")
    assert list(app.game.options) == ["endless-well", "weak-bonds"]


def test_a_finger_scrolls_the_page(launch, qtbot):
    app = launch()
    app.window.resize(380, 520)
    page, handle, device = open_page(app), app.window.windowHandle(), QTest.createTouchDevice()
    QTest.touchEvent(handle, device, False).press(0, QPoint(150, 480), handle).commit()
    for y in range(460, 200, -20):
        QTest.touchEvent(handle, device, False).move(0, QPoint(150, y), handle).commit()
        qtbot.wait(5)
    qtbot.waitUntil(lambda: page.verticalScrollBar().value() > 50)
    QTest.touchEvent(handle, device, False).release(0, QPoint(150, y), handle).commit()


@pytest.mark.parametrize(("theme", "points"), [("light", 9), ("dark", 18), ("contrast", 13)])
def test_the_page_is_whole_in_every_window(launch, months, theme, points, system_font):
    system_font(points)
    app = launch(player="Wilhelmina Annabelle Smith-Cholmondeley")
    months(app)
    open_page(app)
    app.window.appearance.preferences.set("theme", theme)
    page = app.window.pages.current()
    for size in [(380, 480), (560, 790), (820, 480), (1200, 700), (1920, 1040)]:
        app.window.resize(*size)
        flush()
        assert page.width() <= size[0] and page.widget().width() == page.viewport().width()
        for button in page.widget().findChildren(QAbstractButton):
            assert button.height() >= 44 and button.width() > button.fontMetrics().horizontalAdvance(
                button.text()
            )
        for text in page.widget().findChildren(QLabel):
            if text.text():
                needed = text.fontMetrics().boundingRect(
                    text.contentsRect(), Qt.TextFlag.TextWordWrap, text.text()
                )
                assert needed.width() <= text.width() and needed.height() <= text.height(), text.text()
        assert page.widget().grab().toImage().pixelColor(QPoint(1, 1)) == app.window.appearance.theme.paper
    assert points > 9 or not page.verticalScrollBar().isVisible()


def test_the_offer_of_quick_ten_asks_most_about_the_named_pair_and_spares_a_round_under_way(launch):
    app = launch()
    count(player_of(app), [(bond, MISSED if bond == "4+6" else FOUND) for bond in BONDS] * 20)
    page = open_page(app)
    press(app, page, page.quick_ten)
    assert sum(shown in (4, 6) for shown in app.state.questions) == 8
    app.key(str(10 - app.state.shown))
    state, page = app.state, open_page(app)
    press(app, page, page.quick_ten)
    assert app.state == state and state.score == 1


def test_a_pair_missed_throughout_one_round_is_asked_most_in_the_next(launch):
    app = launch()
    count(player_of(app), [(bond, MISSED if bond == "3+7" else FOUND) for bond in BONDS[:5]] * 4)
    page = open_page(app)
    press(app, page, page.quick_ten)
    assert sum(shown in (3, 7) for shown in app.state.questions) == 8


def test_the_page_can_be_built_for_someone_who_is_not_playing(launch, qtbot):
    count(player_of(launch(player="Other")), [("5+5", FOUND)] * 20)
    window = open_page(launch(player="Player"))._window
    qtbot.addWidget(
        page := ProgressPage(window, next(each for each in window.players() if each.name == "Other"))
    )
    assert (
        "5 of 5 stars" in spoken(page.cards["5+5"]) and page.practise.isHidden() and page.quick_ten.isHidden()
    )
