from itertools import combinations, combinations_with_replacement

import pytest

from tenwise_puzzles import _solver
from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._positions import SlidePosition, StackPosition, places, start_of
from tenwise_puzzles._puzzle import Puzzle, blocks_of
from tenwise_puzzles._solver import TooHard, solve
from tenwise_puzzles._tens import could_become_one, splits_into_tens
from tenwise_qt.api import Dice
from tenwise_slide.rules import slide
from tenwise_sumstack.rules import EMPTY_WELL, landings, settle, with_piece
from tenwise_sumstack.spawn import MixedPieces


def joins_into_one(numbers):
    """By trying every pair, under the real rules."""
    for first, second in combinations(range(len(numbers)), 2):
        if joins := slide(((numbers[first], numbers[second]),), "left").joins:
            rest = [number for index, number in enumerate(numbers) if index not in (first, second)]
            if joins_into_one([*rest, joins[0].total]):
                return True
    return len(numbers) == 1


def test_the_arithmetic_agrees_with_trying_every_join():
    for numbers in combinations_with_replacement([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 40, 80, 90, 900], 4):
        assert could_become_one(numbers) == joins_into_one(numbers), numbers


@pytest.mark.parametrize(
    ("digits", "splits"),
    [((1, 2, 3, 3, 4, 7), True), ((2, 2, 3, 3, 4, 6), True), ((6, 7, 7), False), ((3, 3, 3, 3, 8), False)],
)
def test_digits_split_into_tens(digits, splits):
    assert splits_into_tens(digits) == splits


def test_the_short_cuts_give_what_the_rules_give_in_wells_of_every_height():
    dice, well, heights = Dice(1), EMPTY_WELL, set()
    for turn in range(200):
        piece = MixedPieces().deal(dice, turn)
        if any(well[row][column] for row, column in piece.cells):
            assert places(well, piece) == []
            well = EMPTY_WELL
        heights.add(sum(map(any, well)))
        real = {frozenset(blocks_of(each)): each for each in landings(well, piece)}
        wells = {blocks: settle(with_piece(well, each), each.cells).well for blocks, each in real.items()}
        assert {frozenset(move): after.well for move, after in StackPosition(well, (piece,)).moves()} == wells
        well = dice.choice(list(wells.values()))
    assert heights >= set(range(2, 12))


def test_a_board_whose_sums_work_may_still_have_no_solution():
    position = SlidePosition(((3, 90, 7, 0, 0), *((0,) * 5,) * 4))
    assert not position.hopeless and solve(position) is None


def test_a_search_stops_at_its_limit():
    with pytest.raises(TooHard):
        solve(start_of(bundled("tenwise")[-1].puzzles[-1]), tries=50)


def test_a_narrow_searchs_answer_gives_way_to_a_shorter_one(monkeypatch):
    monkeypatch.setattr(_solver, "_WIDTH", 1)
    puzzles = [each for each in bundled("sumstack")[4].puzzles if len(each.pieces) == 4]
    assert any(len(_solver.search(start_of(each), width=1) or ()) > each.par for each in puzzles)
    assert all(len(solve(start_of(each))) == each.par for each in puzzles)


def test_spare_pieces_give_a_second_way_to_win_for_fewer_stars():
    for puzzle in bundled("sumstack")[0].puzzles:
        longer = (solve(after) for _, after in start_of(puzzle).moves() if not after.solved)
        assert puzzle.stars(1 + len(next(filter(None, longer))), hints=0, helped=False) == 2


@pytest.mark.parametrize(
    ("moves", "hints", "stars"), [(3, 0, 3), (4, 0, 2), (5, 0, 2), (6, 0, 1), (3, 1, 2), (4, 1, 1), (9, 3, 1)]
)
def test_stars(moves, hints, stars):
    assert Puzzle((), solution=("up",) * 3).stars(moves, hints, helped=False) == stars
    assert Puzzle((), solution=("up",) * 3).stars(moves, hints, helped=True) == min(stars, 2)
