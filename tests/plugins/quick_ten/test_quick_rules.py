from collections import Counter

import pytest

from tenwise_qt.api import Question, Setup
from tenwise_quick_ten._questions import Questions
from tenwise_quick_ten.rounds import round_rules
from tenwise_quick_ten.rules import Asked, QuickRules, State

RULES = QuickRules(Questions())


def after(state, actions):
    for action in actions:
        state = RULES.apply(state, action).state
    return state


def numbers(state):
    return tuple(asked.question.numbers[0] for asked in state.questions)


def asking(answer, largest, help_="none"):
    return State.opening([Asked("skill", "fact", Question("?", answer), help_, 0.1, largest)] * 6)


def test_a_seed_always_deals_the_same_round():
    assert numbers(RULES.start(1)) == (4, 7, 8, 5, 2, 6, 1, 3, 9, 8, 1, 4, 5, 7, 5, 6, 2, 9, 3, 5)
    assert Counter(numbers(RULES.start(2))) == {shown: 4 if shown == 5 else 2 for shown in range(1, 10)}


@pytest.mark.parametrize(
    ("largest", "actions", "given"),
    [
        (9, ["1"], 1),
        (20, ["3"], 3),
        (20, ["0"], 0),
        (20, ["1", "4"], 14),
        (20, ["2", "check"], 2),
        (20, ["2", "erase", "1", "2"], 12),
        (99, ["5", "check"], 5),
        (100, ["1", "0", "0"], 100),
    ],
)
def test_an_answer_is_checked_once_it_can_get_no_longer(largest, actions, given):
    state = after(asking(7, largest), actions[:-1])
    assert state.answers == () and after(state, actions[-1:]).answers == (given,)


@pytest.mark.parametrize("action", ["10", "", "left", "check", "erase", "peek"])
def test_what_has_nothing_to_act_on_is_refused(action):
    assert RULES.apply(RULES.start(1), action) is None


def test_a_wrong_answer_is_put_right_and_comes_back_after_three_others():
    state = after(State.opening((7, 1, 2, 4, 5)), "4")
    assert (state.revealed, state.wrong_digit, RULES.apply(state, "4")) == (True, 4, None)
    state = after(state, "3986")
    assert RULES.apply(state, "3").events[0][1:] == (3, "again")
    status = RULES.status(after(state, "35"))
    assert (status.score, status.over) == (4, True)


def test_both_digits_of_a_missed_answer_are_copied():
    state = after(asking(14, 20), "91")
    assert state.revealed and RULES.apply(state, "1") is None and not after(state, "4").revealed


def test_a_round_ends_even_if_every_answer_is_wrong():
    state = after(State.opening((7, 8)), "13121312")
    assert RULES.status(state).over and state.score == 0 and RULES.apply(state, "2") is None


def test_help_fades_with_each_right_answer_and_comes_back_after_a_miss_or_a_peek():
    state, helps = asking(7, 9, "picture"), []
    for actions in (["7"], ["7"], ["3", "7"], ["7"], ["peek", "7"]):
        helps.append((state := after(state, actions)).shown.help)
    assert helps == ["glimpse", "none", "glimpse", "none", "glimpse"]


@pytest.mark.parametrize(
    "start",
    [
        None,
        "3",
        [1],
        {"3": 0.5},
        {"questions": []},
        {"questions": [{"question": ["?", 1]}]},
        {"placing": [1]},
    ],
)
def test_a_start_that_holds_no_round_gives_the_seeds_deal(start):
    assert round_rules(RULES, Setup("quick-ten", 1, start=start)).start(1) == RULES.start(1)
