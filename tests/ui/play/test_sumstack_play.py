import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from driver import flush
from positions import well
from tenwise_qt.api import GameRecord
from tenwise_sumstack.rules import EMPTY_WELL, Piece, State

NEXT = Piece(((0, 2), (0, 3)), (8, 9))
PAIR = State(EMPTY_WELL, Piece(((0, 2), (0, 3)), (1, 2)), NEXT)
CHAIN = State(well("74...."), Piece(((0, 0), (1, 0)), (6, 3)), NEXT)
COUNTDOWN = 1.2


@pytest.fixture
def app(launch):
    app = launch(mode="sumstack", seed=1)
    app.set_state(PAIR)
    app.key("Space")
    return app


def pivot(app):
    return app.state.piece.cells[0]


def send_key(app, key, modifiers=Qt.KeyboardModifier.NoModifier, repeat=False):
    QApplication.sendEvent(app.page.pane.view, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, "", repeat))


@pytest.mark.parametrize("start", ["Space", "Return", "Up"])
def test_it_waits_for_the_player_and_the_starting_key_does_nothing_else(launch, start):
    app = launch(mode="sumstack")
    app.wait(60)
    assert (app.phase, app.page.pane.card.isVisible(), app.clock.running()) == ("READY", True, {})
    app.key(start)
    assert (app.phase, app.game.session.actions) == ("PLAYING", [])
    app.wait(0.8)
    assert pivot(app) == (1, 2)


def test_every_key_and_button(app):
    app.key("Down", "S", "Left", "A", "Right", "D", "Up", "W", "X", "Z", "Q")
    for button in app.page.controls.action_buttons.values():
        app.click(button)
    keys = ["down"] * 2 + ["left"] * 2 + ["right"] * 2 + ["turn"] * 3 + ["turn-back"] * 2
    assert app.game.session.actions == [*keys, "left", "right", "turn-back", "turn", "down", "drop"]


def test_the_keypads_enter_drops_and_ctrl_z_is_not_z(app):
    app.key("Ctrl+Z", "Alt+Z")
    send_key(app, Qt.Key.Key_Enter, Qt.KeyboardModifier.KeypadModifier)
    assert app.game.session.actions == ["drop"]


@pytest.mark.parametrize("touch", [False, True])
def test_a_drag_shifts_a_tap_turns_and_a_swipe_drops(app, touch):
    square = round(app.scene.square * app.page.pane.view.transform().m11())
    app.drag((square + 2, 5), (2 * square + 4, 9), (square - 2, 9), touch=touch)
    app.drag((2, 3), touch=touch)
    app.drag((0, 25), touch=touch)
    app.drag((4, 70), (6, 200), touch=touch)
    assert app.game.session.actions == ["right", "right", "left", "turn", "drop"]


def test_the_ghost_is_the_whole_piece_at_its_landing_place(app):
    app.set_state(PAIR._replace(well=well("..9...", "..9...")))
    assert {cell: tile.value for cell, tile in app.tiles() if tile.look == "ghost"} == {(9, 2): 1, (9, 3): 2}


def test_repeat_runs_on_our_own_timer(app):
    app.hold("Right")
    for _ in range(5):
        send_key(app, Qt.Key.Key_Right, repeat=True)
    app.wait(0.166)
    assert pivot(app) == (0, 3)
    app.wait(0.002)
    assert pivot(app) == (0, 4)


def test_repeat_delay_and_rate_can_be_set(app):
    app.window.appearance.preferences.set("repeat_delay", 300)
    app.window.appearance.preferences.set("repeat_rate", 100)
    app.hold("Down")
    rows = []
    for _ in range(6):
        app.wait(0.099)
        rows.append(pivot(app)[0])
    assert rows == [1, 1, 1, 2, 3, 4]


def test_turning_does_not_stop_a_held_shift(app):
    app.hold("Right")
    app.key("Up")
    app.wait(0.3)
    assert pivot(app) == (0, 5)


