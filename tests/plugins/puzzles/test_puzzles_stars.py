"""Three stars are for a solve that was worked out, and not found by trial."""

import pytest

from puzzle_tools import make, next_day, picker, stars, start
from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._pack import parse
from tenwise_puzzles._positions import start_of
from tenwise_puzzles._rules import StackPuzzle, position_in
from tenwise_puzzles._way import play
from tenwise_qt.api import Setup
from tenwise_sumstack.rules import StackRules
from tenwise_sumstack.spawn import MixedPieces

DEAD_END = "This can no longer be solved. Undo, or restart."
PROBES = {
    "undo": ["Up", "Ctrl+Z"],
    "restart": ["Up", "Ctrl+N"],
    "undo and restart": ["Up", "Ctrl+Z", "Ctrl+N", "Ctrl+N"],
    "hint and restart": ["H", "Ctrl+N"],
}


@pytest.mark.parametrize("keys", PROBES.values(), ids=PROBES)
def test_probing_keeps_the_third_star_until_another_day(launch, monkeypatch, keys):
    app, puzzle = start(launch, "tenwise")
    app.key(*keys)
    app, _ = start(launch, "tenwise")
    for _ in range(2):
        make(app, "left")
        assert stars(app) == {puzzle.id: 2} and "another day" in app.page.result.spoken()
        app.key("Ctrl+N")
    next_day(monkeypatch)
    app, _ = start(launch, "tenwise")
    make(app, "left")
    assert stars(app) == {puzzle.id: 3}


def test_a_lost_try_counts_as_probing(launch):
    app, puzzle = start(launch, "sumstack", chapter=6)
    while not app.game.finished:
        app.key("Return")
        app.wait(3)
    app.offer("Try again")
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 2}


def test_steering_and_restarting_before_any_move_cost_nothing(launch):
    app, puzzle = start(launch, "sumstack")
    app.key("Left", "Up", "Down", "Ctrl+Z", "Ctrl+N")
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 3}


def test_a_win_over_par_with_no_help_may_be_bettered_at_once(launch):
    app, puzzle = start(launch, "tenwise")
    make(app, "up", "left")
    app.offer("Try again")
    make(app, "left")
    assert stars(app) == {puzzle.id: 3}


def test_a_night_does_not_clean_a_try_that_is_under_way(launch, monkeypatch):
    app, puzzle = start(launch, "tenwise", number=2)
    app.key("Down", "Ctrl+Z", "Left")
    next_day(monkeypatch)
    app, _ = start(launch, "tenwise", number=2)
    make(app, "up")
    app.key("Ctrl+N")
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 2}


def test_a_puzzle_that_was_undone_to_its_start_is_fresh_the_next_day(launch, monkeypatch):
    app, puzzle = start(launch, "tenwise")
    app.key("Up", "Ctrl+Z")
    next_day(monkeypatch)
    app = launch()
    make(app, "left")
    assert stars(app) == {puzzle.id: 3}


def test_the_warning_waits_until_par_is_used_up(launch):
    app, puzzle = start(launch, "tenwise", chapter=5, number=11)
    make(app, "up")
    assert position_in(puzzle, app.state).hopeless
    while app.game.session.moves < puzzle.par:
        assert DEAD_END not in (app.note, *app.spoken)
        make(app, ["up", "left", "down", "right"][app.game.session.moves % 4])
    assert app.note == DEAD_END


def test_asking_for_a_hint_in_a_dead_end_gives_the_warning_and_costs_one_star_in_all(launch):
    app, puzzle = start(launch, "tenwise", chapter=5, number=11)
    make(app, "up")
    app.key("H")
    make(app)
    assert app.note == DEAD_END
    app.key("Ctrl+Z")
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 2}


def test_no_puzzle_is_solved_by_dropping_alone_and_every_landing_stays_in_reach():
    (written,) = parse("Puzzle\n. . 7 4 . .\nPiece: 3 6", "A teacher’s")
    for puzzle in [written.puzzle, *(each for chapter in bundled("sumstack") for each in chapter.puzzles)]:
        rules = StackPuzzle(StackRules(MixedPieces()), puzzle)
        state = rules.start(1)
        assert position_in(puzzle, state) == start_of(puzzle)
        while not rules.status(state).over:
            state = rules.apply(state, "drop" if state.piece else "enter").state
        assert any(state.well[-1]), puzzle.id


def test_a_puzzle_that_a_release_left_half_done_goes_on_here_and_on_another_computer(launch):
    app, puzzle = launch(mode="sumstack"), bundled("sumstack")[0].puzzles[0]
    window = app.plugin_window("puzzles")
    window.play("puzzles", Setup("sumstack", 0, start=puzzle.dump()), slot=puzzle.id)
    assert app.state.piece == puzzle.pieces[0]
    app.key("Right", "Right", "Return")
    app.wait(3)
    left, games = app.state.well, window.roster.games(window.player)
    play(window, bundled("sumstack")[1].puzzles[0])
    app = launch(mode="sumstack")
    app.click(picker(app).buttons[0])
    assert (app.game.setup.start["id"], app.state.well, app.notices) == (puzzle.id, left, [])

    roster = app.plugin_window("puzzles").roster
    roster.add_games(roster.add("Ann"), [{**game, "id": game["id"] + 1} for game in games])
    app = launch(mode="sumstack", player="Ann")
    app.choose("Puzzles")
    assert (app.game.setup.start["id"], app.state.well, app.notices) == (puzzle.id, left, [])


def test_a_try_from_yesterday_can_be_restarted_for_three_stars(launch, monkeypatch):
    app, puzzle = start(launch, "tenwise", number=2)
    app.key("Down")
    next_day(monkeypatch)
    app, _ = start(launch, "tenwise", number=2)
    app.key("Ctrl+N")
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 3}
