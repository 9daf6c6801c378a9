import pytest

from driver import drop_in
from positions import SLIDE, STACK, board, well
from tenwise_feats._marks import Marks
from tenwise_qt.api import Setup
from tenwise_sumstack.rules import PAIR, Piece

EMPTY = "0 0 0 0 0"
NEARLY_100 = board("0 0 0 40 60", *[EMPTY] * 4)
COUNTER = """
from tenwise_qt.api import *
from tenwise_qt.api.tiles import Renderer

class Counting(Rules):
    undo_limit = redo_limit = 9
    def start(self, seed): return 0
    def apply(self, state, action): return Step(state + (1 if action == "one" else 2))
    def status(self, state): return Status(state, state > 999)

class Nothing(SpawnPolicy):
    def deal(self, dice, turn): return 0

class Blank(Renderer):
    def show(self, state): pass

@hookimpl
def tenwise_modes():
    actions = [Action("one", "One", keys=["1"]), Action("two", "Two", keys=["2"])]
    return [Mode("count", "Count", actions=actions, feats=[FEATS])]

@hookimpl
def tenwise_spawn_policy(): return Nothing()

@hookimpl
def tenwise_rules(): return Counting()

@hookimpl
def tenwise_renderer(): return Blank()
"""
THREE = 'Feat("three", "Three", "Land on 3.", lambda step: step.state == 3)'


def won(app, mode="tenwise"):
    return set(Marks(app.plugin_window("feats").player, mode).wins())


def make_100(app):
    app.set_state(app.state._replace(board=NEARLY_100))
    app.key("Left")


def shown(app):
    app.menu("View", "Feats")
    return {card.accessibleName(): card.accessibleDescription() for card in app.window.pages.current().cards}


@pytest.fixture
def counting(launch, data_dir):
    def counting(feats=THREE):
        drop_in(data_dir, "count.py", COUNTER.replace("FEATS", feats))
        return launch(mode="count")

    return counting


def test_a_feat_is_told_once_with_the_next_and_is_the_players_own(launch):
    app = launch(mode="tenwise", player="Ann")
    heard = []
    app.page.pane.reader.spoke.connect(heard.append)
    make_100(app)
    app.key("Down", "Right")
    app.wait(2)
    assert app.note == "Feat won: First hundred\nNext feat: Carry three times in one slide."
    make_100(app)
    assert sum("Feat" in text for text in heard) == 1 and app.dialog is None and not app.notices
    app.quit()
    app = launch(mode="tenwise", player="Ann")
    cards = shown(app)
    assert cards["First hundred"].startswith("Make a 100.\nWon ")
    assert cards["Triple carry"] == "Carry three times in one slide.\nNext\n30% of the way"
    app.window.model.switch_player(app.window.model.add_player("Ben"))
    assert shown(app)["First hundred"] == "Make a 100.\nNext"


def test_undo_takes_back_a_feat_and_its_line_and_it_can_be_won_again(launch):
    app = launch(mode="tenwise")
    make_100(app)
    app.key("Ctrl+Z")
    assert (won(app), app.note) == (set(), "")
    app.key("Down")
    assert won(app) == set()
    app.key("Right")
    assert won(app) == {"hundred"}


def test_undo_leaves_the_feats_of_earlier_moves_and_games(launch):
    app = launch(mode="tenwise")
    make_100(app)
    app.key("Down", "Ctrl+Z")
    assert won(app) == {"hundred"}
    app.window.model.new_game()
    make_100(app)
    app.key("Ctrl+Z")
    assert won(app) == {"hundred"}


def test_undo_after_a_restart_takes_back_a_feat_and_redo_restores_it(counting):
    app = counting()
    app.key("1", "2", "1")
    app.quit()
    app = counting()
    app.key("Ctrl+Z")
    assert won(app, "count") == {"three"}
    app.key("Ctrl+Z")
    assert won(app, "count") == set()
    app.page.pane.controller.rewind(forward=True)
    assert "Won" in shown(app)["Three"]


def test_an_undone_feat_does_not_return_when_other_moves_go_as_far(counting):
    app = counting()
    app.key("1", "2", "Ctrl+Z")
    app.game.take_hint()
    app.key("1", "2", "2", "Ctrl+Z")
    assert won(app, "count") == set()


