"""A way that a plugin adds, played in the window."""

import sys

import pytest

from driver import flush
from store_tools import answer, finish, play
from tenwise_qt.api import Setup
from tenwise_qt.api.tiles import Renderer, Tile
from tenwise_qt.core.store.archive import RECORDS


@pytest.fixture
def app(launch, sample):
    sample("sprint")
    return launch(mode="tenwise")


def sprint():
    return sys.modules["sprint"]


def test_it_starts_from_its_position_and_is_won_at_its_goal(app):
    own = play(app.game, 5).session.state
    app.choose("Sprint")
    assert app.state.board[0] == (3, 0, 0, 0, 7)
    app.offer("Note")
    app.key("Left")
    assert (app.page.result.title.text(), app.page.panel.text(), app.page.result.tools) == (
        "won",
        "1 won",
        {},
    )
    assert app.window.body.header.tabs.buttons["Sprint"].accessibleDescription() == "1"
    app.key("Right", "Ctrl+Z")
    assert (app.game.outcome, app.page.result) == (None, None)
    assert sprint().TOLD == [
        ("started", "classic"),
        ("started", "sprint"),
        "noted",
        ("ended", "won"),
        ("undone", 0),
    ]
    app.choose("Classic")
    assert app.state == own


def test_it_is_lost_at_its_limit_and_enter_starts_another(app):
    app.choose("Sprint")
    app.plugin_window("sprint").play("sprint", Setup("tenwise", 1, start=[9, 0, 0, 0, 0]))
    app.key("Down", "Up", "Down", "Up")
    assert (app.game.outcome, app.game.session.moves) == ("lost", 3)
    app.key("Return")
    assert (app.game.outcome, app.state.board[0]) == (None, (3, 0, 0, 0, 7))


@pytest.mark.parametrize("saved", [True, False])
def test_only_a_saved_way_comes_back_and_neither_enters_history(launch, sample, saved):
    sample("sprint", f"SETTINGS['saved'] = {saved}")
    app = launch(mode="tenwise")
    app.choose("Sprint")
    app.key("Down")
    state = app.state
    app = launch()
    assert (app.way, app.state == state) == (("sprint", True) if saved else ("classic", False))
    assert [game.way for game in app.games.archive.games()] == ["classic"]


def test_each_slot_keeps_its_game_and_replacing_one_asks(app):
    window, setups = app.plugin_window("sprint"), [Setup("tenwise", 1, start=[n, 0, 0, 0, 0]) for n in (8, 9)]
    for slot, setup in zip("ab", setups, strict=True):
        window.play("sprint", setup, slot=slot)
        app.key("Down")
    window.play("sprint", setups[0], slot="a")
    assert (app.game.session.moves, app.state.board[4][0], app.dialog) == (1, 8, None)
    window.play("sprint", setups[0], slot="b")
    answer(app, "Cancel")
    window.play("sprint", setups[1], slot="b")
    assert (app.game.session.moves, app.state.board[4][0]) == (1, 9)


def test_a_ranked_way_keeps_a_best_for_its_deal_apart_from_every_other(launch, sample):
    sample("sprint", "SETTINGS.update(ranked=True, rules=None, setup=lambda player, mode: Setup(mode, 7))")
    app = launch(seed=7)
    play(app.game)
    app.choose("Sprint")
    assert app.game.records.games == []
    score = play(app.game).session.status.score
    app.window.model.new_game()
    assert [best.score for best in app.game.records.games] == [score]
    assert app.games.archive.best("tenwise", RECORDS, "score") == []


@pytest.mark.parametrize(
    ("way", "setup"),
    [
        ("classic", Setup("tenwise", 5)),
        ("classic", Setup("tenwise", options={"rewind": {}})),
        ("challenge", Setup("tenwise", 5, options={"rewind": {}})),
        ("challenge", Setup("tenwise", 5, actions=("left",))),
        ("sprint", Setup("tenwise", 2**32)),
    ],
)
def test_no_plugin_can_choose_a_ranked_games_variants_or_a_classic_games_seed(app, way, setup):
    game = app.game
    with pytest.raises(ValueError):
        app.plugin_window("sprint").play(way, setup)
    assert app.game is game


@pytest.mark.parametrize(
    "place", ["setup", "rules", "outcome", "panel", "badge", "offers", "offer", "result"]
)
def test_a_fault_in_any_part_names_the_plugin_and_brings_the_players_own_game_back(app, place):
    own = play(app.game, 5).session.state
    sprint().FAULTS.add(place)
    app.choose("Sprint")
    if place == "offer":
        app.offer("Note")
    if place == "result":
        app.key("Left")
    flush()
    assert app.notices == [f"The plugin “sprint” failed: ValueError: {place} (sprint.py:14)"]
    assert (app.state, "Sprint" in app.window.body.side_bar.buttons) == (own, False)


def test_a_plugin_that_is_switched_on_again_and_fails_again_says_so(app):
    for _ in range(2):
        sprint().FAULTS.add("setup")
        app.choose("Sprint")
        assert len(app.notices) == 1
        app.click(app.window.notices.dismiss)
        for on in (False, True):
            app.window.model.switch_plugin("sprint", on)


class Mark(Renderer):
    def __init__(self, stage):
        self.layer = stage.layer()

    def show(self, state):
        self.layer.show({(0, 0): Tile("?")})


def test_a_hint_asks_first_lasts_one_move_and_keeps_the_game_out_of_the_records(app, launch):
    def marked():
        return "?" in [tile.value for _, tile in app.tiles()]

    for reply in ("Cancel", "Show a hint"):
        assert (marked(), app.game.ranked) == (False, True)
        app.plugin_window("sprint").hint(Mark)
        answer(app, reply)
    assert marked()
    app.key("Left", "Right")
    assert not marked()
    assert [figure.label for figure in app.scene.figures.numbers] == ["Score", "Moves", "Biggest"]
    app = launch()
    assert "Best" not in [figure.label for figure in app.scene.figures.numbers]
    finish(app)
    assert (app.games.archive.best("tenwise", RECORDS, "score"), app.page.result.record.text()) == ([], "")
    assert [bool(game.helped) for game in app.games.archive.finished_games("tenwise")] == [True]
