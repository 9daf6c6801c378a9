"""Positions from the player's own games, which come back as puzzles."""

from functools import cache

import pytest

from driver import flush
from puzzle_tools import make, next_day, picker, stars
from tenwise_coach.advice import options
from tenwise_puzzles._missed_moves import CLEARLY_WORSE, NEARLY_AS_GOOD, _move, puzzles_from
from tenwise_puzzles._past_games import PastGame, games_due
from tenwise_puzzles._puzzle import Missed, Puzzle
from tenwise_puzzles._shelf import MOST_OWN_PUZZLES, add_own_puzzles, own_chapters
from tenwise_puzzles._ui.picker import Picker
from tenwise_qt.api import Dice, Setup
from tenwise_qt.kit.worker import finish_all_work
from tenwise_slide.rules import DIRECTIONS, SlideRules
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import StackRules, landings
from tenwise_sumstack.spawn import MixedPieces

RULES = {"tenwise": SlideRules(RisingOdds()), "sumstack": StackRules(MixedPieces())}
SEED = 3
pytestmark = pytest.mark.usefixtures("remembered_searches")
each_mode = pytest.mark.parametrize("mode", RULES)


def played(mode, choose, most=1000):
    """A game in which `choose` gives the actions of each move, and every state that it went through."""
    rules, actions = RULES[mode], []
    states = [rules.start(SEED)]
    while not rules.status(states[-1]).over and len(actions) < most:
        for action in ["enter"] if getattr(states[-1], "piece", True) is None else choose(states[-1]):
            if step := rules.apply(states[-1], action):
                actions.append(action)
                states.append(step.state)
    return PastGame("2026-01-01", SEED, states[-1].score, " ".join(actions)), states


@cache
def careless(mode):
    dice = Dice(SEED)
    if mode == "tenwise":
        return played(mode, lambda state: [dice.choice(DIRECTIONS)])
    return played(mode, lambda state: dice.choice(list(landings(state.well, state.piece).values())))


@cache
def found(mode):
    return puzzles_from(careless(mode)[0], mode, RULES[mode])


def lose_a_game(app, mode):
    app.plugin_window("puzzles").play("challenge", Setup(mode, SEED))
    for action in careless(mode)[0].actions.split():
        app.game.play(action)
    assert app.game.finished


def own(app, mode):
    return [
        puzzle for each in own_chapters(app.plugin_window("puzzles").player, mode) for puzzle in each.puzzles
    ]


@each_mode
def test_a_puzzle_is_a_position_of_the_game_where_the_coach_sees_a_clearly_better_move(mode):
    assert 1 <= len(found(mode)) <= 2
    for puzzle in found(mode):
        state = next(
            each
            for each in careless(mode)[1]
            if (each[0], each.next) == (puzzle.board, puzzle.missed.next) and getattr(each, "piece", True)
        )
        costs = {_move(option): option.cost for option in options(mode, state, deep=True)}
        assert costs[puzzle.missed.made] >= CLEARLY_WORSE and costs[puzzle.solution[0]] == 0
        assert set(puzzle.missed.good) == {move for move, cost in costs.items() if cost < NEARLY_AS_GOOD}
        assert 3 * len(puzzle.missed.good) <= len(costs)
        assert Puzzle.load(puzzle.dump()) == puzzle


@each_mode
def test_the_coachs_own_play_gives_none(mode):
    game, _ = played(mode, lambda state: options(mode, state)[0].actions, most=40)
    assert puzzles_from(game, mode, RULES[mode]) == []


@each_mode
def test_a_game_that_the_rules_do_not_repeat_gives_none(mode):
    game, _ = careless(mode)
    for other in (game._replace(score=game.score + 1), game._replace(actions="sideways")):
        assert puzzles_from(other, mode, RULES[mode]) == []


@each_mode
def test_a_missed_move_comes_back_on_a_later_day(launch, monkeypatch, mode):
    app = launch(mode=mode)
    lose_a_game(app, mode)
    app.choose("Puzzles")
    picker(app)
    finish_all_work()
    assert own(app, mode) == []

    next_day(monkeypatch)
    app = launch(mode=mode)
    app.choose("Puzzles")
    finish_all_work()
    flush()
    assert own(app, mode) == found(mode) and not games_due(app.plugin_window("puzzles").player, mode)
    app.key("Return")
    flush()
    puzzle = found(mode)[0]
    assert (app.state[0], app.state.next) == (puzzle.board, puzzle.missed.next)
    make(app, puzzle.missed.made)
    assert app.game.outcome == "lost" and "your move in the game" in app.page.result.spoken()
    app.offer("Try again")
    make(app, puzzle.missed.good[-1])
    assert stars(app) == {puzzle.id: 2}

    next_day(monkeypatch)
    app = launch(mode=mode)
    app.click(picker(app).buttons[0])
    make(app, *puzzle.solution)
    assert (stars(app), app.notices) == ({puzzle.id: 3}, [])
    assert app.game.way.badge(app.plugin_window("puzzles").player, mode) == ""
    app.window.model.switch_player(app.window.model.add_player("Ann"))
    assert own(app, mode) == []


def test_a_search_that_is_cut_short_is_taken_up_again_and_leaves_a_moved_focus_alone(launch, monkeypatch):
    app = launch(mode="tenwise")
    lose_a_game(app, "tenwise")
    next_day(monkeypatch)
    with monkeypatch.context() as endless:
        endless.setattr(
            "tenwise_puzzles._ui.own_games.puzzles_from", lambda *given: list(iter(given[-1], "never"))
        )
        app.choose("Puzzles")
        app.key("Escape")
        flush()
        finish_all_work()
    app.choose("Puzzles")
    page = app.window.findChild(Picker)
    (chosen := page.buttons[-1]).setFocus()
    finish_all_work()
    flush()
    assert len(page.buttons) == 72 + len(found("tenwise")) and chosen.hasFocus()


def test_todays_games_push_out_none_that_is_due_and_practice_is_not_kept(launch, monkeypatch):
    app = launch(mode="tenwise")
    lose_a_game(app, "tenwise")
    app.game.rewind()
    app.game.play(careless("tenwise")[0].actions.split()[-1])
    next_day(monkeypatch)
    window = app.plugin_window("puzzles")
    for seed, way in enumerate(["challenge"] * 4 + ["practice"], 10):
        window.play(way, Setup("tenwise", seed))
        for action in DIRECTIONS * 5:
            app.game.play(action)
        app.game.seal()
    assert [game.seed for game in games_due(window.player, "tenwise")] == [SEED]
    next_day(monkeypatch)
    assert [game.seed for game in games_due(window.player, "tenwise")] == [SEED, 11, 12, 13]


def test_a_full_chapter_drops_its_solved_puzzles_first_and_keeps_their_stars(launch):
    app = launch(mode="tenwise")
    player = app.plugin_window("puzzles").player

    def add(number):
        puzzle = Puzzle(((1,),), (), ("up",), f"own-{number}", missed=Missed(1, ("up",), "left"))
        return add_own_puzzles(player, "tenwise", [puzzle])

    assert all(add(number) for number in range(MOST_OWN_PUZZLES)) and not add(0)
    player.data["stars"] = {"own-5": 3}
    assert add(12) and add(13) and not add(5)
    assert [puzzle.id for puzzle in own(app, "tenwise")] == [f"own-{n}" for n in range(13, 0, -1) if n != 5]
    assert stars(app) == {"own-5": 3}
