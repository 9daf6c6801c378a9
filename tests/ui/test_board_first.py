"""A launch paints the board before the rest of the window, just as it will then stand."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect

from class_tools import add
from driver import drop_in, flush
from tenwise_qt.ui.header import Header
from tenwise_qt.ui.play.live_pane import LivePane

EXAMPLES = Path(__file__).parents[2] / "examples"


def relaunch(launch, **request):
    return launch(size=None, in_steps=True, **request)


def is_board_alone(app):
    return app.window.findChild(Header) is None


def board_on_screen(app):
    flush()
    pane = app.window.findChild(LivePane)
    box = QRect(pane.mapTo(app.window, QPoint()), pane.size())
    return pane.scene, box, app.window.grab(box).toImage(), app.window.windowTitle()


@pytest.mark.parametrize("size", [(780, 740), (780, 400), (400, 620)], ids=["wide", "short", "narrow"])
@pytest.mark.parametrize(
    ("mode", "way"),
    [
        ("tenwise", "Classic"),
        ("tenwise", "Practice"),
        ("tenwise", "Daily"),
        ("sumstack", "Classic"),
        ("sumstack", "Puzzles"),
        ("quick-ten", "Rounds"),
    ],
)
def test_the_rest_is_built_around_the_very_same_board(launch, mode, way, size):
    app = launch(mode=mode, size=size)
    app.choose(way)
    app.key("Space", "Left", "Right")
    app = relaunch(launch)
    assert is_board_alone(app)
    first = board_on_screen(app)
    app.window.complete()
    assert board_on_screen(app) == first
    assert app.window.header.isVisible() and app.window.menuBar().isVisible()


def test_the_game_then_plays_and_stops_for_what_is_in_front(launch):
    launch(mode="sumstack", size=(780, 740)).key("Space", "Space")
    app = relaunch(launch)
    app.window.complete()
    app.window.menus.fill()
    flush()
    app.key("Space")
    app.wait(2)
    assert app.phase == "PLAYING"
    app.key("Left")
    assert "left" in app.game.session.actions
    app.choose("History")
    assert app.phase == "PAUSED"


def with_a_page_open(app):
    app.choose("History")


def in_a_way_that_is_not_resumed(app):
    app.choose("Watch the coach")


@pytest.mark.parametrize("leave", [with_a_page_open, in_a_way_that_is_not_resumed])
def test_the_whole_window_comes_at_once_if_the_board_was_not_there(launch, leave):
    leave(launch(mode="tenwise", size=(780, 740)))
    assert not is_board_alone(relaunch(launch))


def test_or_if_something_else_is_asked_for(launch):
    launch(mode="tenwise", size=(780, 740))
    app = relaunch(launch, mode="sumstack")
    assert not is_board_alone(app) and app.game.mode.id == "sumstack"


def test_or_if_the_window_cannot_have_its_old_size(launch):
    launch(mode="tenwise", size=(3000, 2000))
    assert not is_board_alone(relaunch(launch))


def test_or_if_another_version_may_have_laid_it_out_otherwise(launch, monkeypatch):
    launch(mode="tenwise", size=(780, 740)).quit()
    monkeypatch.setattr("tenwise_qt.ui.board_first.__version__", "99.0")
    assert not is_board_alone(relaunch(launch))


def test_a_class_is_met_by_its_names_and_not_by_the_last_pupils_board(launch):
    add(launch(mode="tenwise", size=(780, 740)).plugin_window("class"), "Ann", "Ben")
    for _ in range(2):
        app = relaunch(launch)
        assert not is_board_alone(app) and app.window.pages.titles() == ["Find your name"]
        app.window.pages.close_all()


def test_closing_before_the_rest_is_built_loses_nothing(launch):
    app = launch(mode="tenwise", size=(780, 740))
    app.key("Left", "Right")
    state = app.state
    assert is_board_alone(relaunch(launch))
    app = relaunch(launch)
    assert app.state == state
    first = board_on_screen(app)
    app.window.complete()
    assert board_on_screen(app) == first


def test_a_plugin_that_fails_on_the_first_board_is_reported_and_played_without(launch, data_dir):
    source = (EXAMPLES / "roman_numerals.py").read_text("utf-8")
    drop_in(data_dir, "roman.py", source)
    launch(mode="tenwise", practice=["roman-numerals"], size=(780, 740))
    drop_in(data_dir, "roman.py", source + "\n@hookimpl\ndef tenwise_overlay():\n    1 / 0\n")
    app = relaunch(launch)
    assert is_board_alone(app)
    app.window.complete()
    flush()
    assert app.game.options == {} and ["ZeroDivisionError" in each for each in app.notices] == [True]
    app.key("Left", "Right")
    assert app.state.moves
