"""What is counted, from real keys in the real window."""

import random
import subprocess
import sys

import pytest

from positions import STACK, board, well
from tenwise_progress._chances import Chances, bonds_in
from tenwise_progress._fluency import Report
from tenwise_progress._tallies import Tally
from tenwise_slide.rules import State
from tenwise_sumstack.rules import COLUMNS, ROWS, Piece, landings, settle, with_piece

PAIR = ((0, 0), (0, 1))


def counted(app):
    report = Report(app.games.player_for("progress"))
    return {bond: standing.ever for bond, standing in report.bonds.items() if any(standing.ever)}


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


def test_tenwise_counts_pairs_at_any_place_with_the_time_before_them(launch):
    app = slide_game(launch, "7 3 . . .", "400 600 . . .", "20 30 . . .", "3000 7000 . . .")
    app.wait(4)
    app.key("Left")
    assert counted(app) == {"3+7": Tally(2, 2, 8, 1), "4+6": Tally(1, 1, 4, 0.5)}


def test_passing_up_a_join_is_no_miss(launch):
    app = slide_game(launch, "7 3 . . .")
    app.key("Down")
    assert (app.game.session.moves, counted(app)) == (1, {})


def test_an_undone_move_counts_once_even_after_a_restart(launch):
    app = slide_game(launch, "5 5 . . .")
    app.key("Left", "Ctrl+Z", "Left", "Ctrl+Z")
    app = launch()
    app.key("Left")
    assert (app.state.score, counted(app)["5+5"].made) == (10, 1)


def test_idling_is_not_thinking(launch):
    app = slide_game(launch, "1 9 . . .")
    app.wait(31)
    app.key("Left")
    assert counted(app) == {"1+9": Tally(made=1)}


def test_time_on_the_page_is_not_thinking(launch):
    app = slide_game(launch, "1 9 . . .")
    app.wait(1)
    app.menu("View", "Progress")
    app.wait(20)
    app.key("Escape")
    app.wait(0.5)
    app.key("Left")
    assert counted(app)["1+9"].seconds == 1.5


def test_lit_pairs_count_as_made_but_not_as_found(launch):
    app = slide_game(launch, "2 8 . . .", practice=["lit-pairs"])
    app.key("Left")
    assert counted(app) == {"2+8": Tally(made=1)}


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
    assert counted(app) == {"3+7": Tally(1, 1, 8, 0.5, taken=1)}


def test_waiting_for_gravity_after_the_last_press_is_not_thinking(launch):
    app = stack_game(launch, (3, 9), "7.....", practice=None)
    app.wait(2)
    app.key("Left")
    app.wait(8)
    assert counted(app) == {"3+7": Tally(1, 1, 2, 1, taken=1)}


@pytest.mark.parametrize(("row", "bond"), [("52....", "three"), ("214...", "more")])
def test_longer_sums(launch, row, bond):
    app = stack_game(launch, (3, 6), row)
    app.key(*["Right"] * (bond == "more"), "Return")
    assert counted(app) == {bond: Tally(1, 1, 0, 1, taken=1)}


def test_later_steps_of_a_chain_are_made_but_not_found(launch):
    app = stack_game(launch, (3, 9), ".2....", "87....")
    app.key("Return")
    assert counted(app) == {"3+7": Tally(1, 1, 0, 1, taken=1), "2+8": Tally(made=1)}


def test_each_bond_within_reach_is_missed_once(launch):
    app = stack_game(launch, (3, 9), "7....1")
    app.key("Return")
    assert counted(app) == {"1+9": Tally(missed=1), "3+7": Tally(missed=1)}


def test_making_one_ten_misses_no_other(launch):
    app = stack_game(launch, (3, 9), "7....1")
    app.key("Left", "Return")
    assert list(counted(app)) == ["3+7"]


def test_reach_is_judged_from_where_the_piece_entered(launch):
    app = stack_game(launch, (3, 9), *[".8...."] * 7, "78....")
    app.key(*["Down"] * 8, "Return")  # by now the wall is in the way
    assert counted(app) == {"3+7": Tally(missed=1)}


def test_a_ten_behind_a_wall_is_no_miss(launch):
    app = stack_game(launch, (3, 9), *[".8...."] * 11, "78....")
    app.key("Return")
    assert (app.game.session.moves, counted(app)) == (1, {})


@pytest.mark.parametrize("excuse", ["lit", "idle", "untouched", "steered by an overlay", "resumed"])
def test_only_a_player_alone_at_the_board_can_miss(launch, excuse):
    practice = {"lit": ["lit-preview"], "untouched": None, "resumed": None}.get(excuse, ["own-pace"])
    app = stack_game(launch, (3, 9), "7.....", practice=practice)
    if excuse == "steered by an overlay":
        app.page.pane.controller.play("right", automatic=True)
    if excuse == "resumed":
        app.set_state(app.state._replace(piece=Piece(((5, 2), (5, 3)), (3, 9))))
    app.wait({"idle": 31, "untouched": 10}.get(excuse, 0))
    if excuse != "untouched":
        app.key("Return")
    assert (app.game.session.moves, counted(app)) == (1, {})


def test_a_game_left_running_stops_counting(launch):
    app = launch(mode="sumstack", seed=1, practice=["endless-well"])
    app.key("Space")
    app.wait(30)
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
    assert counted(app) == {"1+9": Tally(1, 1, 2, 1, taken=1)}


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
        chains = [settle(with_piece(grid, each), each.cells).steps for each in landings(grid, piece)]
        assert set(chances.bonds()) == {bond for chain in chains if chain for bond in bonds_in(chain[0])}


def test_tallies_survive_a_kill_and_counting_loads_no_qt(launch, data_dir):
    script = """if True:
        import os, pathlib, sys
        from tenwise_qt.core.store.database import DiskDatabase
        from tenwise_qt.core.play.player_games import PlayerGames
        from tenwise_qt.core.errors import Notices
        from tenwise_qt.core.host import Host

        folder, notices = pathlib.Path(sys.argv[1]), Notices()
        host = Host(folder, DiskDatabase(folder, notices), notices)
        model = PlayerGames(host, host.last_player())
        model.start_practice("tenwise", {}, 1)
        steps = [game_of(model, "tenwise").play(way, 1) for way in ["left", "down", "right", "up"] * 15]
        made = sum(join.carries for step in steps if step for join in step.events[0].joins)
        print(made, "PySide6" in sys.modules, flush=True)
        os._exit(0)
    """
    data_dir.mkdir()
    output = subprocess.run([sys.executable, "-c", script, data_dir], capture_output=True, check=True).stdout
    made = sum(tally.made for tally in counted(launch()).values())
    assert made and output.decode().split() == [str(made), "False"]


def test_hammering_the_keys_finds_nothing(launch):
    app = launch(mode="tenwise", seed=1)
    app.play_to_the_end()
    tallies = counted(app).values()
    assert sum(tally.made for tally in tallies) > 5 and not any(tally.found for tally in tallies)
