import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from driver import flush
from tenwise_qt.api import Action, Mode
from tenwise_qt.ui.pads.buttons import bindings
from virtual_pad import VirtualPad, switch_pads_on

PICK_TEN = Path(__file__).parents[3] / "examples" / "pick_ten" / "tenwise_pick_ten"


@pytest.fixture
def plugged_in(launch):
    def plugged_in(mode, **request):
        app = launch(mode=mode, **request)
        switch_pads_on(app)
        return app, VirtualPad(app)

    return plugged_in


def steering(app):
    return [action for action in app.game.session.actions if action not in ("fall", "enter")]


def test_nothing_runs_until_they_are_switched_on_in_preferences_and_that_is_remembered(launch):
    app = launch(mode="tenwise")
    app.wait(5)
    assert app.window.pads.poller is None and not app.clock.running()
    app.menu("Game", "Preferences…")
    editor = app.dialog.pads
    app.dialog.tabs.setCurrentWidget(editor)
    editor.on.click()
    VirtualPad(app)
    assert "Virtual" in editor.status.text()
    app = launch(mode="tenwise", player="Ben")
    app.wait(1)
    assert app.window.pads.poller
    app.window.pads.set("on", False)
    assert not app.clock.running()


def test_without_sdl_it_is_said_once_and_play_goes_on(launch, monkeypatch):
    for module in ("tenwise_qt.ui.pads.poller", "tenwise_qt.ui.pads.sdl"):
        monkeypatch.delitem(sys.modules, module)
    monkeypatch.setitem(sys.modules, "sdl2", None)
    app = launch(mode="tenwise")
    app.window.pads.set("on", True)
    app.key("Left", "Right")
    assert len(app.notices) == 1 and "SDL2" in app.notices[0] and app.game.session.moves
    app = launch(mode="tenwise")
    app.wait(1)
    assert app.notices == []


def test_the_stick_has_a_dead_zone_and_presses_once_however_it_trembles(plugged_in):
    app, pad = plugged_in("sumstack")
    pad.press("start")
    app.window.appearance.preferences.set("repeat_delay", 1000)
    pad.tilt(leftx=-0.3)
    assert steering(app) == []
    for x, y in ((-0.45, 0), (-0.35, 0), (-0.45, 0), (-0.6, 0.7), (0, 0), (0.9, 0.2)):
        pad.tilt(leftx=x, lefty=y)
    assert steering(app) == ["left", "right"]


def test_a_game_is_started_played_paused_and_played_again_without_the_keyboard(plugged_in):
    app, pad = plugged_in("sumstack")
    pad.press("start", "a", "b", "start")
    assert (steering(app), app.phase) == (["turn", "turn-back"], "PAUSED")
    pad.press("x", "start")
    app.wait(1.3)
    pad.set("left", True)
    app.wait(0.3)
    pad.set("left", False)
    assert min(column for _, column in app.state.piece.cells) == 0
    while not app.game.finished:
        app.key("Return")
        app.wait(0.2)
    finished = app.game
    pad.press("a")
    assert app.game is finished
    pad.press("start")
    assert app.game is not finished


def test_unplugging_pauses(plugged_in):
    app, pad = plugged_in("sumstack")
    pad.press("start")
    pad.unplug()
    assert app.phase == "PAUSED"


def test_a_pad_works_a_dialog_and_not_the_board_behind_it(plugged_in):
    app, pad = plugged_in("tenwise")
    app.menu("Game", "Preferences…")
    app.dialog.activateWindow()
    flush()
    pad.press("right", "down", "left", "up", "b")
    assert app.window.appearance.preferences["theme"] == "light"
    assert (app.dialog, steering(app)) == (None, [])


def test_presses_made_in_another_app_are_neither_polled_nor_played(plugged_in, qapp, monkeypatch):
    app, pad = plugged_in("tenwise")
    with monkeypatch.context() as patch:  # offscreen, there is no other app to take the focus
        patch.setattr("tenwise_qt.ui.pads.poller.QGuiApplication", SimpleNamespace(focusWindow=lambda: None))
        qapp.focusWindowChanged.emit(None)
        pad.set("left", True)
        pad.set("right", True)
        assert not app.clock.running()
    qapp.focusWindowChanged.emit(app.window.windowHandle())
    app.wait(1)
    assert steering(app) == [] and app.clock.running()


def test_a_trigger_can_be_given_an_action_and_back_undoes(plugged_in):
    app, pad = plugged_in("tenwise")
    app.set_state(app.state._replace(board=((0, 0, 1, 0, 0), *[(0,) * 5] * 4)))
    app.menu("Game", "Preferences…")
    box = app.dialog.pads.buttons["righttrigger"]
    box.setCurrentText("Slide down")
    box.activated.emit(box.currentIndex())
    app.dialog.close()
    app.activate()
    pad.tilt(righttrigger=1)
    assert steering(app) == ["down"]
    pad.press("back")
    assert steering(app) == []


def test_a_plugins_clicked_board_is_played_with_a_cursor(plugged_in, data_dir):
    shutil.copytree(PICK_TEN, data_dir / "plugins" / PICK_TEN.name)
    app, pad = plugged_in("pick-ten")
    pad.press("right", "right", "down", "a")
    assert app.page.pane.reader.cursor == (1, 1) and len(steering(app)) == 1


def test_defaults_come_from_icons_then_gestures_then_spare_buttons():
    actions = [
        Action("west", "", gesture="swipe-left"),
        Action("back", "", icon="left"),
        Action("poke", "", gesture="tap"),
        Action("pass", ""),
    ]
    mode = Mode("sample", "Sample", actions=actions)
    assert bindings(mode, {}) == {"left": "back", "a": "poke", "x": "west", "y": "pass"}
    assert bindings(mode, {"sample": {"a": "", "b": "poke", "x": "gone"}}) == {
        "left": "back",
        "b": "poke",
        "y": "pass",
    }