def test_releasing_left_resumes_a_held_right(app):
    app.hold("Right")
    app.hold("Left")
    app.wait(0.3)
    assert pivot(app) == (0, 0)
    app.release("Left")
    app.wait(0.3)
    assert pivot(app) == (0, 4)


def test_a_held_shift_carries_over_and_a_held_down_does_not(app):
    app.hold("Down")
    app.wait(0.6)
    assert pivot(app) == (11, 2)
    app.hold("Left")
    app.wait(1.4)
    assert (app.game.session.moves, pivot(app)) == (1, (0, 0))


def test_a_held_or_late_drop_never_slams_the_next_piece(app):
    app.hold("Return")
    app.wait(0.05)
    app.key("Return", "Down")
    for _ in range(10):
        app.wait(0.05)
        send_key(app, Qt.Key.Key_Return, repeat=True)
    assert (app.game.session.moves, pivot(app)) == (1, (0, 2))


def test_a_swipe_begun_on_one_piece_does_not_drop_the_next(app):
    handle, start = (
        app.window.windowHandle(),
        app.page.pane.view.mapTo(app.window, app.page.pane.view.rect().center()),
    )
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    app.wait(9.8)
    start.setY(start.y() + 150)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=start)
    assert (app.game.session.moves, pivot(app)) == (1, (0, 2))


def test_no_drop_key_dismisses_the_game_over_panel(app):
    app.play_to_the_end()
    game = app.game
    app.key("Return", "Down", "Space", "Return", "Esc")
    app.wait(5)
    assert app.game is game and app.page.result.isVisible() and app.tiles()
    assert app.clock.running() == {}


def test_steering_neither_restarts_the_row_time_nor_delays_landing(app):
    for _ in range(140):
        app.key("Up", "Left", "Right")
        app.wait(0.08)
    assert app.game.session.moves == 1


def test_row_times_do_not_drift(app):
    app.wait(8.011, late=0.01)
    assert pivot(app) == (10, 2)


def test_after_a_stall_the_piece_has_fallen_one_row(app):
    app.clock.time += 3600
    app.wait(0.79)
    assert pivot(app) == (1, 2)


@pytest.mark.parametrize("animation", ["normal", "off", "slow"])
def test_a_chain_is_shown_step_by_step_in_the_same_time(app, animation):
    app.window.appearance.preferences.set("animation", animation)
    app.set_state(CHAIN)
    app.key("Return")
    seen = []
    for seconds in (0.15, 0.45):
        app.wait(seconds)
        seen.append(
            ({c: t.value for c, t in app.tiles() if t.light == "bright"}, app.scene.captions.texts()[-1])
        )
    assert seen == [
        ({(10, 0): 3, (11, 0): 7}, "3 + 7 = 10"),
        ({(11, 0): 6, (11, 1): 4}, "Chain ×2"),
    ]
    assert app.sounds == [("land", 0), ("clear", 0), ("clear", 1)]
    app.wait(0.399)
    assert app.state.piece is None
    app.wait(0.002)
    assert app.state.piece == NEXT


def test_a_new_level_is_told(app):
    app.set_state(CHAIN._replace(groups=7))
    app.key("Return")
    app.wait(1)
    assert "Level 2" in app.scene.captions.texts() and ("level", 0) in app.sounds


def test_a_pause_hides_all_that_gives_a_digit_away(launch):
    pictures = []
    for state in (PAIR, CHAIN._replace(next=Piece(((0, 2), (0, 3), (1, 2)), (1, 1, 1)))):
        app = launch(mode="sumstack", practice=["lit-preview"])
        app.set_state(state)
        app.key("Space", "Esc")
        pictures.append(app.picture())
        app.spoken.clear()
        app.key("F2", "F3", "F4", "F5", "F8")
        assert app.spoken and all("hidden" in text for text in app.spoken)
        assert app.scene.description() == ""
    assert pictures[0] == pictures[1]


