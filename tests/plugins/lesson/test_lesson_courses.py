"""The positions, through the real rules and with no window."""

import random

import pytest

from tenwise_lesson._course import Verdict
from tenwise_lesson._rules import GO_ON, LessonRules
from tenwise_lesson._slide import SlideCourse
from tenwise_lesson._stack import StackCourse
from tenwise_sumstack.rules import landings

COURSES = {"tenwise": SlideCourse(), "sumstack": StackCourse()}


def rules_of(registry, mode):
    return LessonRules(registry.rules(mode, {}).inner, COURSES[mode])


def follow_cues(rules, course, state):
    """The actions that the cues show, and the state in which they leave the position."""
    actions = []
    while course.verdict(state) is Verdict.OPEN:
        actions.append(course.cue(state).action)
        state = rules.apply(state, actions[-1]).state
        assert len(actions) < 12
    return actions, state


def test_tenwise_s_positions_end_as_their_sums_say(registry):
    course, rules = COURSES["tenwise"], rules_of(registry, "tenwise")
    ends = [follow_cues(rules, course, course.opening(number))[1] for number in range(6)]
    numbers = [sorted(number for row in end.board for number in row if number) for end in ends]
    assert numbers == [[5], [10], [5, 7], [5, 10], [30], [2, 10]]
    assert [bool(course.kept_apart(end)) for end in ends] == [False, False, True, True, False, False]


def test_sum_stack_s_cues_take_the_short_way(registry):
    course, rules = COURSES["sumstack"], rules_of(registry, "sumstack")
    played = [follow_cues(rules, course, course.opening(number)) for number in range(6)]
    assert [" ".join(actions) for actions, _ in played] == [
        "drop",
        "right right drop",
        "left drop",
        "turn turn left drop",
        "right drop",
        "right drop",
    ]
    assert [end.score for _, end in played] == [20, 20, 20, 20, 30, 60]


def test_the_position_about_turning_cannot_be_done_without(registry):
    course, rules = COURSES["sumstack"], rules_of(registry, "sumstack")
    opening, verdicts = course.opening(3), set()
    for actions in landings(opening.well, opening.piece).values():
        if not {"turn", "turn-back"} & set(actions):
            state = opening
            for action in actions:
                state = rules.apply(state, action).state
            verdicts.add(course.verdict(state))
    assert verdicts == {Verdict.WRONG}


@pytest.mark.parametrize("mode", COURSES)
def test_whatever_was_pressed_the_cues_lead_on_and_a_miss_is_put_back(registry, mode):
    course, rules, dice = COURSES[mode], rules_of(registry, mode), random.Random(1)
    actions, misses = [action.id for action in registry.mode(mode).actions], 0
    for number in [*range(6)] * 25:
        state = course.opening(number)
        for action in dice.choices(actions, k=dice.randrange(14)):
            state = step.state if (step := rules.apply(state, action)) else state
        _, state = follow_cues(rules, course, state)
        after = rules.apply(state, GO_ON).state
        if course.verdict(state) is Verdict.WRONG:
            misses += 1
            assert after == course.opening(number)
        else:
            assert course.is_done(after) if number == 5 else after == course.opening(number + 1)
    assert misses


def test_a_cue_s_drag_is_as_long_as_the_piece_must_go():
    course = COURSES["sumstack"]
    cues = [course.cue(course.opening(number)) for number in (1, 2, 5)]
    assert [cue.end[1] - cue.start[1] for cue in cues] == [2, -1, 1]
