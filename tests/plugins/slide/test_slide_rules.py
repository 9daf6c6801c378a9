from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from positions import SLIDE, board, fixture
from tenwise_qt.api import Dice
from tenwise_slide.rules import DIRECTIONS, State, slide
from tenwise_slide.spawn import RisingOdds, big_digit_odds

numbers = st.sampled_from([0] * 6 + [digit * place for digit in range(1, 10) for place in (1, 1, 10, 100)])
boards = st.tuples(*[st.tuples(*[numbers] * 5)] * 5)


def facing(line, direction):
    """A board whose first line reads as `line` from the side slid toward."""
    rows = (tuple(line if direction in ("left", "up") else line[::-1]), *[(0,) * 5] * 4)
    return rows if direction in ("left", "right") else tuple(zip(*rows, strict=True))


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("case", fixture("slide_cases.json"), ids=lambda case: case["name"])
def test_worked_cases(case, direction):
    result = slide(facing(case["line"], direction), direction)
    assert (result.board, result.points) == (facing(case["slid_left"], direction), case["points"])


@given(boards, st.sampled_from(DIRECTIONS))
def test_a_slide_keeps_the_total_and_the_form_of_numbers(before, direction):
    result = slide(before, direction)
    assert sum(map(sum, result.board)) == sum(map(sum, before))
    assert all(len(str(number).rstrip("0")) <= 1 for row in result.board for number in row)
    assert bool(result.moves) == (result.board != before)


@given(st.tuples(*[st.tuples(*[st.sampled_from([6, 7, 8, 9, 60, 90, 700, 4])] * 5)] * 5))
def test_the_game_is_over_exactly_when_no_move_changes_the_board(full):
    state = State(full, 1)
    assert SLIDE.status(state).over == all(SLIDE.apply(state, way) is None for way in DIRECTIONS)


def test_an_unknown_direction_is_named():
    with pytest.raises(ValueError, match="'sideways'"):
        slide(board(), "sideways")


@given(st.integers(0, 2**32 - 1))
def test_the_opening_is_three_small_numbers(seed):
    state = SLIDE.start(seed)
    dealt = [number for row in state.board for number in row if number]
    assert len(dealt) == 3
    assert max(*dealt, state.next) <= 5


def test_next_goes_to_an_empty_square_and_the_join_scores():
    step = SLIDE.apply(State(board("3 . 7 . ."), next=4), "left")
    row, column = step.events[1].cell
    assert (step.state.board[0][0], step.state.board[row][column]) == (10, 4)
    assert (step.state.score, step.state.moves) == (10, 1)


def test_a_move_that_changes_nothing_does_not_count():
    assert SLIDE.apply(State(board("7 5 . . ."), 1), "left") is None


def test_a_seed_deals_the_same_numbers_however_it_is_played():
    def dealt(order):
        state, seen = SLIDE.start(5), []
        for _ in range(40):
            seen.append(state.next)
            state = next(step for way in order if (step := SLIDE.apply(state, way))).state
        return seen

    assert dealt(DIRECTIONS) == dealt(DIRECTIONS[::-1])


def test_the_odds_follow_the_curve():
    assert [big_digit_odds(move) for move in (1, 400, 4400, 16400, 99999)] == [0, 0, 0.25, 1, 1]
    counts = Counter(RisingOdds().deal(Dice(seed), 4400) for seed in range(8000))
    assert [counts[digit] / 8000 for digit in range(1, 10)] == pytest.approx(
        [0.15] * 5 + [0.0625] * 4, abs=0.012
    )
