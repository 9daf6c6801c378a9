"""A plugin that fails in mid-game is named once, and takes nothing else with it."""

import sys
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtWidgets import QPushButton

from tenwise_qt.api import Status, Step, Timer
from tenwise_qt.ui.app.launch import catch_stray_exceptions
from tenwise_slide.rules import slide

WAYS = ("Left", "Up", "Right", "Down")


def raising_in(*places):
    """SystemExit gets past more guards than any error, so each place raises that, and the first both."""
    cases = [(places[0], ValueError), *((place, SystemExit) for place in places)]
    return pytest.mark.parametrize(("place", "kind"), cases)


def failing_in(*places, answer):
    """As `raising_in`, for a plugin's source, and with a wrong answer from each place too."""
    cases = [(places[0], "ValueError()"), *product(places, ["SystemExit()", answer])]
    return pytest.mark.parametrize(("place", "fault"), cases)


def faults(plugin):
    return sys.modules[plugin].FAULTS


def assert_blamed(app, plugin, cause):
    [message] = app.notices
    assert f"“{plugin}”" in message and cause in message
    assert [each.name for each in app.host.registry.plugins() if each.state == "failed"] == [plugin]
    log = (app.host.folder / "tenwise.log").read_text("utf-8")
    assert message in log and "Traceback" in log


def assert_plays_tenwise(app):
    app.click(app.window.body.header.mode_buttons["tenwise"])
    moves = app.game.session.moves
    app.key(*WAYS)
    app.wait(1)
    assert app.game.session.moves > moves
    drawn = {cell: tile.value for cell, tile in app.tiles()}
    assert drawn == {(r, c): n for r, row in enumerate(app.state.board) for c, n in enumerate(row) if n}


def play(app, *keys, painted=True):
    for key in keys:
        app.key(key)
        app.wait(0.3)
        if painted:
            app.picture()


@pytest.fixture
def game(launch, sample):
    sample("brittle_game")
    app = launch(mode="count")
    play(app, "Up", "Up", painted=False)
    assert (app.state, app.notices) == (3, [])
    return app


@pytest.fixture
def helped(launch, sample):
    """The brittle variant, between a bundled wrapper and a sound outsider's."""
    sample("brittle_helper")
    sample(
        "brittle_helper", "\nVariant = lambda _, title, V=Variant, **rest: V('outer', title, **rest)", "outer"
    )
    app = launch(mode="tenwise", seed=1, practice=["brittle", "outer", "rewind", "lit-pairs"])
    play(app, "Left", "Up", painted=False)
    assert (app.game.session.moves, app.notices) == (2, [])
    return app


@raising_in("apply", "status", "deal")
def test_rules_that_raise_keep_the_last_good_state_on_screen_and_on_disk(game, launch, place, kind):
    faults("brittle_game")[place] = kind("oh no")
    play(game, "Up", "Up")
    assert_blamed(game, "brittle_game", f"{kind.__name__}: oh no")
    assert (game.state, [tile.value for _, tile in game.tiles()]) == (3, [3])
    assert_plays_tenwise(game)
    assert launch(mode="count").state == 3


@pytest.mark.parametrize(
    ("place", "answer", "cause"),
    [
        ("apply", 4, "apply() should give Step, not int"),
        ("apply", Step(4, None), "Step.events"),
        ("status", None, "status() should give Status"),
        ("status", Status(1.5, False), "score should give int"),
        ("status", Status(2**64, False), "too large"),
    ],
)
def test_rules_that_give_a_wrong_answer(game, place, answer, cause):
    faults("brittle_game")[place] = answer
    play(game, "Up")
    assert_blamed(game, "brittle_game", cause)
    assert game.state == 3


@pytest.mark.parametrize("fault", [ValueError(), SystemExit(), 5, Timer(-1, "add"), Timer(1, None)])
def test_a_bad_timer_pauses_the_game(launch, sample, fault):
    sample("brittle_game", "\nTIMED = True")
    app = launch(mode="count")
    app.key("Space")
    faults("brittle_game")["timer"] = fault
    app.wait(200)
    assert_blamed(app, "brittle_game", "")
    assert (app.phase, app.state) == ("PAUSED", 2)
    assert_plays_tenwise(app)


@pytest.mark.parametrize("fault", [ValueError(), SystemExit(), {1, 2}])
def test_a_game_that_cannot_be_dumped_is_saved_by_its_actions(game, launch, fault):
    faults("brittle_game")["dump"] = fault
    play(game, "Up", "Up")
    assert_blamed(game, "brittle_game", "")
    assert launch(mode="count").state == 5


@raising_in("paint", "show", "animate", "later", "then")
def test_a_renderer_that_raises_costs_no_move_and_recovers(game, place, kind):
    faults("brittle_game")[place] = kind("oh no")
    play(game, "Up", "Up")
    assert_blamed(game, "brittle_game", f"{kind.__name__}: oh no")
    faults("brittle_game").clear()
    play(game, "Up")
    assert (game.state, [tile.value for _, tile in game.tiles()]) == (6, [6])


@failing_in("tenwise_spawn_policy", "tenwise_rules", "tenwise_renderer", "start", answer="None")
def test_a_game_that_cannot_be_set_up_leaves_the_others(launch, sample, place, fault):
    sample("brittle_game", f"\nFAULTS[{place!r}] = {fault}")
    app = launch(mode="count")
    play(app, "Up")
    assert_plays_tenwise(app)
    assert_blamed(app, "brittle_game", "")


