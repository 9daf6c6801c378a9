import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from positions import board
from tenwise_coach._coaches import coach_for
from tenwise_coach._slide.boards import encode, slide_all
from tenwise_coach._slide.features import entries
from tenwise_coach._slide.search import move_values
from tenwise_coach._weights import CERTAIN, outlooks
from tenwise_slide.rules import DIRECTIONS, State, slide
from tenwise_slide.spawn import big_digit_odds

COACH = coach_for("tenwise")
MIRRORED = {"left": "right", "right": "left", "up": "up", "down": "down"}
TRANSPOSED = {"left": "up", "up": "left", "right": "down", "down": "right"}
STUCK_ROWS = ("9 80 9 80 9", "80 9 80 9 80", "9 80 9 80 9", "80 9 80 9 7000")


def boards(*places, empties=12):
    numbers = st.sampled_from([0] * empties + [digit * place for place in places for digit in range(1, 10)])
    return st.lists(numbers, min_size=25, max_size=25).map(
        lambda flat: tuple(zip(*[iter(flat)] * 5, strict=True))
    )


def flat(grid):
    return [number for row in grid for number in row]


def legal(grid):
    return [way for way in DIRECTIONS if slide(grid, way).moves]


@given(boards(1, 1, 10, 100, 1000, 10_000))
def test_the_fast_slide_equals_the_real_rules(grid):
    slid, changed = slide_all(encode(flat(grid))[:, None])
    for way, direction in enumerate(DIRECTIONS):
        real = slide(grid, direction)
        assert slid[:, way, 0].tolist() == encode(flat(real.board)).tolist()
        assert changed[way, 0] == bool(real.moves)


@settings(max_examples=30)
@given(boards(1, 10**30, 10**31, 10**33, 10**200, empties=6))
def test_huge_numbers_join_as_in_the_real_rules_and_get_advice(grid):
    slid, _changed = slide_all(encode(flat(grid))[:, None])
    for way, direction in enumerate(DIRECTIONS):
        digits = [(code - 1) % 9 + 1 if code else 0 for code in slid[:, way, 0].tolist()]
        assert digits == [int(str(number)[0]) for number in flat(slide(grid, direction).board)]
    assert {option.move for option in COACH.options(State(grid, 7, moves=50_000))} == set(legal(grid))


@settings(max_examples=15)
@given(boards(1, 1, 10, 100, empties=4), st.integers(1, 9), st.sampled_from([0, 3000]))
def test_mirror_images_tie_exactly(grid, upcoming, moves):
    values = move_values(grid, upcoming, moves, 1500)
    mirrored = move_values(tuple(row[::-1] for row in grid), upcoming, moves, 1500)
    transposed = move_values(tuple(zip(*grid, strict=True)), upcoming, moves, 1500)
    assert values == {MIRRORED[way]: value for way, value in mirrored.items()}
    assert values == {TRANSPOSED[way]: value for way, value in transposed.items()}


def plain_value(slid, chances, odds, depth):
    """Expectimax through the real rules, following the reply that looks best."""

    def estimate(grid):
        return outlooks("tenwise", entries(encode(flat(grid))[:, None], odds))[0] / CERTAIN

    later = dict.fromkeys(range(1, 6), (1 - odds) / 5) | dict.fromkeys(range(6, 10), odds / 4)
    empty = [(r, c) for r in range(5) for c in range(5) if not slid[r][c]]
    total = 0
    for cell in empty:
        for number, chance in chances.items():
            placed = tuple(
                tuple(number if (r, c) == cell else slid[r][c] for c in range(5)) for r in range(5)
            )
            if replies := [slide(placed, way).board for way in legal(placed)]:
                best = max(replies, key=estimate)
                total += chance * (plain_value(best, later, odds, depth - 1) if depth else estimate(best))
    return total / len(empty)


