"""The page, end to end through the window."""

import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from driver import drop_in, flush
from painted import has_colour, written_on
from skill_learners import LADDER, knower, on_day, play_round
from store_tools import answer
from tenwise_progress._page.week_chart import WeekChart
from tenwise_progress._storage import count_attempts
from tenwise_progress._table import progress_csv
from tenwise_progress.results import show_page
from tenwise_qt.api import Attempt
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.session import Session
from tenwise_qt.kit.theme import theme_named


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


def open_skill(app, skill):
    page = open_page(app)
    press(app, page, page.map.stops[skill])
    return app.window.pages.current()


def make_a_ten(app):
    count_attempts(player_of(app), [Attempt("pairs-10", "5+5", True, luck=0.1)])


def share_of_threes_and_sevens(rules):
    digits = [digit for seed in range(300) for digit in rules.start(seed).piece.digits]
    return sum(digit in (3, 7) for digit in digits) / len(digits)


def test_tallies_go_with_a_deleted_player(launch):
    app = launch(player="Zoë")
    make_a_ten(app)
    open_page(app)
    app.menu("Game", "Players…")
    answer(app, "Delete…")
    answer(app, "Delete")
    app = launch()
    assert app.host.database.read("SELECT * FROM settings WHERE scope = 'progress'") == []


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
    assert (
        table == progress_csv(PluginApp(app.host, "progress").players(), LADDER) and "Zoë".encode() in table
    )
    assert app.spoken[-1] == "Saved class.csv."


def test_a_failed_export_says_so(launch, tmp_path):
    app = launch()
    export_to(app, tmp_path / "gone" / "class.csv")
    assert app.dialog.accessibleDescription().startswith("“class.csv” could not be saved: ")


def test_a_name_is_never_markup(launch):
    page = open_page(launch(player="<b>Player</b>"))
    (name,) = [each for each in page.findChildren(QLabel) if each.text() == "<b>Player</b>"]
    assert name.textFormat() == Qt.TextFormat.PlainText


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


def test_one_button_places_a_newcomer_and_then_goes_on_with_the_round_under_way(launch):
    app = launch()
    page = open_page(app)
    assert page.sentence.text() == "A short first round finds where to start." and not page.erase.isVisible()
    app.key("Return")
    app.key(str(app.state.shown.question.answer))
    assert (app.way, app.state.score) == ("quick-ten", 1)
    state, page = app.state, open_page(app)
    press(app, page, page.practise)
    assert app.state == state


def test_the_map_says_where_a_child_stands_and_leads_to_any_skill(launch):
    app = launch()
    play_round(player_of(app), lambda state: state.shown.question.answer * (state.shown.largest < 12))
    page = open_page(app)
    assert page.sentence.text() == "Next: Ten and some more"
    assert [stop.place for stop in page.map.stops.values()] == ["passed"] * 4 + ["next"] + [""] * 7
    assert "You are here" in spoken(page.map.stops["ten-and-more"], QAccessible.Text.Description)
    page = open_skill(app, "pairs-100")
    press(app, page, page.practise)
    assert {asked.skill for asked in app.state.questions} == {"pairs-100"}
    app.key(*str(app.state.shown.question.answer), "Return")
    page = open_page(app)
    press(app, page, page.practise)
    assert Counter(asked.skill for asked in app.state.questions).most_common(1)[0][0] == "ten-and-more"


def test_a_strangers_skill_is_on_the_map_and_earns_stars(launch, data_dir):
    (data_dir / "plugins").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[3] / "examples" / "two_times.py", data_dir / "plugins")
    app = launch()
    page = open_skill(app, "two-times")
    press(app, page, page.practise)
    while app.state.waiting:
        app.key(*str(app.state.shown.question.answer), "Return")
        app.wait(1)
    page = open_skill(app, "two-times")
    assert spoken(page.cards["2x3"]).startswith("2 × 3: 3 of 5 stars")
    assert has_colour(page.cards["2x3"], app.window.appearance.theme.accent)  # the bolt for quick recall
    assert written_on(page.chart) == [*"12345", "This week"]


def test_a_weak_pair_is_named_and_sum_stack_deals_more_of_it_for_one_whole_game(launch):
    app = launch()
    for day in range(2):
        with on_day(day):
            play_round(player_of(app), knower(LADDER["pairs-10"], day, without=["3+7"]), "pairs-10")
    app.games.choices.tick("sumstack", ["lit-preview", "chosen-bonds"])
    assert "!" in written_on(open_page(app).map.stops["pairs-10"])
    page = open_skill(app, "pairs-10")
    assert page.sentence.text() == "Practise 3 + 7 next."
    press(app, page, page.in_a_game)
    assert app.page.isVisible() and list(app.game.options) == ["weak-bonds"] and not app.game.helped
    assert ("Practising", "3 + 7") in [figure[:2] for figure in app.scene.figures.numbers]
    assert share_of_threes_and_sevens(app.game.session.rules) > 0.45
    make_a_ten(app)
    app.key("Space", "Return")
    record = app.game.record()
    rules = app.host.registry.rules("sumstack", record.options)
    assert Session.replayed(rules, record.seed, record.actions).state == app.state


def test_erasing_asks_first_and_spares_other_players(launch):
    make_a_ten(launch(player="Other"))
    make_a_ten(app := launch(player="Player"))
    page = open_page(app)
    press(app, page, page.erase)
    answer(app, "Cancel")
    assert "erased" not in player_of(app).data
    press(app, page, page.erase)
    answer(app, "Erase")
    assert list(player_of(app).data) == ["erased"] and not app.window.pages.current().erase.isVisible()
    assert "1 of 1 right" in spoken(open_skill(launch(player="Other"), "pairs-10").cards["5+5"])


@pytest.mark.parametrize("plugin", ["quick-ten", "ladder"])
def test_with_nothing_to_practise_there_is_no_button(launch, plugin):
    launch().host.switch_plugin(plugin, False)
    assert not open_page(launch()).practise.isVisible()


def test_tab_brings_everything_into_view_and_each_has_a_spoken_name(launch):
    make_a_ten(app := launch())
    app.window.resize(380, 520)
    page = open_page(app)
    for expected in [*page.map.stops.values(), page.export, page.erase]:
        app.key("Tab")
        assert QApplication.focusWidget() is expected and spoken(expected)
        assert page.viewport().rect().contains(expected.mapTo(page.viewport(), expected.rect().center()))


def test_someone_elses_page_starts_no_round(launch):
    make_a_ten(launch(player="Other"))
    app = launch(player="Player")
    window = app.plugin_window("class")
    show_page(window, next(each for each in window.players() if each.name == "Other"))
    page = app.window.pages.current()
    press(app, page, page.map.stops["pairs-10"])
    skill_page = app.window.pages.current()
    assert "1 of 1 right" in spoken(skill_page.cards["5+5"])
    assert page.practise.isHidden() and skill_page.practise.isHidden() and skill_page.in_a_game.isHidden()


def test_a_skill_with_no_picture_shows_a_question_on_the_map(launch, data_dir):
    source = (Path(__file__).parents[3] / "examples" / "two_times.py").read_text("utf-8")
    drop_in(data_dir, "two_times.py", source.replace("picture=picture", "picture=None"))
    assert "2 × 7 = ?" in written_on(open_page(launch()).map.stops["two-times"])


def test_the_chart_of_weeks_says_when_it_has_nothing_to_show(qapp):
    def written(weeks):
        (chart := WeekChart(weeks, theme_named("light"))).resize(500, 300)
        return written_on(chart)

    assert "Each week that you play gets a bar." in written([])
    assert "?" in written([(date(2026, 3, 2), None)])
