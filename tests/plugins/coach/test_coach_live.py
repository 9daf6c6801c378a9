"""Hints and Watch the coach, through the real window."""

import os
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

import pytest

from driver import drop_in
from positions import STACK, board, well
from tenwise_coach import MODES
from tenwise_coach._coaches import coach_for
from tenwise_coach._markers import MARKERS
from tenwise_qt.api import GameRecord
from tenwise_slide.rules import State
from tenwise_sumstack.rules import Piece, landings

pytestmark = pytest.mark.usefixtures("remembered_searches")
each_mode = pytest.mark.parametrize("mode", MODES)
SPEEDS = ("slow", "steady", "fast", "fastest")


@pytest.fixture
def practise(launch, settle):
    """Every call in a test uses one window."""
    launch = cache(launch)

    def practise(mode, variants, actions=()):
        app = launch(mode=mode)
        app.window.model.ask_to_give_up = lambda game, go_on: go_on()
        app.plugin_window("coach").practise(GameRecord(mode, 1, actions), variants)
        if app.phase == "READY":
            app.key("Space")
        return app

    return practise


def note(app):
    return app.note.replace("\N{NO-BREAK SPACE}", " ")


def advice_for(mode, state):
    return f"Coach: {MARKERS[mode].spoken(coach_for(mode).options(state, deep=True)[0].move)}."


@each_mode
def test_a_hint_marks_the_best_move_and_says_why(mode, practise, settle, gate):
    app = practise(mode, {"hints": {}})
    unmarked = app.picture()
    gate.set()
    settle()
    coach = coach_for(mode)
    assert app.picture() != unmarked
    assert advice_for(mode, app.state) in app.scene.description()
    assert coach.why_best(app.state, coach.options(app.state, deep=True)).text in note(app)
    assert app.game.helped


def test_a_hint_in_words_and_then_nothing_runs(practise, settle):
    app = practise("tenwise", {"hints": {}})
    rows = ("8 9 8 9 8", "9 8 9 8 9", "8 9 8 9 8", "9 8 9 8 9", "8 9 8 3 7")
    app.set_state(State(board(*rows), next=1))
    settle()
    assert note(app).startswith(("Slide left. 3 + 7 makes 10.", "Slide right. 3 + 7 makes 10."))
    app.wait(1)
    assert not app.clock.running()


def test_answers_to_earlier_positions_are_dropped(practise, settle, gate):
    app = practise("tenwise", {"hints": {}})
    app.key("Left", "Up", "Right", "Down")
    assert note(app) == ""
    gate.set()
    settle()
    assert [text for text in app.spoken if text.startswith("Slide")] == [app.note]
    assert advice_for("tenwise", app.state) in app.scene.description()


def test_a_landing_stays_marked_until_the_piece_cannot_reach_it(practise, settle):
    app = practise("sumstack", {"hints": {}})
    piece = Piece(((0, 2), (0, 3)), (3, 2))
    app.set_state(app.state._replace(well=well("....98", *["....99"] * 7), piece=piece))
    settle()
    seen = []
    while app.state.piece:
        reachable = [MARKERS["sumstack"].spoken(each) for each in landings(app.state.well, app.state.piece)]
        seen.append(app.scene.description().partition("Coach: ")[2].removesuffix("."))
        assert seen[-1] in reachable
        assert note(app)
        app.key("Down")
        settle()
    assert seen[0] == seen[1] != seen[-1]
    assert note(app) == ""


@pytest.mark.parametrize("answer_first", [True, False])
def test_a_pause_hides_the_hint(answer_first, practise, settle, gate):
    plain = practise("sumstack", {})
    plain.key("Space")
    expected = plain.picture()
    app = practise("sumstack", {"hints": {}})
    if answer_first:
        gate.set()
        settle()
    app.key("Space")
    gate.set()
    settle()
    assert (app.picture(), note(app), app.scene.description()) == (expected, "", "")
    app.key("Space")
    app.wait(1.3)
    assert note(app).startswith("Land on the mark.")


@pytest.mark.parametrize("variant", ["hints", "watch"])
def test_a_fault_in_the_search_is_told_and_play_goes_on(variant, no_weights, practise, settle):
    app = practise("tenwise", {variant: {}})
    settle()
    app.wait(0.01)
    assert "The plugin “coach” failed: FileNotFoundError" in app.notices[0]
    app.key("Left", "Up")
    assert app.game.session.moves


@pytest.mark.parametrize("variant", ["hints", "watch"])
def test_closing_in_mid_search_ends_the_thread(variant, practise, gate, qtbot):
    practise("tenwise", {variant: {}}).quit()
    gate.set()
    qtbot.waitUntil(lambda: not any(thread.name.startswith("worker") for thread in threading.enumerate()))


