from collections import Counter
from itertools import pairwise

import pytest
from tenwise_quick_ten._needs import sound_needs

from tenwise_qt.api import Dice
from tenwise_quick_ten._questions import Questions
from tenwise_quick_ten.rules import Answered, QuickRules, State

RULES = QuickRules(Questions())


def after(state, digits):
    for digit in digits:
        state = RULES.apply(state, digit).state
    return state


def pairs(needs, seed):
    return [min(shown, 10 - shown) for shown in Questions(needs).deal(Dice(seed), 0)]


def test_a_seed_always_deals_the_same_round():
    assert RULES.start(1).questions == (4, 7, 8, 5, 2, 6, 1, 3, 9, 8, 1, 4, 5, 7, 5, 6, 2, 9, 3, 5)


def test_a_round_asks_each_pair_four_times_from_both_sides():
    assert Counter(RULES.start(2).questions) == {shown: 4 if shown == 5 else 2 for shown in range(1, 10)}


@pytest.mark.parametrize("weak", range(1, 6))
def test_a_weak_pair_comes_most_often_but_never_twice_running(weak):
    for seed in range(20):
        asked = pairs({weak: 1}, seed)
        assert sorted(Counter(asked).values()) == [3, 3, 3, 3, 8] and asked.count(weak) == 8
        assert all(one != other for one, other in pairwise(asked)) and 5 not in asked[:3]


@pytest.mark.parametrize("data", [None, "3", [1], {"6": 1}, {"3": "1"}, {"3": -1}, {"3": float("nan")}])
def test_what_is_not_a_need_is_passed_over(data):
    assert sound_needs(data) == {}


def test_a_wrong_answer_shows_the_right_one_and_comes_back_after_three_others():
    step = RULES.apply(State.opening((7, 1, 2, 4, 5)), "4")
    assert step.events == (Answered(7, 4, "first"),) and (step.state.shown, step.state.revealed) == (7, True)
    assert RULES.apply(step.state, "4") is None
    state = after(step.state, "3986")
    assert RULES.apply(state, "3").events == (Answered(7, 3, "again"),)
    status = RULES.status(after(state, "35"))
    assert (status.score, status.over) == (4, True)


def test_a_round_ends_even_if_every_answer_is_wrong():
    state = after(State.opening((7, 8)), "13121312")
    assert RULES.status(state).over and state.score == 0 and RULES.apply(state, "2") is None


@pytest.mark.parametrize("action", ["0", "10", "", "12", "left"])
def test_only_a_digit_is_an_answer(action):
    assert RULES.apply(RULES.start(1), action) is None