@pytest.mark.parametrize("way", ["practice", "challenge", "daily"])
def test_only_classic_counts(launch, way):
    app = launch(mode="tenwise")
    app.choose("Daily") if way == "daily" else app.window.model.start(way, Setup("tenwise", 5))
    make_100(app)
    assert (app.way, app.state.board[0][0], won(app)) == (way, 100, set())


def test_no_feat_is_won_in_the_rest_of_a_game_after_a_hint(launch):
    app = launch(mode="tenwise")
    app.game.take_hint()
    app.key("Left", "Up", "Right")
    make_100(app)
    assert won(app) == set()


def test_the_end_of_a_game_names_the_next_feat(counting):
    app = counting()
    app.key("2")
    assert app.note == ""
    app.set_state(998)
    app.key("2")
    assert app.note == "Next feat: Land on 3."


def test_a_feat_costs_ten_writes_at_most(counting):
    app = counting('Feat("far", "Far", "Reach 40.", lambda step: step.state, 40)')
    app.key(*"1" * 50)
    assert won(app, "count") == {"far"} and len(app.plugin_window("feats").player.data["count"]) == 10


@pytest.mark.parametrize("measure", ["1 / 0", "None"])
def test_a_faulty_measure_is_blamed_on_its_game_and_other_feats_go_on(counting, measure):
    app = counting(f'Feat("bad", "Bad", "Bad.", lambda step: {measure}), {THREE}')
    app.key("1", "2")
    assert (list(app.host.faults.causes), won(app, "count")) == (["count"], {"three"})


@pytest.mark.parametrize(
    ("feats", "cause"),
    [(f"{THREE}, {THREE}", "“three” is already taken"), ('Feat("a", "A", "A.", len, 0)', "Feat.goal")],
)
def test_an_unsound_feat_is_refused(launch, data_dir, feats, cause):
    drop_in(data_dir, "count.py", COUNTER.replace("FEATS", feats))
    assert cause in launch().host.faults.causes["count"]


def feats_met(registry, mode, step):
    return {feat.id for feat in registry.mode(mode).feats if feat.measure(step) >= feat.goal}


@pytest.mark.parametrize(
    ("rows", "moves", "met"),
    [
        (["0 0 0 40 50", "0 0 0 3 7", "0 0 0 5 5"], 998, set()),
        (["0 0 0 4 6", "0 0 0 3 7", "0 0 0 5 5"], 999, {"triple-carry", "marathon"}),
        (["0 0 500 7 7", "7 7 7 7 7", "0 0 0 0 7"], 0, {"hundred", "room"}),
        (["0 0 0 400 600", "7 7 7 7 7", "7 7 7 7 7"], 0, {"hundred", "thousand"}),
        (["0 0 0 2000 3000", "7 7 7 7 7", "0 7 7 7 7"], 0, {"hundred", "thousand", "five-thousand"}),
    ],
)
def test_tenwises_feats(registry, rows, moves, met):
    state = SLIDE.start(1)._replace(board=board(*rows, EMPTY, EMPTY), moves=moves)
    assert feats_met(registry, "tenwise", SLIDE.apply(state, "left")) == met


@pytest.mark.parametrize(
    ("rows", "digits", "groups", "met"),
    [
        (["005000"], (5, 9), 54, set()),
        (["005000"], (5, 9), 55, {"level-8"}),
        (["005000"], (5, 9), 95, {"level-8", "top-speed"}),
        (["003400"], (1, 2), 0, {"cleared-well"}),
        (["912210"], (2, 2), 0, {"six-blocks"}),
        (["794399", "795449"], (3, 6), 0, set()),
        (["744599", "834883", "367884"], (3, 1), 0, {"triple-chain"}),
    ],
)
def test_sum_stacks_feats(registry, rows, digits, groups, met):
    state = STACK.start(1)._replace(well=well(*rows), piece=Piece.entering(PAIR, digits), groups=groups)
    assert feats_met(registry, "sumstack", STACK.apply(state, "drop")) == met