@each_mode
def test_each_speed_is_quicker_than_the_last(mode, practise, watch):
    times = [watch(practise(mode, {"watch": {"speed": speed}}), 3) for speed in SPEEDS]
    assert times == sorted(set(times), reverse=True)


@pytest.mark.parametrize("speed", ["slow", "fastest"])
@pytest.mark.parametrize("level", [1, 7, 13])
def test_gravity_never_costs_the_coach_its_landing(level, speed, practise, watch):
    app, coach = practise("sumstack", {"watch": {"speed": speed}}), coach_for("sumstack")
    tall = well(*["98.8.9", "89.9.8"] * 5)
    app.set_state(app.state._replace(well=tall, groups=8 * (level - 1)))
    expected = app.state
    for _ in range(4):
        for action in coach.options(expected)[0].actions:
            expected = STACK.apply(expected, action).state
        watch(app, 1)
        assert app.state.well == expected.well
        expected = STACK.apply(expected, "enter").state


@each_mode
def test_the_coach_plays_with_each_other_variant_and_with_all(mode, host, practise, watch):
    others = [variant for variant in host.registry.variants(mode) if variant != "watch"]
    for chosen in [*([each] for each in others), others]:
        app = practise(mode, {variant: {} for variant in ["watch", *chosen]})
        watch(app, 2)
        assert (app.game.session.moves, app.notices) == (2, [])


def test_with_hints_on_the_coach_plays_the_move_that_is_marked(practise, settle, watch):
    app = practise("tenwise", {"watch": {"speed": "fastest"}, "hints": {}})
    for _ in range(10):
        settle()
        said = note(app)
        watch(app, 1)
        assert said.startswith(f"Slide {app.game.session.actions[-1]}. ")


@each_mode
@pytest.mark.parametrize("menu", [("View", "Last review"), ("Help", "About Tenwise")])
@pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")
def test_the_coach_waits_behind_a_page_or_a_dialog(mode, menu, practise, settle, watch):
    app = practise(mode, {"watch": {"speed": "fast"}})
    watch(app, 1)
    app.menu(*menu)
    before = app.state
    for _ in range(5):
        settle()
        app.wait(1)
    assert (app.state, app.clock.running()) == (before, {})
    app.key("Escape")
    app.activate()
    if app.phase == "PAUSED":
        app.key("Space")
    watch(app, 2)
    assert app.game.session.moves >= 3


def test_the_coach_stops_when_the_game_is_over(practise, careless, settle):
    app = practise("tenwise", {"watch": {}}, careless("tenwise", 1).actions)
    settle()
    app.wait(5)
    assert (app.phase, note(app), app.clock.running()) == ("OVER", "", {})


SPY = """
import sys, threading
from pathlib import Path
from PySide6.QtWidgets import QApplication
from driver import Driver, flush

class Spy:
    def find_spec(self, name, *_):
        if name == "numpy":
            print(threading.current_thread().name.partition("_")[0])

sys.meta_path.insert(0, Spy())
application = QApplication([])
app = Driver(Path(sys.argv[1]), mode="tenwise", practice=[])
print("started")
app.key("H")
while not app.note:
    flush()
app.key("Left", "Up")
app.quit()
"""


def test_numpy_loads_on_first_use_off_the_windows_thread_and_the_exit_is_clean(data_dir):
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2] / "helpers")}
    command = [sys.executable, "-c", SPY, str(data_dir)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=True)
    assert done.stdout.split() == ["started", "worker"]
    assert "Traceback" not in done.stderr


SELF_TEST_SPY = """
import threading
from tenwise_coach._review import analysis
from tenwise_coach._slide.coach import SlideCoach

def spy_on(owner, name):
    def noted(*arguments, original=getattr(owner, name), **named):
        answer = original(*arguments, **named)
        print(name, threading.current_thread().name)
        return answer
    setattr(owner, name, noted)

spy_on(SlideCoach, "why_best")
spy_on(analysis.Analyser, "run")
"""


def test_the_self_test_finishes_a_hint_and_a_review_in_the_background(
    tenwise, only_bundled, data_dir, tmp_path
):
    only_bundled("slide", "coach")
    drop_in(data_dir, "spy.py", SELF_TEST_SPY)
    result = tenwise("--self-test", tmp_path / "pictures")
    assert result.returncode == 0, result.stderr
    assert {"why_best worker", "run worker"} <= set(result.stdout.splitlines())
