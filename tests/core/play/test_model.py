"""Moving between ways, modes, players and plugins keeps every game."""

import pytest

from store_tools import game_of, open_model, play
from tenwise_qt.api import Setup
from tenwise_qt.core.system.instance import Request


def away_and_back_by_player(model):
    own = model.player
    model.switch_player(model.add_player("Ann"))
    play(game_of(model, "tenwise", "practice"), 2)
    model.switch_player(own)


def by_way(model):
    for _ in range(2):
        model.switch_practice()


DETOURS = {
    "player": away_and_back_by_player,
    "way": by_way,
    "mode": lambda model: [model.show(mode) for mode in ("sumstack", "tenwise")],
    "plugin": lambda model: model.switch_plugin("own-pace", False),
    "its own game's plugin": lambda model: [model.switch_plugin("slide", on) for on in (False, True)],
    "name": lambda model: model.rename_player(model.player, "Bo"),
}


@pytest.mark.parametrize("detour", DETOURS)
@pytest.mark.parametrize("way", ["classic", "practice"])
def test_a_game_comes_back_as_it_was_left(model, way, detour):
    left = play(game_of(model, "tenwise", way), 6).session
    DETOURS[detour](model)
    game = game_of(model, "tenwise")
    assert (game.way.id, game.session.state, game.session.undos) == (way, left.state, left.undos)


def test_a_variant_that_is_switched_off_and_on_rejoins_its_game(model):
    model.handle_request(Request(practice=["own-pace", "lit-preview"]))
    left = play(model.game, 4)
    model.switch_plugin("own-pace", False)
    assert list(model.game.options) == ["lit-preview"]
    model.switch_plugin("own-pace", True)
    assert (model.game.options, model.game.session.state) == (left.options, left.session.state)


def test_a_position_that_the_changed_rules_would_not_reach_is_kept_with_a_notice(model, host):
    model.handle_request(Request(practice=["chosen-bonds"]))
    state = play(model.game, 4).session.state
    model.switch_plugin("chosen-bonds", False)
    (notice,) = host.notices.posted
    assert model.game.session.state == state and "old position was kept" in notice


def test_practice_reaches_no_table_of_games(model, host):
    play(game_of(model, "tenwise", "practice"))
    assert [host.database.read(f"SELECT * FROM {table}") for table in ("games", "actions", "boards")] == [
        []
    ] * 3


@pytest.mark.parametrize(("moves", "asks"), [(0, False), (1, True)])
def test_new_game_asks_from_the_first_move(model, moves, asks):
    questions = []
    model.ask_to_give_up = lambda game, go_on: questions.append(game)
    game = play(game_of(model, "tenwise"), moves)
    model.new_game()
    assert (questions, model.game is game) == ([game] * asks, asks)


def test_restarting_a_given_deal_asks_from_its_first_move(model):
    questions = []
    model.ask_to_give_up = lambda game, go_on: questions.append(game)
    model.start("challenge", Setup("tenwise", 5))
    game = play(model.game, 1)
    model.new_game()
    assert (model.game, questions) == (game, [game])


def test_a_second_launch_asks_before_it_replaces_even_a_short_practice_game(model):
    questions = []
    model.ask_to_give_up = lambda game, go_on: questions.append(game)
    model.handle_request(Request(practice=["rewind"]))
    game = play(model.game, 1)
    model.handle_request(Request(practice=["rewind"]))
    assert (model.game, questions) == (game, [])
    model.handle_request(Request(practice=["lit-pairs"]))
    assert (model.game, questions) == (game, [game])


def test_challenges_that_are_finished_or_untouched_leave_their_slots(model, host):
    for seed, moves in enumerate((10**6, 0, 3, 0)):
        model.start("challenge", Setup("tenwise", seed))
        play(model.game, moves)
    archive = open_model(host).games.archive
    assert sorted(row.seed for row in archive.slots("tenwise", "challenge").values()) == [2, 3]
    assert [row.seed for row in archive.finished_games("tenwise")] == [0]


def test_time_in_play_is_saved_and_leaves_out_a_long_absence(model, host):
    game = game_of(model, "tenwise")
    waits = iter((3.0, 3600.0))
    for direction in ("left", "right"):
        game.play(direction, next(waits))
    assert (game.session.moves, game_of(open_model(host), "tenwise").seconds) == (2, 123.0)


def test_a_new_player_with_an_old_name_has_a_new_id(model):
    ids = []
    for _ in range(2):
        model.switch_player(model.add_player("Ann"))
        ids.append(model.games.player_for("any").id)
        model.delete_player(model.player)
    assert ids[0] != ids[1]
