import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from positions import STACK, after, fixture, well
from tenwise_qt.api import Dice, Timer
from tenwise_sumstack._groups import choose_groups
from tenwise_sumstack._piece import CORNER, PAIR, STRAIGHT, steer
from tenwise_sumstack.rules import EMPTY_WELL, Piece, StackRules, State, landings, settle
from tenwise_sumstack.spawn import MixedPieces

STEERING = ["left", "right", "turn", "turn-back", "down"]
SMALL_DIGITS = StackRules(MixedPieces([1, 1, 1] + [1e-9] * 6))


def holding(cells, digits=(1, 2), stack=EMPTY_WELL, **fields):
    return State(stack, Piece(tuple(cells), tuple(digits)), Piece.entering(PAIR, (8, 9)), **fields)


def brute_force_tens(stack):
    level = {frozenset([(r, c)]) for r, row in enumerate(stack) for c, digit in enumerate(row) if digit}
    blocks = set().union(*level)
    tens = set()
    while level:
        totals = {cells: sum(stack[r][c] for r, c in cells) for cells in level}
        tens |= {cells for cells, total in totals.items() if total == 10}
        level = {
            cells | {near}
            for cells, total in totals.items()
            if total < 10
            for r, c in cells
            for near in {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & blocks - cells
        }
    return tens


def random_states(rules, seed, length=400):
    chance, state = random.Random(seed), rules.start(seed)
    for _ in range(length):
        step = rules.apply(state, chance.choice([*STEERING * 2, "drop"]) if state.piece else "enter")
        state = step.state if step else state
        yield state


@pytest.mark.parametrize("case", fixture("settle_cases.json"), ids=lambda case: case["name"])
def test_worked_cases(case):
    result = settle(well(*case["bottom_rows"]), [tuple(cell) for cell in case["landed"]])
    assert [[sorted(map(list, group)) for group in step.groups] for step in result.steps] == case["steps"]
    assert (result.well, result.points) == (well(*case["bottom_rows_after"]), case["points"])


@given(
    st.lists(st.text("..11222334456789", min_size=6, max_size=6), min_size=3, max_size=3),
    st.sets(st.tuples(st.integers(9, 11), st.integers(0, 5)), min_size=1, max_size=5),
)
def test_the_group_search_equals_a_brute_force_one(rows, fresh):
    stack = well(*rows)
    listed = [sorted((-r, c) for r, c in cells) for cells in brute_force_tens(stack) if cells & fresh]
    expected = []
    for cells in sorted(listed, key=lambda cells: (-len(cells), cells)):
        if not any(set(cells) & set(taken) for taken in expected):
            expected.append(cells)
    assert [[(-r, c) for r, c in group] for group in choose_groups(stack, fresh, 10)] == expected


@settings(max_examples=20)
@given(st.sampled_from([STACK, SMALL_DIGITS]), st.integers(0, 9999))
def test_a_well_at_rest_has_no_gap_and_no_ten(rules, seed):
    for stack in {state.well for state in random_states(rules, seed)}:
        assert not any(stack[r][c] and not stack[r + 1][c] for r in range(11) for c in range(6))
        assert not brute_force_tens(stack)


@settings(max_examples=20)
@given(st.integers(0, 9999))
def test_no_action_puts_a_block_in_a_wall_or_the_stack(seed):
    for state in random_states(STACK, seed):
        for row, column in state.piece.cells if state.piece else ():
            assert 0 <= row < 12 and 0 <= column < 6 and not state.well[row][column]


@given(st.lists(st.integers(0, 12) | st.integers(9, 12), min_size=6, max_size=6), st.integers(0, 999))
def test_landings_are_all_that_steering_can_reach(heights, seed):
    state = STACK.start(seed)
    for row, column in state.piece.cells:
        heights[column] = min(heights[column], 11 - row)
    state = state._replace(
        well=tuple(tuple(9 * (12 - row <= height) for height in heights) for row in range(12))
    )
    reached, todo = {state.piece}, [state.piece]
    for piece in todo:
        moved = {steer(state.well, piece, action) for action in STEERING} - {None} - reached
        reached |= moved
        todo.extend(moved)
    found = landings(state.well, state.piece)
    assert {piece.cells for piece in found} == {
        piece.cells for piece in reached if not steer(state.well, piece, "down")
    }
    for piece, path in found.items():
        assert STACK.apply(after(STACK, state, *path[:-1]), path[-1]).events[0].piece == piece


def test_pieces_enter_at_their_places_in_the_stated_mix_and_never_make_ten():
    pieces = [MixedPieces().deal(Dice(seed), 0) for seed in range(4000)]
    shares = {cells: count / 4000 for cells, count in Counter(piece.cells for piece in pieces).items()}
    assert shares == pytest.approx(
        {((0, 2), (0, 3)): 0.5, ((0, 2), (0, 1), (0, 3)): 0.25, ((0, 2), (0, 3), (1, 2)): 0.25}, abs=0.025
    )
    for piece in set(pieces):
        rows = [[piece.blocks.get((r, c), 0) for c in range(6)] for r in range(2)]
        assert not brute_force_tens(rows)


def test_digits_travel_with_their_blocks_in_a_turn():
    state = holding([(5, 2), (5, 3), (6, 2)], (1, 2, 3))
    assert after(STACK, state, "turn").piece.blocks == {(5, 2): 1, (6, 2): 2, (5, 1): 3}
    assert after(STACK, state, "turn", "turn-back") == state


@pytest.mark.parametrize(
    ("cells", "turned"),
    [
        ([(5, 5), (4, 5)], ((5, 4), (5, 5))),
        ([(5, 0), (6, 0)], ((5, 1), (5, 0))),
        ([(0, 2), (0, 1)], ((1, 2), (0, 2))),
        ([(11, 2), (11, 3)], ((10, 2), (11, 2))),
    ],
    ids=["left", "right", "down", "up"],
)
def test_a_blocked_turn_is_kicked(cells, turned):
    assert after(STACK, holding(cells), "turn").piece.cells == turned


def test_a_piece_is_lifted_once_at_most():
    flat_again = after(STACK, holding([(11, 2), (11, 3)]), "turn", "turn-back", "fall")
    assert STACK.apply(flat_again, "turn") is None


def test_only_descending_restarts_the_row_time():
    state = holding([(5, 2), (5, 3)])
    assert [STACK.apply(state, action).keeps_timer for action in STEERING] == [True] * 4 + [False]


def test_a_resting_piece_lands_on_its_timer_or_a_new_down_but_not_a_held_one():
    resting = holding([(11, 2), (11, 3)], lowering=True)
    assert STACK.apply(resting, "lower") is None
    assert STACK.apply(resting, "down").is_move and STACK.apply(resting, "fall").is_move


def test_a_down_held_since_the_last_piece_does_not_lower_the_next():
    state = after(STACK, STACK.start(1), "down", "lower", "drop", "enter")
    assert STACK.apply(state, "lower") is None


def test_the_wait_grows_with_the_chain_and_ignores_presses():
    state = after(STACK, holding([(0, 0), (1, 0)], (6, 3), well("74....")), "drop")
    assert (state.score, state.groups, STACK.timer(state)) == (60, 2, Timer(1.0, "enter"))
    assert not any(STACK.apply(state, action) for action in [*STEERING, "drop", "fall"])


@pytest.mark.parametrize(
    ("groups", "level", "seconds"), [(7, 1, 0.8), (8, 2, 0.68), (88, 12, 0.1339), (96, 13, 0.12)]
)
def test_levels_set_the_row_time(groups, level, seconds):
    state = holding([(0, 2), (0, 3)], groups=groups)
    assert (state.level, STACK.timer(state).seconds) == (level, pytest.approx(seconds, abs=1e-4))


@pytest.mark.parametrize(("shape", "over"), [(PAIR, False), (STRAIGHT, False), (CORNER, True)])
def test_no_room_to_enter_ends_the_game(shape, over):
    state = State(well(*["..9..."] * 11), None, Piece.entering(shape, (8,) * len(shape)))
    assert STACK.status(after(STACK, state, "enter")).over == over


def test_a_single_block_is_never_turned_on_its_way_to_a_landing():
    routes = landings(EMPTY_WELL, Piece.entering(((0, 0),), (7,))).values()
    assert sorted(map(len, routes)) == [1, 2, 2, 3, 3, 4]


def test_a_chain_can_be_followed_for_only_its_first_step():
    stack = well("4.....", "37....", "6.....")
    whole, first = settle(stack, [(10, 0)]), settle(stack, [(10, 0)], most_steps=1)
    assert (len(whole.steps), first.steps) == (2, whole.steps[:1])
