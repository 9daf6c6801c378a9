import sys

import pytest
from PySide6.QtWidgets import QLabel

from positions import board
from store_tools import answer
from tenwise_slide.rules import State


@pytest.fixture
def app(launch):
    app = launch(mode="tenwise")
    app.set_state(State(board(". . . . .", ". . 9 . ."), next=1))
    app.menu("Game", "Preferences…")
    return app


def rebind(app, mode, action, slot, key):
    editor = app.dialog.editors[mode]
    app.dialog.tabs.setCurrentWidget(editor)
    app.click(editor.slots[action][slot])
    app.key(key)
    return editor


def close(app):
    app.dialog.reject()
    app.activate()


def test_changes_apply_at_once_and_belong_to_the_player(app, launch):
    dialog, state = app.dialog, app.state
    dialog.theme.setCurrentText("High contrast")
    dialog.animation.setCurrentText("Off")
    dialog.repeat_delay.setValue(200)
    assert (app.scene.theme.paper.name(), app.scene.animator.speed, app.state) == ("#000000", 0, state)
    window = launch().window
    assert (window.appearance.theme.paper.name(), window.appearance.preferences["repeat_delay"]) == (
        "#000000",
        200,
    )
    assert not launch(player="Other").window.appearance.theme.dark


def test_mute_and_volume(app):
    app.dialog.volume.setValue(30)
    assert app.sounds == [("carry", 0)]
    app.dialog.muted.setChecked(True)
    close(app)
    app.key("Left")
    assert app.sounds == [("carry", 0)]
    app.menu("View", "Mute")
    app.key("Right")
    assert len(app.sounds) == 2


def test_a_rebound_key_works_in_its_mode_alone(app):
    rebind(app, "tenwise", "left", 1, "J")
    close(app)
    app.key("A", "J")
    assert app.game.session.actions == ["left"]
    app.key("Ctrl+2", "Space", "J", "A")
    assert app.game.session.actions == ["left"]


def test_conflicts_are_shown_and_reset_clears_them(app):
    editor = rebind(app, "tenwise", "left", 2, "W")
    assert editor.message.text() == "Conflict: W is set for Slide left, Slide up; only the first will work."
    app.click(editor.reset)
    assert "Conflict" not in editor.message.text()
    assert app.window.appearance.preferences["keys"] == {}


def test_a_menus_key_cannot_be_taken_and_escape_only_cancels(app):
    editor = rebind(app, "sumstack", "drop", 0, "F2")
    assert editor.message.text() == "Conflict: F2 belongs to a menu."
    rebind(app, "sumstack", "drop", 0, "Esc")
    assert app.dialog and app.window.appearance.preferences["keys"] == {}


def test_space_can_be_drop_and_then_only_escape_pauses(app):
    rebind(app, "sumstack", "drop", 1, "Space")
    answer(app, "Close")
    app.key("Ctrl+2", "Space")
    assert (app.phase, app.game.session.moves) == ("PLAYING", 0)
    app.key("Space")
    assert (app.phase, app.game.session.moves) == ("PLAYING", 1)
    app.key("Esc")
    assert app.phase == "PAUSED"
    app.key("Space")
    app.wait(1.3)
    assert (app.phase, app.game.session.moves) == ("PLAYING", 1)


def test_backspace_empties_a_slot(app):
    rebind(app, "tenwise", "up", 1, "Backspace")
    assert app.window.appearance.preferences["keys"]["tenwise"]["up"] == ["Up"]


def test_the_open_dialog_follows_a_change_of_theme(app):
    for name in ("High contrast", "Light", "Dark"):
        app.dialog.theme.setCurrentText(name)
        assert (
            app.dialog.editors["tenwise"].message.palette().windowText().color()
            == app.window.appearance.theme.ink
        )


def test_a_computer_with_no_sound_library_is_told_so(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "sdl2dll", None)
    app = launch(mode="tenwise")
    app.menu("Game", "Preferences…")
    assert not app.dialog.volume.isVisible()
    assert any("no sound" in label.text() for label in app.dialog.findChildren(QLabel) if label.isVisible())
