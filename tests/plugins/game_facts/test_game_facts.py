"""What is counted, from real keys in the real window."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest

import game_learners
from positions import STACK, board, well
from tenwise_game_facts._chances import Chances, first_bonds
from tenwise_game_facts._habit import Habit
from tenwise_progress._storage import History
from tenwise_progress._tallies import Tally, total
from tenwise_qt.api import Way
from tenwise_slide.rules import State
from tenwise_sumstack.rules import COLUMNS, ROWS, Piece, dropped, landings

PAIR = ((0, 0), (0, 1))
MISSED = {"picture": Tally(tries=1)}
MADE = {"answer": Tally(tries=1, right=1)}


def days(app, series="played/pairs-10"):
    return list(History(app.games.player_for("progress")).days(series))


def counted(app):
    """By fact and help, and without luck, which has tests of its own."""
    found = {}
    for day in days(app):
        for name, counts in day.rows.items():
            help_ = {"a": "answer", "p": "picture"}[name[0]]
            found.setdefault(name[1:], {})[help_] = Tally.read(counts)._replace(luck=0, quick=0)
    return found


def made(app):
    return total(tally for helps in counted(app).values() for tally in helps.values()).right


def taken_in(seconds):
    return {"picture": Tally(tries=1, right=1, timed=int(seconds > 0), thinking_ms=seconds * 1000)}


def slide_game(launch, *rows, **request):
    app = launch(mode="tenwise", seed=1, **request)
    app.set_state(State(board(*rows), next=1))
    return app


def stack_game(launch, digits, *rows, practice=("own-pace",)):
    app = launch(mode="sumstack", seed=1, practice=practice and list(practice))
    app.set_state(app.state._replace(well=well(*rows), piece=Piece.entering(PAIR, digits)))
    app.key("Space")
    assert app.phase == "PLAYING"
    return app


def test_tenwise_counts_pairs_at_any_place_as_made_and_never_as_tries(launch):
    app = slide_game(launch, "7 3 . . .", "400 600 . . .", "20 30 . . .", "3000 7000 . . .")
    app.key("Left")
    assert counted(app) == {"3+7": {"answer": Tally(tries=2, right=2)}, "4+6": MADE}


def test_passing_up_a_join_is_no_miss(launch):
    app = slide_game(launch, "7 3 . . .")
    app.key("Down")
    assert (app.game.session.moves, counted(app)) == (1, {})


def test_time_is_kept_though_no_ten_is_made(launch):
    app = slide_game(launch, "7 . . . .")
    for key in ("Down", "Right"):
        app.wait(6)
        app.key(key)
    assert [day.played_ms for day in days(app, "time")] == [12_000]


def test_an_undone_move_counts_once_even_after_a_restart(launch):
    app = slide_game(launch, "5 5 . . .")
    app.key("Left", "Ctrl+Z", "Left", "Ctrl+Z")
    app = launch()
    app.key("Left")
    assert (app.state.score, made(app)) == (10, 1)


def test_however_long_a_find_takes_it_counts_but_time_away_is_not_kept(launch):
    app = stack_game(launch, (3, 9), "7.....")
    app.wait(600)
    app.key("Left", "Return")
    assert counted(app) == {"3+7": taken_in(0)} and days(app, "time") == []


def test_time_on_the_page_is_not_time_played(launch):
    app = slide_game(launch, "1 9 . . .")
    app.wait(5)
    app.menu("View", "Progress")
    app.wait(20)
    app.key("Escape")
    app.wait(0.5)
    app.key("Left")
    assert days(app, "time")[0].played_ms == 5500


def test_lit_pairs_count_as_made_with_help(launch):
    app = slide_game(launch, "2 8 . . .", practice=["lit-pairs"])
    app.key("Left")
    assert counted(app) == {"2+8": MADE}


def test_a_ten_made_with_the_lit_preview_is_effort_and_no_try(launch):
    app = stack_game(launch, (3, 9), "7.....", practice=["lit-preview"])
    app.key("Left", "Return")
    assert counted(app) == {"3+7": MADE}


def test_an_overlays_move_is_not_the_players(launch):
    app = slide_game(launch, "2 8 . . .")
    app.page.pane.controller.play("left", automatic=True)
    assert (app.state.score, counted(app)) == (10, {})


def test_sum_stack_times_a_piece_from_its_entry_without_pauses(launch):
    app = stack_game(launch, (3, 9), "7.....")
    app.wait(5)
    app.key("Left", "Escape")
    app.wait(20)
    app.key("Escape")
    app.wait(1.2 + 3)
    app.key("Return")
    assert counted(app) == {"3+7": taken_in(8)}


def test_waiting_for_gravity_after_the_last_press_is_not_thinking(launch):
    app = stack_game(launch, (3, 9), "7.....", practice=None)
    app.wait(2)
    app.key("Left")
    app.wait(8)
    assert counted(app) == {"3+7": taken_in(2)}


@pytest.mark.parametrize(("row", "bond"), [("52....", "three"), ("214...", "more")])
def test_longer_sums(launch, row, bond):
    app = stack_game(launch, (3, 6), row)
    app.key(*["Right"] * (bond == "more"), "Return")
    assert counted(app) == {bond: taken_in(0)}


def test_later_steps_of_a_chain_are_made_but_not_found(launch):
    app = stack_game(launch, (3, 9), ".2....", "87....")
    app.key("Return")
    assert counted(app) == {"3+7": taken_in(0), "2+8": MADE}


def test_each_bond_within_reach_is_missed_once(launch):
    app = stack_game(launch, (3, 9), "7....1")
    app.key("Return")
    assert counted(app) == {"1+9": MISSED, "3+7": MISSED}


def test_making_one_ten_misses_no_other(launch):
    app = stack_game(launch, (3, 9), "7....1")
    app.key("Left", "Return")
    assert list(counted(app)) == ["3+7"]


def test_reach_is_judged_from_where_the_piece_entered(launch):
    app = stack_game(launch, (3, 9), *[".8...."] * 7, "78....")
    app.key(*["Down"] * 8, "Return")  # by now the wall is in the way
    assert counted(app) == {"3+7": MISSED}


def test_a_ten_behind_a_wall_is_no_miss(launch):
    app = stack_game(launch, (3, 9), *[".8...."] * 11, "78....")
    app.key("Return")
    assert (app.game.session.moves, counted(app)) == (1, {})


@pytest.mark.parametrize("excuse", ["lit", "out of time", "untouched", "steered by an overlay", "resumed"])
def test_only_a_player_alone_at_the_board_can_miss(launch, excuse):
    practice = {"lit": ["lit-preview"], "untouched": None, "out of time": None, "resumed": None}.get(
        excuse, ["own-pace"]
    )
    app = stack_game(launch, (3, 9), "7.....", practice=practice)
    if excuse == "steered by an overlay":
        app.page.pane.controller.play("right", automatic=True)
    if excuse == "resumed":
        app.set_state(app.state._replace(piece=Piece(((5, 2), (5, 3)), (3, 9))))
    if excuse == "out of time":
        app.wait(6)
        app.key("Right")
    app.wait({"out of time": 4, "untouched": 10}.get(excuse, 0))
    if excuse not in ("untouched", "out of time"):
        app.key("Return")
    assert (app.game.session.moves, counted(app)) == (1, {})


def test_a_position_that_can_be_rehearsed_is_no_try(launch):
    app = stack_game(launch, (3, 9), "7.....")
    app.game.way = replace(app.game.way, rehearsed=True)
    app.key("Left", "Return")
    assert counted(app) == {"3+7": MADE}


@pytest.mark.parametrize("first", [None, ["own-pace"]], ids=["challenge", "practice"])
def test_a_sum_stack_deal_is_a_try_only_the_first_time(launch, first):
    stack_game(launch, (3, 9), "7.....", practice=first).key("Left", "Return")
    app = stack_game(launch, (3, 9), "7.....")
    app.key("Left", "Return")
    assert counted(app) == {"3+7": taken_in(0) | MADE}


def test_a_game_left_running_stops_counting(launch):
    app = launch(mode="sumstack", seed=1, practice=["endless-well"])
    app.key("Space")
    app.wait(120)
    groups, tallies = app.state.groups, counted(app)
    app.wait(120)
    assert app.state.groups > groups and counted(app) == tallies


def test_a_piece_that_an_overlay_steered_is_not_counted_but_the_next_is(launch):
    app = stack_game(launch, (3, 9), "7.....")
    app.set_state(app.state._replace(next=Piece.entering(PAIR, (1, 8))))
    app.page.pane.controller.play("left", automatic=True)
    app.key("Return")
    app.wait(0.55 + 2)
    app.key("Return")
    assert counted(app) == {"1+9": taken_in(2)}


def rugged_positions(count):
    chance = random.Random(1)
    for seed in range(count):
        heights = [
            chance.choice([chance.randrange(ROWS + 1), ROWS - chance.randrange(4)]) for _ in range(COLUMNS)
        ]
        rows = [[chance.randint(1, 9) * (ROWS - row <= height) for height in heights] for row in range(ROWS)]
        piece = STACK.start(seed).piece
        if not any(rows[row][column] for row, column in piece.cells):
            yield tuple(map(tuple, rows)), piece


def test_spreading_the_search_changes_no_answer():
    for steps, (grid, piece) in enumerate(rugged_positions(100)):
        chances = Chances(grid, piece)
        for _ in range(steps % 7):
            chances.look_further()
        outcomes = [set(first_bonds(grid, each)) for each in landings(grid, piece)]
        alone = [bond for outcome in outcomes if len(outcome) == 1 for bond in outcome]
        shares = {bond: alone.count(bond) / (alone.count(bond) + outcomes.count(set())) for bond in alone}
        assert chances.luck(Habit()) == pytest.approx(shares)


def test_luck_is_the_share_of_landings_that_make_the_pair(launch):
    app = stack_game(launch, (3, 9), "7.....")
    app.key("Left", "Return")
    # Of 22 landings, the 3 ends on the 7 in two, and beside it in three, one of them by falling there.
    assert Tally.read(days(app)[0].rows["p3+7"]).luck == round(1000 * 5 / 22)


def test_a_landing_that_the_player_always_chooses_is_nearly_all_luck():
    grid, piece, habit = well(".7...."), Piece.entering(PAIR, (3, 9)), Habit()
    for _ in range(30):
        habit.add(piece, dropped(grid, piece))
    assert Chances(grid, piece).luck(Habit())["3+7"] < 0.4 and Chances(grid, piece).luck(habit)["3+7"] > 0.9


def test_tallies_survive_a_kill_and_counting_loads_no_qt(launch, data_dir):
    script = """if True:
        import os, pathlib, sys
        from tenwise_qt.core.store.database import DiskDatabase
        from tenwise_qt.core.play.model import Model
        from tenwise_qt.api import Setup
        from tenwise_qt.base.errors import Notices
        from tenwise_qt.core.host import Host

        folder, notices = pathlib.Path(sys.argv[1]), Notices()
        host = Host(folder, DiskDatabase(folder, notices), notices)
        model = Model(host)
        model.start("practice", Setup("tenwise", 1))
        steps = [model.game.play(way, 1) for way in ["left", "down", "right", "up"] * 15]
        made = sum(join.carries for step in steps if step for join in step.events[0].joins)
        print(made, "PySide6" in sys.modules, flush=True)
        os._exit(0)
    """
    data_dir.mkdir()
    output = subprocess.run([sys.executable, "-c", script, data_dir], capture_output=True, check=True).stdout
    tens = made(launch())
    assert tens and output.decode().split() == [str(tens), "False"]


def test_hammering_the_keys_finds_nothing(launch):
    app = launch(mode="tenwise", seed=1)
    app.play_to_the_end()
    assert made(app) > 5 and all(helps.keys() == {"answer"} for helps in counted(app).values())


@pytest.mark.parametrize("kind", game_learners.KINDS)
def test_a_simulated_player_of_sum_stack(kind):
    assert game_learners.failures(kind, "Sum Stack", [2]) == []


def test_the_ways_that_can_be_played_until_they_come_right_say_so(registry):
    assert {way.id for way in registry.declared(Way) if way.rehearsed} >= {"lesson", "puzzles", "second-try"}