@pytest.mark.parametrize(("budget", "depth"), [(0, 0), (300, 1)])
def test_the_search_equals_a_plain_expectimax(budget, depth):
    grid = board("3 7 20 9 100", "8 40 6 300 9", "70 9 80 7 50", "2 600 9 90 8", "1000 8 30 4 .")
    expected = {
        way: plain_value(slide(grid, way).board, {4: 1}, big_digit_odds(2002), depth) for way in legal(grid)
    }
    assert move_values(grid, 4, 2000, budget) == pytest.approx(expected, abs=1e-7)


def test_a_move_that_ends_the_game_has_no_outlook_and_says_so():
    state = State(board(*STUCK_ROWS, "700 800 1 9000 ."), 7)
    verdict = COACH.judge(state, "down")
    assert (verdict.made.outlook, verdict.best.move) == (0, "right")
    assert COACH.drawback(state, "down", "right").text == "The 7 fills the last square and ends the game."
    assert COACH.reason(state, "right").text.startswith("Any other move ends the game.")


def test_a_move_that_changes_nothing_cannot_be_judged():
    with pytest.raises(ValueError, match="not a legal move"):
        COACH.judge(State(board("3 . . . ."), 1), "left")


def test_reasons_read_as_a_player_would_say_them():
    state = State(board("3 7 . . .", "20 30 . . ."), 1)
    assert COACH.reason(state, "left").text == "3 + 7 makes 10. That frees 2 squares."
    assert COACH.drawback(state, "down", "left").text == "It misses 3 + 7."


def test_a_pair_that_was_in_line_already_is_not_said_to_be_brought_there():
    assert COACH.reason(State(board("2 . . . .", "8 . . . ."), 1), "right").text.startswith(
        "Then 2 + 8 is lined up."
    )


def joined(grid, *ways):
    return {tuple(sorted(join.numbers)) for way in ways for join in slide(grid, way).joins}


def claims(text, pattern):
    """The pairs that stand at the pattern's {}."""
    return {(int(a), int(b)) for a, b in re.findall(pattern.format(r"(\d+) \+ (\d+)"), text)}


@given(boards(1, 1, 10, empties=8))
def test_reasons_are_true_of_the_position(grid):
    state = State(grid, 3)
    for way in legal(grid):
        text, slid = COACH.reason(state, way).text, slide(grid, way)
        assert claims(text, "{} makes") <= joined(grid, way)
        assert all(f"{a} + {b} makes {a + b}." in text for a, b in claims(text, "{} makes"))
        assert all(a + b in (10, 100) for a, b in claims(text, "Then {}"))
        assert claims(text, "Then {}") <= joined(slid.board, *DIRECTIONS)
        assert claims(text, "would turn {}") <= joined(grid, *DIRECTIONS) - joined(grid, way)
        assert text.startswith("This is the only move") == (len(legal(grid)) == 1)
        for count in re.findall(r"frees (\w+) square", text):
            freed = flat(slid.board).count(0) - flat(grid).count(0)
            assert int({"a": 1}.get(count, count)) == freed


@given(boards(1, 1, 10, empties=8))
def test_drawbacks_are_true_of_the_position(grid):
    ways = legal(grid)
    for way, better in zip(ways, reversed(ways), strict=True):
        text = COACH.drawback(State(grid, 3), way, better).text
        made, best = slide(grid, way).board, slide(grid, better).board
        assert claims(text, "misses {}") <= joined(grid, better) - joined(grid, way)
        assert claims(text, "{} becomes") <= joined(grid, way)
        assert claims(text, "{} does not") <= joined(best, *DIRECTIONS) - joined(made, *DIRECTIONS)
        for count in re.findall(r"(\w+) (?:square fewer|fewer squares)", text):
            assert int({"One": 1}.get(count, count)) == flat(best).count(0) - flat(made).count(0)
        for number in map(int, re.findall(r"The (\d+) is left with nothing", text)):
            assert not any(slide(((number, other),), "left").joins for other in flat(made))
