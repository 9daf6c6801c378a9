from itertools import pairwise

import pytest

from positions import STACK, well
from tenwise_race import _levels
from tenwise_race._goal import TARGETS, handicap_targets
from tenwise_sumstack.rules import PAIR, Piece


def test_each_level_is_quicker_and_more_careful_than_the_one_below():
    for lower, higher in pairwise(_levels.LEVELS.values()):
        assert all(a > b for a, b in zip(lower[:4], higher[:4], strict=True))


def test_the_lowest_level_slips_but_the_same_way_each_time():
    state = STACK.start(3)._replace(well=well("700000"), piece=Piece.entering(PAIR, (3, 9)))
    choices = [_levels.choose("sumstack", 1, state, seed, 0) for seed in range(20)]
    assert choices == [_levels.choose("sumstack", 1, state, seed, 0) for seed in range(20)]
    assert len(set(choices)) > 3


def test_a_piece_that_has_fallen_past_its_place_is_dropped():
    state = STACK.start(3)._replace(well=well(*["090000"] * 6), piece=Piece.entering(PAIR, (3, 4)))
    behind_the_wall = Piece(((10, 0), (11, 0)), (3, 4))
    assert _levels.next_action("sumstack", state, behind_the_wall) != "drop"
    low = state._replace(piece=Piece(((10, 3), (10, 4)), (3, 4)))
    assert _levels.next_action("sumstack", low, behind_the_wall) == "drop"


@pytest.mark.parametrize("mode", TARGETS)
def test_handicaps_are_distinct_lower_targets(mode):
    for target in TARGETS[mode]:
        lower = [target, *handicap_targets(mode, target), 0]
        assert len(lower) >= 6 and all(a > b for a, b in pairwise(lower))
