"""The bundled puzzles are true under the classic rules, played here with none of the plugin's code."""

import json
import subprocess
import sys
from functools import cache
from hashlib import sha256
from itertools import pairwise

import pytest

from tenwise_puzzles import _solver
from tenwise_puzzles._bundled import bundled, read_solved
from tenwise_puzzles._command import _json
from tenwise_puzzles._positions import SlidePosition, StackPosition
from tenwise_puzzles._progress import BUNDLED
from tenwise_puzzles._solver import solve
from tenwise_slide.rules import slide
from tenwise_sumstack.rules import CORNER, EMPTY_WELL, PAIR, STRAIGHT, Piece, landings, settle, with_piece

MODES = ["tenwise", "sumstack"]


@cache
def listed(mode):
    return json.loads(_json(bundled(mode)))


def grid(rows):
    return tuple(map(tuple, rows))


def piece(blocks):
    return Piece(tuple((row, column) for row, column, _ in blocks), tuple(digit for *_, digit in blocks))


def test_every_tenwise_solution_leaves_one_number():
    for puzzle in listed("tenwise"):
        board = grid(puzzle["board"])
        for direction in puzzle["solution"]:
            slid = slide(board, direction)
            assert slid.moves
            board = slid.board
        assert sum(number > 0 for row in board for number in row) == 1, puzzle["id"]
        assert puzzle["par"] == len(puzzle["solution"])


def test_every_sum_stack_solution_empties_a_well_that_was_at_rest():
    for puzzle in listed("sumstack"):
        well = grid(puzzle["board"])
        assert not settle(well, [(r, c) for r in range(12) for c in range(6) if well[r][c]]).rounds
        for dealt, landed in zip(map(piece, puzzle["pieces"]), map(piece, puzzle["solution"]), strict=False):
            assert landed.blocks in [each.blocks for each in landings(well, dealt)]
            well = settle(with_piece(well, landed), landed.cells).well
        assert well == EMPTY_WELL, puzzle["id"]
        assert puzzle["par"] == len(puzzle["solution"]) <= len(puzzle["pieces"])


def test_the_last_sum_stack_chapters_rise_to_par_six():
    assert [puzzle["par"] for puzzle in listed("sumstack")[72:]] == [4] * 12 + [5] * 12 + [6] * 12


@pytest.mark.parametrize(
    ("mode", "digest"), [("tenwise", "2b963ac5f0a4b623"), ("sumstack", "8841336f94a29efc")]
)
def test_the_released_puzzles_keep_their_ids_boards_pieces_and_solutions(mode, digest):
    """Stars are kept by id, and a half-done game goes on only if its puzzle is the same."""
    assert sha256(json.dumps(listed(mode)[:72]).encode()).hexdigest().startswith(digest)


def test_every_piece_could_be_dealt_in_the_classic_game():
    for dealt in [piece(blocks) for puzzle in listed("sumstack") for blocks in puzzle["pieces"]]:
        assert dealt in [Piece.entering(shape, dealt.digits) for shape in (PAIR, STRAIGHT, CORNER)]
        assert sum(dealt.digits) != 10 and 10 - dealt.digits[0] not in dealt.digits[1:]


@pytest.mark.parametrize("mode", MODES)
def test_nothing_is_shorter_than_par(mode):
    for puzzle in [puzzle for chapter in bundled(mode) for puzzle in chapter.puzzles]:
        if puzzle.pieces:
            assert solve(StackPosition(puzzle.board, puzzle.pieces[: puzzle.par - 1])) is None
        else:
            assert len(solve(SlidePosition(puzzle.board))) == puzzle.par


@pytest.mark.parametrize("mode", MODES)
def test_no_puzzle_is_another_turned_or_mirrored(mode):
    def views(board):
        for each in [board, *([grid(zip(*board, strict=True))] if mode == "tenwise" else [])]:
            for flipped in [each, *([each[::-1]] if mode == "tenwise" else [])]:
                yield from (flipped, tuple(row[::-1] for row in flipped))

    kinds = {(min(views(grid(each["board"]))), str(each.get("pieces", [])[:1])) for each in listed(mode)}
    assert len(kinds) == len({each["id"] for each in listed(mode)}) == BUNDLED[mode]


@pytest.mark.parametrize("mode", MODES)
def test_par_rises_from_chapter_to_chapter(mode):
    totals = [sum(puzzle.par for puzzle in chapter.puzzles) for chapter in bundled(mode)]
    assert all(earlier <= later for earlier, later in pairwise(totals)) and totals[-1] >= 3 * totals[0]


def test_bundled_puzzles_open_with_no_search(monkeypatch):
    monkeypatch.setattr(_solver, "search", None)
    read_solved.cache_clear()
    assert all(puzzle.solution for mode in MODES for chapter in bundled(mode) for puzzle in chapter.puzzles)


def test_the_command_lists_them_all(tmp_path):
    command = [sys.executable, "-m", "tenwise_qt", "--data-dir", str(tmp_path), "puzzles", "--json"]
    puzzles = json.loads(subprocess.check_output(command))
    assert [each["solution"] for each in puzzles] == [
        each["solution"] for mode in MODES for each in listed(mode)
    ]
    assert {key: puzzles[0][key] for key in ("id", "mode", "board", "par", "solution")} == {
        "id": "tenwise-01",
        "mode": "tenwise",
        "board": [[0] * 5, [0] * 5, [0, 7, 0, 3, 0], [0] * 5, [0] * 5],
        "par": 1,
        "solution": ["left"],
    }
