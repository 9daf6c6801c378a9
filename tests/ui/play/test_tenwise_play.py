import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from positions import board
from store_tools import answer
from tenwise_qt.api import Dice
from tenwise_slide.rules import State

CENTRED = State(board(". . . . .", ". . . . .", ". . 9 . ."), next=1)
LAST_MOVE = State(
    board(". 6 7 8 9", "60 70 80 90 60", "6 7 8 9 6", "60 70 80 90 60", "6 7 8 9 6"), next=9, score=500
)


@pytest.fixture
def app(launch):
    app = launch(mode="tenwise", seed=1)
    app.set_state(CENTRED)
    return app


def test_the_first_launch_is_playable_at_once(launch):
    app = launch()
    app.key("Left", "Right")
    assert (app.window.model.mode, app.dialog, app.notices) == ("tenwise", None, [])
    assert app.game.session.moves >= 1


@pytest.mark.parametrize(
    ("way", "arrow", "letter", "offset"),
    [
        ("left", "Left", "A", (-80, 10)),
        ("right", "Right", "D", (80, -10)),
        ("up", "Up", "W", (5, -80)),
        ("down", "Down", "S", (0, 80)),
    ],
)
def test_all_five_ways_of_input(app, way, arrow, letter, offset):
    for move in (
        lambda: app.key(arrow),
        lambda: app.key(letter),
        lambda: app.drag(offset),
        lambda: app.drag(offset, touch=True),
        lambda: app.click(app.page.controls.action_buttons[way]),
    ):
        app.set_state(CENTRED)
        move()
    assert app.game.session.actions == [way] * 5


def test_fast_keys_give_the_same_state_and_picture_as_slow_ones(launch):
    dice, results = Dice(3), []
    keys = [dice.choice(["Left", "Down", "Left", "Down", "Right", "Up"]) for _ in range(200)]
    for player, pause in (("Fast", 0), ("Slow", 0.5)):
        app = launch(mode="tenwise", seed=7, player=player)
        for key in keys:
            app.key(key)
            app.wait(pause)
        app.wait(3)
        results.append((app.state, app.picture()))
    assert results[0][0].moves > 80
    assert results[0] == results[1]


def test_tiles_slide_join_and_the_sum_is_written_for_a_moment(app):
    app.set_state(State(board(". . 3 . 7"), next=1))
    app.key("Left")
    frames = [app.picture()]
    for _ in range(3):
        app.wait(0.06)
        frames.append(app.picture())
    assert all(frames[i] != frames[i + 1] for i in range(3))
    assert (app.scene.captions.texts(), app.sounds) == (["3 + 7 = 10"], [("carry", 0)])
    app.wait(2)
    assert (app.scene.captions.texts(), app.clock.running()) == ([], {})


def test_undo_is_no_reroll_and_reaches_back_one_move(launch):
    app = launch(mode="tenwise", seed=1)
    app.key("Left")
    before = app.state
    app.key("Down")
    after = app.state
    app.key("Ctrl+Z", "Ctrl+Z")
    assert (app.state, app.page.controls.undo.isEnabled()) == (before, False)
    app.key("Down")
    assert (app.state, app.page.controls.undo.isEnabled()) == (after, True)


@pytest.mark.parametrize(
    ("key", "text", "scan_code", "modifiers"),
    [
        (Qt.Key.Key_A, "A", 0, Qt.KeyboardModifier.NoModifier),
        (Qt.Key.Key_A, "a", 0, Qt.KeyboardModifier.ShiftModifier),
        (Qt.Key.Key_Left, "", 0, Qt.KeyboardModifier.KeypadModifier),
        (0x424, "\u0444", 0, Qt.KeyboardModifier.NoModifier),
        (0x391, "\u03b1", 0, Qt.KeyboardModifier.NoModifier),
    ],
    ids=["caps lock", "caps lock and shift", "keypad", "russian", "greek"],
)
def test_letter_keys_work_on_any_layout(app, key, text, scan_code, modifiers):
    QApplication.sendEvent(
        app.page.pane.view, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, text)
    )
    assert app.game.session.actions == ["left"]


@pytest.mark.parametrize(
    ("system", "scan_code", "virtual_key"), [("linux", 25, 0), ("win32", 17, 87), ("darwin", 1, 13)]
)
def test_a_letter_of_any_other_script_counts_by_its_place(app, monkeypatch, system, scan_code, virtual_key):
    event = QKeyEvent(
        QEvent.Type.KeyPress, 0x635, Qt.KeyboardModifier.NoModifier, scan_code, virtual_key, 0, "\u0635"
    )
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        QApplication.sendEvent(app.page.pane.view, event)
    assert app.game.session.actions == ["up"]


@pytest.mark.parametrize("touch", [False, True])
def test_swipes(app, touch):
    app.drag((9, 3), touch=touch)
    app.drag((40, 38), (90, 85), touch=touch)
    assert app.game.session.actions == []
    app.drag((60, 0), (130, 0), (130, 160), (-100, 160), touch=touch)
    assert app.game.session.actions == ["right"]
    app.drag((0, 20), (0, 630), start=(3, 3), touch=touch)
    assert app.game.session.actions == ["right", "down"]


def test_arrows_still_play_after_a_click_and_space_presses_nothing(app):
    for button in (app.page.controls.action_buttons["left"], app.window.body.header.mode_buttons["tenwise"]):
        app.click(button)
        moves = app.game.session.moves
        app.key("Space", "Return")
        assert app.game.session.moves == moves
        app.set_state(CENTRED)
        app.key("Up")
        assert app.game.session.moves == moves + 1


def test_a_stray_key_cannot_throw_away_a_long_game(launch):
    app = launch(mode="tenwise")
    app.key(*["Left", "Down", "Right", "Up"] * 5)
    game = app.game
    for stray in ("Return", "Space", "Esc"):
        app.key("Ctrl+N")
        assert app.dialog
        app.key(stray)
        assert (app.dialog, app.game, game.finished) == (None, game, False)
        app.activate()
    app.key("Ctrl+N")
    answer(app, "Give up")
    assert (game.finished, app.game.session.moves) == (True, 0)


def test_game_over_leaves_the_board_in_view_with_its_record_and_offers_undo(launch):
    app = launch(mode="tenwise")
    app.set_state(LAST_MOVE)
    app.key("Left", "Space", "Down")
    app.picture()
    panel = app.page.result
    assert panel.isVisible() and not app.page.side.geometry().intersects(app.page.pane.geometry())
    assert len(app.tiles()) == 25
    assert panel.record.text() == "New best score!"
    assert panel.code.text() == "Reviewing or sharing this game gives up its Undo."
    app.click(panel.undo)
    assert (app.state, app.page.result, app.phase) == (LAST_MOVE, None, "PLAYING")


def test_motion_off_shows_the_move_at_once_and_keeps_the_sum(app):
    app.window.appearance.preferences.set("animation", "off")
    app.set_state(State(board(". . 3 . 7"), next=1))
    app.key("Left")
    first = app.picture()
    app.wait(1)
    assert (app.picture(), app.scene.captions.texts()) == (first, ["3 + 7 = 10"])
