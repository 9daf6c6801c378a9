"""Six places, whatever is installed, and a way back from each."""

import pytest
from PySide6.QtCore import QPoint, QRect

from driver import drop_in, flush
from layout_faults import faults_under
from screens import play_out
from store_tools import finish
from teaching_tools import new_class
from tenwise_qt.widgets.button import Button

PLACES = ["play", "learn", "today", "puzzles", "race", "me"]

EXTRA = """
from PySide6.QtWidgets import QLabel
from tenwise_qt.api import GameTool, MenuItem, hookimpl

@hookimpl
def tenwise_menu_items():
    def show(window):
        window.show_page("Extra {0}", QLabel)
    return [MenuItem("Extra {0}", show, icon="star", place="learn")]

@hookimpl
def tenwise_game_tools():
    return [GameTool("Tool {0}", lambda window, record: window.tell("Used {0}"))]
"""


def in_view(parent):
    return [each for each in parent.findChildren(Button) if each.isVisible()]


def test_ten_more_plugins_add_no_clutter_and_each_can_be_reached(launch, data_dir):
    for number in range(10):
        drop_in(data_dir, f"extra_{number}.py", EXTRA.format(number))
    app = launch(mode="tenwise")
    body = app.window.body
    assert list(body.side_bar.buttons) == PLACES and len(in_view(body.side_bar)) == 6
    app.choose("Extra 9")
    assert app.window.pages.titles() == ["Extra 9"] and body.header.tabs.buttons["Extra 9"].isVisible()
    assert len(in_view(body.header.tabs)) <= 6 and not list(faults_under(body))
    app.choose("Classic")
    finish(app)
    flush()
    assert len(in_view(app.page.result)) == 5
    app.offer("Tool 9")
    assert app.notices == ["Used 9"]


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
@pytest.mark.parametrize("place", PLACES)
def test_a_place_opens_on_a_board_to_play_or_on_one_marked_button(launch, mode, place):
    app = launch(mode=mode)
    app.go_to(place)
    marked = [each for each in in_view(app.window.body) if each._primary]
    assert app.window.body.side_bar.buttons[place].isChecked()
    assert len(marked) == 1 or (not marked and app.phase == "PLAYING" and app.page.pane.gate.is_open())


@pytest.mark.parametrize("place", ["today", "puzzles", "race", "me"])
def test_the_mode_selector_stays_in_the_place(launch, place):
    app = launch(mode="tenwise")
    app.go_to(place)
    app.click(app.window.body.header.mode_buttons["sumstack"])
    assert (app.window.model.mode, app.window.navigation.place) == ("sumstack", place)


@pytest.mark.parametrize("title", ["Quick ten", "Progress"])
def test_the_classic_game_is_one_click_from_learn(launch, title):
    app = launch(mode="tenwise")
    finish(app)
    app.choose(title)
    app.click(app.window.body.header.mode_buttons["tenwise"])
    assert (app.game.mode.id, app.way, app.page.isVisible()) == ("tenwise", "classic", True)


@pytest.mark.parametrize("means", ["button", "escape"])
def test_back_retraces_each_step(launch, means):
    app = launch(mode="tenwise")
    finish(app)
    app.go_to("me")
    history = app.window.pages.current()
    app.click(history.tools["Replay"])
    assert not app.window.body.header.tabs.isVisible()
    if means == "button":
        app.back()
    else:
        app.key("Esc")
    assert app.window.pages.current() is history and history.isVisible()
    assert app.window.body.header.tabs.isVisible()


def test_leaving_the_records_leads_back_to_a_round_of_questions(launch):
    app = launch(mode="quick-ten")
    game = app.game
    app.go_to("me")
    app.key("Esc")
    assert app.game is game and app.page.isVisible()


def test_a_child_gets_from_launch_to_their_name_to_a_round_and_on_by_pictures(launch):
    new_class(launch(mode="tenwise").plugin_window("class"), "Ann", "Bo")
    app = launch()
    names = app.window.pages.current()
    assert not app.window.body.side_bar.isVisible()
    app.click(names.viewport(), names.visualItemRect(names.item(1)).center())
    app.go_to("learn")
    assert (app.window.model.player.name, app.way) == ("Bo", "quick-ten")
    play_out(app)
    assert all(each.side_icon for each in in_view(app.page.result))
    app.wait(2)
    app.click(app.page.result.next_step)
    assert (app.way, app.game.finished) == ("quick-ten", False)


@pytest.mark.parametrize("size", [(1280, 660), (1024, 540), (640, 480)])
def test_a_notice_covers_neither_the_board_nor_next(launch, size):
    app = launch(mode="tenwise", size=size)
    app.window.notices.post_news("Copied TENWISE-FP00-007P. With it, anyone can play the same deal.")
    flush()
    for part in (app.page.pane, app.page.side.figures):
        assert not app.window.notices.geometry().intersects(
            QRect(part.mapTo(app.window.body, QPoint()), part.size())
        )


def test_a_round_of_questions_has_no_practice_to_switch_to(launch):
    app = launch(mode="quick-ten")
    app.key("Ctrl+P")
    assert (app.way, app.window.navigation.place) == ("quick-ten", "learn")
    app.key("Ctrl+1", "Ctrl+P")
    assert app.practising


def test_a_finished_game_is_not_said_to_wait_for_resume(launch):
    finish(app := launch(mode="tenwise"))
    assert app.window.menus.pause.text() == "Pa&use"
