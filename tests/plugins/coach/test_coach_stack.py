import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from positions import STACK, after, well
from tenwise_coach._coaches import coach_for
from tenwise_coach._stack.features import entries
from tenwise_coach._stack.wells import as_array, land, pack, square_of
from tenwise_coach._weights import CERTAIN, outlooks
from tenwise_qt.api import Dice
from tenwise_sumstack.rules import COLUMNS, ROWS, Piece, State, landings, settle, with_piece
from tenwise_sumstack.spawn import MixedPieces

COACH = coach_for("sumstack")

digits = st.sampled_from([1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9])
wells = st.lists(st.lists(digits, max_size=ROWS - 2), min_size=COLUMNS, max_size=COLUMNS).map(
    lambda columns: tuple(zip(*[[0] * (ROWS - len(column)) + column for column in columns], strict=True))
)
pieces = st.integers(0, 10_000).map(lambda seed: MixedPieces().deal(Dice(seed), 0))


def pair(first, second):
    return Piece.entering(((0, 0), (0, 1)), (first, second))


def settled(grid, piece):
    return settle(with_piece(grid, piece), piece.cells)


def sums(grid, piece):
    steps = settled(grid, piece).steps
    return [sorted(step.before[r][c] for r, c in group) for step in steps for group in step.groups]


def claims(text, verb):
    return [list(map(int, found.split(" + "))) for found in re.findall(rf"{verb} (\d(?: \+ \d)+)", text)]


@given(wells, pieces)
def test_the_fast_landing_equals_the_real_rules(grid, piece):
    for landed in landings(grid, piece):
        fast = land(pack(grid), [square_of(cell) for cell in landed.cells], landed.digits)
        assert fast == pack(settled(grid, landed).well)


def test_a_landing_is_worth_the_best_landing_of_the_next_piece():
    state = State(well("9.....", "87..9.", "96.898"), pair(1, 4), MixedPieces().deal(Dice(3), 0))
    options = COACH.options(state, deep=True)
    assert {option.move for option in options} == set(landings(state.well, state.piece))
    for option in options:
        grid = settled(state.well, option.move).well
        replies = [pack(settled(grid, reply).well) for reply in landings(grid, state.next)]
        assert option.outlook == outlooks("sumstack", entries(as_array(replies))).max() / CERTAIN


def test_a_deep_hint_costs_nothing_in_a_quick_review(careless, decisions):
    for decision in decisions(careless("sumstack", 3))[-12:]:
        hint = COACH.options(decision.state, deep=True)[0]
        assert COACH.judge(decision.state, hint.move).made.cost == 0


def test_a_piece_is_never_sent_past_a_full_column():
    state = State(well(*["....9."] * (ROWS - 1), "....91"), pair(9, 9), pair(8, 8))
    assert all(column < 4 for option in COACH.options(state, deep=True) for _, column in option.move.cells)
    with pytest.raises(ValueError, match="not a legal move"):
        COACH.judge(state, Piece(((9, 5), (10, 5)), (9, 9)))


def test_advice_starts_from_where_the_piece_is_now():
    state = after(STACK, STACK.start(1), "turn", "left", "fall", "fall")
    best = COACH.options(state)[0]
    assert after(STACK, state, *best.actions).well == settled(state.well, best.move).well


def test_blocking_the_entry_has_no_outlook_and_says_so():
    state = State(well(*["..9..."] * (ROWS - 1)), pair(8, 8), pair(7, 7))
    verdict = COACH.judge(state, state.piece)
    assert verdict.made.outlook == 0 < verdict.best.outlook
    assert (
        COACH.drawback(state, state.piece, verdict.best.move).text == "The next piece has no room to enter."
    )


def test_reasons_read_as_a_player_would_say_them():
    state = State(well("7....."), pair(3, 9), pair(1, 5))
    beside, away = Piece(((11, 1), (11, 2)), (3, 9)), Piece(((11, 4), (11, 5)), (3, 9))
    assert COACH.reason(state, beside).text == "This clears 3 + 7. The next piece can then clear 1 + 9."
    assert COACH.drawback(state, away, beside).text == "It misses 3 + 7."
    state = State(well("7....7"), pair(7, 7), pair(7, 7))
    upright, flat = Piece(((10, 2), (11, 2)), (7, 7)), Piece(((11, 2), (11, 3)), (7, 7))
    assert COACH.drawback(state, upright, flat).text == "The stack ends up a row higher."


def test_reasons_and_drawbacks_are_true_of_the_position(careless, decisions):
    checked = 0
    for decision in decisions(careless("sumstack", 1)):
        state, made = decision.state, decision.move
        best = COACH.judge(state, made).best.move
        text, grid = COACH.reason(state, best).text, settled(state.well, best).well
        assert claims(text, "clears") == sums(state.well, best)[:1]
        for claim in claims(text, "then clear"):
            assert any(claim in sums(grid, reply) for reply in landings(grid, state.next))
        for steps in re.findall(r"chain of (\d+)", text):
            assert int(steps) == len(settled(state.well, best).steps)
        text = COACH.drawback(state, made, best).text
        for claim in claims(text, "misses"):
            assert claim in sums(state.well, best)
            assert claim not in sums(state.well, made)
            checked += 1
        assert all(claim in sums(state.well, made) for claim in claims(text, "is spent on"))
    assert checked
