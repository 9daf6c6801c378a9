"""Who meets the lesson, and how it plays in the window."""

from unittest.mock import patch

import pytest

from driver import flush
from tenwise_slide.look import paint_apart

pytestmark = pytest.mark.usefixtures("newcomers")

KEYS = {
    "tenwise": ["Left", "Down", "Right", "Up", "Left", "Right Left"],
    "sumstack": ["Return", "Right Right Return", "Left Return", "Up Left Left Return", *["Right Return"] * 2],
}


def take(app, mode):
    for keys in KEYS[mode]:
        assert (app.way, app.game.mode.id) == ("lesson", mode)
        app.key(*keys.split())
        app.wait(2)
    flush()


def test_a_newcomer_takes_each_game_s_lesson_once_and_ends_in_its_classic_game(launch):
    app = launch()
    for mode, next_mode in (("tenwise", "Ctrl+2"), ("sumstack", "Ctrl+1")):
        take(app, mode)
        assert (app.way, app.game.mode.id, app.game.session.moves) == ("classic", mode, 0)
        app.key(next_mode)
    assert (app.way, app.host.faults.causes, app.games.archive.finished_games("tenwise").scores) == (
        "classic",
        {},
        [],
    )
    assert launch().way == "classic"


@pytest.mark.parametrize(
    "asked", [{"mode": "tenwise"}, {"seed": 5}, {"practice": []}, {"file": "none.tenwise"}]
)
def test_a_launch_that_asks_for_a_game_gets_it(launch, asked):
    assert launch(**asked).way != "lesson"


def test_a_stored_move_goes_straight_to_either_game_but_a_new_player_does_not(launch):
    launch(mode="tenwise").key("Left", "Right")
    app = launch()
    assert app.way == "classic"
    app.key("Ctrl+2")
    assert (app.way, app.notices) == ("classic", [])
    assert launch(player="Bo").way == "lesson"


def test_one_who_took_a_lesson_and_played_is_only_told_of_the_other(launch):
    take(app := launch(), "tenwise")
    app.key("Left", "Right", "Ctrl+2")
    assert (app.way, app.notices) == ("classic", ["New to this game? It has a Lesson too."])
    app.key("Ctrl+1", "Ctrl+2")
    assert app.notices == []


@pytest.mark.parametrize("size", [(1140, 740), (380, 380), (380, 700)])
def test_skip_is_in_view_and_is_remembered_for_both_games(launch, size):
    app = launch()
    app.resize(*size)
    skip = app.page.offers.buttons[0]
    assert (
        skip.visibleRegion().boundingRect() == skip.rect() and skip.width() >= skip.minimumSizeHint().width()
    )
    app.offer("Skip")
    app.key("Ctrl+2")
    assert app.way == launch().way == "classic"


def test_it_can_be_taken_again_and_leaves_the_player_s_game_as_it_was(launch):
    app = launch(mode="tenwise")
    app.key("Left", "Right")
    own = app.state
    for _ in range(2):
        app.choose("Lesson")
        take(app, "tenwise")
        assert (app.way, app.state) == ("classic", own)


def test_a_miss_is_put_back_and_said(launch):
    app = launch()
    opening = app.state
    app.key("Up")
    assert app.state != opening and "Try again" in app.spoken[-1]
    app.wait(1)
    assert app.state == opening
    assert {cell: tile.value for cell, tile in app.tiles()} == {(2, 1): 2, (2, 3): 3}


@pytest.mark.parametrize("animation", ["normal", "off"])
def test_the_cue_moves_only_with_animation_on_and_comes_to_rest(launch, animation):
    app = launch()
    app.window.appearance.preferences.set("animation", animation)
    bare = app.picture()
    app.wait(1.1)
    cued = app.picture()
    app.wait(0.4)
    assert cued != bare and (app.picture() != cued) == (animation == "normal")
    app.wait(12)
    assert not app.clock.running() and app.picture() != bare


def test_the_cue_shows_and_speaks_the_player_s_own_key(launch):
    app = launch()
    app.wait(12)
    usual = app.picture()
    app.window.appearance.preferences.set("keys", {"tenwise": {"left": ["J"]}})
    app.key("Ctrl+N")
    app.wait(12)
    assert app.spoken[-1].startswith("Lesson, step 1 of 6. 2 and 3") and app.spoken[-1].endswith("press J.")
    assert app.picture() != usual


def test_nothing_falls_and_a_change_of_theme_loses_no_step(launch):
    app = launch()
    app.key("Ctrl+2")
    opening = app.state
    app.wait(30)
    assert app.state == opening
    app.key("Return")
    app.window.appearance.preferences.set("theme", "dark")
    app.wait(2)
    assert app.state.piece.digits == (4,)


def test_choosing_the_lesson_that_is_under_way_keeps_its_progress(launch):
    app = launch()
    app.key("Left")
    app.wait(2)
    reached = app.state
    app.choose("Lesson")
    assert app.state == reached


@pytest.mark.parametrize("mode", KEYS)
def test_a_click_on_the_key_cap_presses_the_key(launch, mode):
    app = launch(mode=mode)
    app.choose("Lesson")
    app.wait(12)
    flush()
    view = app.page.pane.view
    ((cap, _),) = app.scene._canvas.hotspots
    app.click(view.viewport(), view.mapFromScene(cap.center()))
    assert "That’s it." in app.spoken and app.scene.hotspot_at(cap.center()) is None


@pytest.mark.parametrize("mode", KEYS)
def test_a_lesson_that_is_left_goes_on_at_the_same_step(launch, mode):
    app = launch(mode=mode)
    app.choose("Lesson")
    for keys in KEYS[mode][:2]:
        app.key(*keys.split())
        app.wait(2)
    state = app.state
    app = launch()
    assert (app.way, app.state) == ("lesson", state)
    for keys in KEYS[mode][2:]:
        app.key(*keys.split())
        app.wait(2)
    assert app.way == "classic"
    app.choose("Lesson")
    assert app.page.panel.text().startswith("Steps done: 0")


def test_two_numbers_that_stay_apart_get_a_sign_between_them(launch):
    app = launch()
    with patch("tenwise_lesson._overlay.paint_apart", wraps=paint_apart) as sign:
        for key in ("Left", "Up", "Right"):
            assert not sign.called
            app.wait(5)
            app.key(key)
            app.wait(0.5)
            app.picture()
    assert sign.called