@raising_in("apply", "status", "deal")
def test_a_variant_whose_rules_raise_is_dropped_and_practice_goes_on(helped, place, kind):
    before = helped.state
    faults("brittle_helper")[place] = kind("oh no")
    play(helped, "Right")
    assert (helped.state, sorted(helped.game.options)) == (before, ["lit-pairs", "outer", "rewind"])
    assert_plays_tenwise(helped)
    assert_blamed(helped, "brittle_helper", f"{kind.__name__}: oh no")


@pytest.mark.parametrize(
    ("place", "fault", "cause"),
    [
        ("apply", "nonsense", "apply() should give Step, not str"),
        ("apply", lambda step: slide(step.state.board, "sideways"), "direction must be"),
        ("status", 7, "status() should give Status, not int"),
        ("overlay", lambda state: slide(state.board, "sideways"), "direction must be"),
        ("observer", lambda _: slide(((1,),), "sideways"), "direction must be"),
    ],
)
def test_blame_falls_on_neither_the_wrapper_around_a_fault_nor_the_game_under_it(helped, place, fault, cause):
    faults("brittle_helper")[place] = fault
    play(helped, "Right")
    assert_plays_tenwise(helped)
    assert_blamed(helped, "brittle_helper", cause)


def test_a_variant_that_spoils_the_state_answers_for_the_game(launch, sample):
    sample("brittle_helper")
    app = launch(mode="tenwise", seed=1, practice=["brittle", "rewind"])
    faults("brittle_helper")["apply"] = lambda step: step and Step(step.state._replace(board=None))
    play(app, "Left")
    assert_plays_tenwise(app)
    assert_blamed(app, "brittle_helper", "TypeError")


def test_a_game_answers_for_itself_under_a_sound_variant(helped, monkeypatch):
    monkeypatch.setattr("tenwise_slide._renderer.SlideRenderer._sound", None)
    play(helped, "Right")
    assert_blamed(helped, "slide", "TypeError")


def test_the_position_that_a_variant_made_outlives_it(helped):
    faults("brittle_helper")["apply"] = lambda step: (
        step and replace(step, state=step.state._replace(score=777))
    )
    play(helped, "Right")
    before = helped.state
    faults("brittle_helper")["apply"] = ValueError()
    play(helped, "Down")
    assert (helped.state, helped.state.score, "brittle" in helped.game.options) == (before, 777, False)
    assert_plays_tenwise(helped)


@raising_in("overlay", "paint", "observer")
def test_an_overlay_or_observer_that_raises_costs_no_move(helped, place, kind):
    faults("brittle_helper")[place] = kind("oh no")
    play(helped, "Right", "Down")
    assert helped.game.session.actions == sys.modules["outer"].SEEN == ["left", "up", "right", "down"]
    assert_plays_tenwise(helped)
    assert_blamed(helped, "brittle_helper", f"{kind.__name__}: oh no")


@pytest.mark.parametrize("kind", [ValueError, SystemExit])
def test_an_observer_that_raises_leaves_a_scored_game_saved(launch, sample, kind):
    sample("brittle_helper")
    app = launch(mode="tenwise", seed=1)
    faults("brittle_helper")["observer"] = kind("oh no")
    play(app, *WAYS)
    assert_blamed(app, "brittle_helper", "oh no")
    state = app.state
    assert (state.moves, launch(mode="tenwise").state) == (4, state)


@failing_in(
    *("prepare", "deal", "tenwise_spawn_policy", "tenwise_rules"),
    *("tenwise_renderer", "tenwise_overlay", "tenwise_observer"),
    answer="'nonsense'",
)
def test_practice_starts_without_a_variant_that_cannot_be_set_up(launch, sample, place, fault):
    sample("brittle_helper", f"\nFAULTS[{place!r}] = {fault}")
    app = launch(mode="tenwise", seed=1, practice=["brittle", "rewind"])
    assert app.tiles() and app.practising and "rewind" in app.game.options
    assert_plays_tenwise(app)
    assert_blamed(app, "brittle_helper", "")


@raising_in("run", "page")
def test_a_menu_item_or_page_that_raises(launch, sample, place, kind):
    sample("brittle_helper")
    app = launch(mode="tenwise", seed=1)
    faults("brittle_helper")[place] = kind("oh no")
    app.menu("View", "Brittle")
    assert_plays_tenwise(app)
    assert_blamed(app, "brittle_helper", "oh no")


def test_an_exception_in_a_slot_of_a_plugin_is_put_down_to_it(launch, sample, monkeypatch):
    sample("brittle_helper")
    app = launch(mode="tenwise", seed=1)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_stray_exceptions(app.host)
    faults("brittle_helper")["slot"] = ValueError("oh no")
    button = QPushButton(app.window)
    button.clicked.connect(lambda: sys.modules["brittle_helper"].at("slot"))
    button.click()
    assert_plays_tenwise(app)
    assert_blamed(app, "brittle_helper", "oh no")


def test_a_fault_in_play_fails_the_self_test(tenwise, only_bundled, sample, tmp_path):
    only_bundled()
    sample("brittle_game", "\nFAULTS['apply'] = SystemExit(0)")
    result = tenwise("--self-test", tmp_path / "pictures")
    assert result.returncode == 1 and "count: failed" in result.stdout, result.stderr