def test_a_pause_keeps_the_row_time_and_counts_down_with_the_digits_hidden(app):
    app.wait(0.5)
    app.key("Esc")
    app.key("Left", "Return")
    app.wait(100)
    assert (app.state, app.clock.running()) == (PAIR, {})
    app.key("Space")
    counts = []
    for _ in range(3):
        counts.append((app.page.pane.card.title.text(), app.tiles()))
        app.wait(0.401)
    assert counts == [("3", []), ("2", []), ("1", [])]
    app.wait(0.29)
    assert pivot(app) == (0, 2)
    app.wait(0.02)
    assert pivot(app) == (1, 2)


def lose_focus(app):
    other = QWidget()
    other.show()
    other.activateWindow()
    assert QTest.qWaitForWindowActive(other)
    other.close()


def open_menu(app):
    app.window.menus.view.popup(app.window.pos())
    flush()
    app.window.menus.view.close()


@pytest.mark.parametrize(
    "leave",
    [
        lose_focus,
        lambda app: (app.window.showMinimized(), flush(), app.window.showNormal()),
        open_menu,
        lambda app: (app.key("F1"), app.dialog.reject()),
        lambda app: (app.key("Ctrl+Shift+H"), flush(), app.key("Esc")),
        lambda app: (app.key("Ctrl+1"), app.key("Ctrl+2")),
    ],
    ids=["focus", "minimise", "menu", "dialog", "page", "mode"],
)
def test_turning_away_pauses_and_releases_every_key_and_coming_back_does_not_resume(app, leave):
    app.hold("Left")
    leave(app)
    app.activate()
    app.wait(30)
    assert (app.phase, pivot(app), app.clock.running()) == ("PAUSED", (0, 1), {})
    app.key("Space")
    app.wait(COUNTDOWN + 0.5)
    assert (app.phase, pivot(app)) == ("PLAYING", (0, 1))


def test_space_and_enter_do_not_press_a_button_that_was_clicked(app):
    app.click(app.page.controls.action_buttons["left"])
    app.key("Return")
    app.key("Space")
    assert (app.game.session.actions, app.phase) == (["left", "drop"], "PAUSED")
    app.click(app.page.pane.card.go)
    app.wait(COUNTDOWN + 0.2)
    app.key("Right")
    assert app.game.session.actions[-1] == "right"


def test_switching_modes_keeps_each_game(app):
    app.key("Left")
    stack = app.state
    app.click(app.window.body.header.mode_buttons["tenwise"])
    app.key("Left", "Down")
    slide = app.state
    app.click(app.window.body.header.mode_buttons["sumstack"])
    assert (app.state, app.phase) == (stack, "PAUSED")
    app.click(app.window.body.header.mode_buttons["tenwise"])
    assert app.state == slide


def test_clicks_meant_for_drop_do_not_press_the_new_game_button_that_takes_its_place(app):
    game = app.game
    while not game.finished:
        app.click(app.page.controls.action_buttons["drop"])
        app.wait(0.3)
    for _ in range(4):
        app.click(app.page.result.next_step)
        app.wait(0.3)
    assert app.game is game
    app.wait(0.6)
    app.click(app.page.result.next_step)
    assert app.phase == "READY"


def test_practice_that_opens_in_mid_game_waits_with_the_position_in_full_view(launch):
    app = launch(mode="sumstack")
    app.plugin_window("any").practise(GameRecord("sumstack", 1, ("drop", "enter")), {})
    app.wait(30)
    assert (app.phase, app.page.pane.card.isVisible(), app.note) == (
        "READY",
        False,
        "Press Space to start",
    )
    assert {tile.look for _, tile in app.tiles()} >= {"plain", "ghost", "active"}
    app.key("Space")
    assert (app.phase, app.note) == ("PLAYING", "")
