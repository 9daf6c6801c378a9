"""What the coach's words compare, what they point at, and how safe they call a position."""

import re
from collections import Counter
from statistics import fmean

import pytest
from PySide6.QtCore import QPointF

from coach_players import game, goes_on, hasty
from positions import board, well
from tenwise_coach import MODES
from tenwise_coach._coach import ACCURATE_COST, Option
from tenwise_coach._coaches import coach_for
from tenwise_coach._markers import MARKERS, StillMark
from tenwise_coach._phrases import IN_PIECE, Words
from tenwise_slide.rules import State
from tenwise_sumstack import rules as stack

pytestmark = pytest.mark.usefixtures("remembered_searches")
each_mode = pytest.mark.parametrize("mode", MODES)
SLIDE, STACK = map(coach_for, MODES)


def ranking(**costs):
    return [Option(move, (move,), 0.5 - cost, cost) for move, cost in costs.items()]


def pair(first, second):
    return stack.Piece.entering(((0, 0), (0, 1)), (first, second))


@pytest.mark.parametrize(
    ("costs", "ending"),
    [
        ({"down": 0.02, "right": 0.03}, "Sliding down is worse. It misses 2 + 8."),
        ({"right": 0.001, "down": 0.02}, "Sliding right is about as good."),
        ({"right": 0.001, "down": 0.002}, "The other moves are about as good."),
    ],
)
def test_a_hint_says_why_its_move_beats_the_next_best_or_that_they_are_equal(costs, ending):
    words = SLIDE.why_best(State(board(". 2 . 8 ."), 1), ranking(left=0, **costs))
    assert (words.text, words.named[0]) == (f"2 + 8 makes 10. {ending}", ((0, 1), (0, 3)))


@each_mode
def test_every_hint_compares_its_move_truly(mode, careless, decisions):
    coach = coach_for(mode)
    for state in (each.state for each in decisions(careless(mode, 1))[::3]):
        best, *others = options = coach.options(state)
        text = coach.why_best(state, options).text
        rivals = [each for each in others if mode == "tenwise" or each.move.blocks != best.move.blocks]
        if "only move" not in text and "ends the game" not in text:
            assert re.search("about as good|is worse|falls short", text)
            assert ("about as good" in text) == (rivals[0].cost < ACCURATE_COST)


@each_mode
def test_the_numbers_that_a_sentence_names_are_on_the_squares_that_it_marks(mode, careless, decisions):
    coach, checked = coach_for(mode), 0
    for decision in decisions(careless(mode, 1)):
        state, made = decision.state, decision.move
        best = coach.options(state)[0].move
        grid = state.board if mode == "tenwise" else stack.with_piece(state.well, best)
        for words in (coach.reason(state, best), coach.drawback(state, made, best)):
            first = words.text.partition(". ")[0]
            named = re.search(r"\d+(?: \+ \d+)+|(?<=^The )\d+(?! fills)\b", first)
            if named and "next piece" not in first:
                cells = [MARKERS[mode].square_of(cell, best) for cell in words.named[0]]
                numbers = Counter(map(int, named[0].split(" + ")))
                assert numbers <= Counter(grid[row][column] for row, column in cells), words
                checked += 1
    assert checked > 5


def test_the_blocks_of_a_chain_are_marked_where_they_stand_before_it():
    state = stack.State(well("6.....", "7.....", "94...."), pair(3, 9), pair(1, 5))
    words = STACK.reason(state, stack.Piece(((10, 1), (10, 2)), (3, 9)))
    assert words.named[0] == ((IN_PIECE, 0), (10, 0))
    state = state._replace(well=well("6.....", "7.....", "45...."))
    words = STACK.reason(state, stack.Piece(((10, 1), (10, 2)), (3, 9)))
    assert (words.text, words.named[1]) == (
        "This clears 3 + 7. That starts a chain of 2 steps.",
        ((9, 0), (11, 0)),
    )


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
@pytest.mark.parametrize("advised", [False, True])
def test_a_named_pair_is_ringed_with_a_solid_arrow_beside_it(theme, advised, launch):
    app = launch()
    app.window.appearance.preferences.set("theme", theme)
    window, state = app.plugin_window("coach"), State(board(*[". . . . ."] * 4, "9 2 . 8 9"), 1)
    colour, words = window.theme.accent if advised else window.theme.ink, Words("", (((4, 1), (4, 3)),))
    picture = window.picture(
        "tenwise", state, lambda stage: StillMark("tenwise", "left", words, advised, stage)
    )
    picture.resize(500, 600)
    picture.grab()
    view = picture.view
    image = view.viewport().grab().toImage()

    def marked(cell, right, down):
        point = view.scene().board.rect(cell).center() + QPointF(right, down)
        return image.pixelColor(view.mapFromScene(point)) == colour

    assert [marked((4, column), 44, 0) for column in range(5)] == [False, True, False, True, False]
    assert [marked((row, 2), 0, 50) for row in range(4)] == [False, False, True, True]


def test_a_tower_under_the_entry_is_no_safer_than_an_even_chance():
    tower = well(*["..98..", "..89.."] * 5, "..98..")
    state = stack.State(tower, pair(8, 8), pair(7, 7))
    assert max(STACK.safety(state, option) for option in STACK.options(state)) < 0.55


@each_mode
def test_safety_agrees_with_how_often_games_go_on(mode):
    """A small sample of what tests/benchmarks/coach_safety.py measures."""
    coach, ending = coach_for(mode), {"tenwise": slice(-60, None, 10), "sumstack": slice(-6, None)}[mode]
    trials = sorted(
        (
            coach.safety(each.state, coach.estimate(each.state, each.move)),
            goes_on(mode, each, coach.safety_scale.moves, 10**6 + each.played),
        )
        for seed in range(12)
        for each in game(mode, hasty, seed)[ending]
    )
    for half in (trials[: len(trials) // 2], trials[len(trials) // 2 :]):
        said, seen = map(fmean, zip(*half, strict=True))
        assert said == pytest.approx(seen, abs=0.15)
