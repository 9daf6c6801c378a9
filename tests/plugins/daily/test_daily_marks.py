"""How the daily marks moves, and what the marks earn."""

import pytest

from tenwise_coach.advice import Option
from tenwise_daily._goals import costliest, stars_for, stars_in_reach, strip
from tenwise_daily._marks import Mark, MarkSheet, after_actions, choices, judge, letters
from tenwise_slide.rules import SlideRules, State
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import StackRules
from tenwise_sumstack.spawn import MixedPieces

SLIDE, STACK = SlideRules(RisingOdds()), StackRules(MixedPieces())


@pytest.mark.parametrize(
    ("pair", "move", "cost", "kind"),
    [
        ((3, 7), "left", 0.004, "b"),
        ((3, 7), "up", 0.004, "b"),
        ((3, 7), "left", 0.005, "f"),
        ((3, 7), "up", 0.005, "m"),
        ((5, 7), "up", 0.005, "f"),
    ],
)
def test_a_miss_is_a_worse_move_that_scores_nothing_when_it_could_have(pair, move, cost, kind):
    empty = (0,) * 5
    state = State((empty, empty, (0, *pair, 0, 0), empty, empty), next=1)
    moves = [Option(way, (way,), 0.5, cost if way == move else 0) for way in ("up", "down", "left", "right")]
    assert judge(SLIDE, state, moves, SLIDE.apply(state, move).state) == (kind, cost)


def test_a_piece_is_judged_by_where_it_lands_however_it_got_there():
    state, actions = STACK.start(7), []
    for _ in range(3):
        *steering, _drop = choices("sumstack", state)[0].actions
        for action in ("fall", "left", "right", *steering):
            state, actions = after_actions(STACK, state, [action]), [*actions, action]
        while state.piece:
            state, actions = after_actions(STACK, state, ["fall"]), [*actions, "fall"]
        state, actions = after_actions(STACK, state, ["enter"]), [*actions, "enter"]
    sheet = MarkSheet("sumstack", STACK, 7)
    assert sheet.mark(actions[:2]) == []
    assert letters(sheet.mark(actions)) == "bbb"


@pytest.mark.parametrize(
    ("best", "fair", "misses", "stars"),
    [
        (0, 118, 2, 1),
        (0, 117, 2, 0),
        (114, 33, 3, 0),
        (114, 36, 0, 1),
        (115, 0, 35, 2),
        (139, 11, 0, 2),
        (140, 0, 10, 3),
    ],
)
def test_the_highest_goal_met_gives_the_stars(best, fair, misses, stars):
    assert stars_for("tenwise", "b" * best + "f" * fair + "m" * misses) == stars


def test_a_goal_is_out_of_reach_once_perfect_play_cannot_meet_it():
    assert stars_in_reach("tenwise", "mm" + "f" * 8) == [True, True, True]
    assert stars_in_reach("tenwise", "mmm" + "f" * 8) == [False, True, False]


def marks_of(*moves, length=150):
    padded = [*moves, *[("b", 0)] * (length - len(moves))]
    return [Mark(kind, cost, number) for number, (kind, cost) in enumerate(padded, 1)]


def test_the_costliest_move_is_a_miss_only_if_misses_cost_the_star():
    moves = [("f", 0.3), ("m", 0.2), ("m", 0.1), ("m", 0.1)]
    assert costliest("tenwise", marks_of(*moves), 0).number == 2
    assert costliest("tenwise", marks_of(*moves[:3]), 0).number == 1
    assert costliest("tenwise", marks_of(*moves), 2).number == 1


def test_the_costliest_move_is_not_one_made_after_the_star_was_lost():
    assert costliest("tenwise", marks_of(("m", 0.1), ("m", 0.2), ("m", 0.1), ("m", 0.9)), 0).number == 2
    lost = marks_of(("f", 0.1), ("b", 0), ("f", 0.5), ("b", 0), ("f", 0.9), length=5)
    assert costliest("tenwise", lost, 0).number == 1
    assert costliest("tenwise", marks_of(*[("b", 0)] * 149, ("f", 0.1)), 2).number == 150


def test_the_strip_has_a_square_for_each_tenth_of_the_game():
    assert strip("sumstack", "bbbb" + "bbbm" + "bbff" + "bbfm" + "f") == "🟩🟩🟨🟥🟨" + "⬜" * 5
