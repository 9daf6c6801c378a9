import importlib
from pathlib import Path

import pytest

from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._positions import start_of
from tenwise_qt.api import Dice


@pytest.fixture
def maker(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "plugins" / "tools" / "puzzle_maker")
    return importlib.import_module


@pytest.mark.parametrize(("mode", "recipes"), [("tenwise", "slide_recipes"), ("sumstack", "stack_recipes")])
def test_the_seed_makes_the_first_chapter_as_it_is_bundled(maker, mode, recipes):
    chapters = maker("chapters")
    made = chapters.make_chapter(maker(recipes).RECIPES[0], chapters.SEED)
    assert made.puzzles == tuple(puzzle._replace(id="") for puzzle in bundled(mode)[0].puzzles)


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_random_play_solves_some_of_the_first_chapter_and_under_one_in_a_hundred_of_the_last(maker, mode):
    def luck(chapter, games):
        return sum(maker("luck").luck(each, Dice(1, each.id), games) for each in chapter.puzzles) / 12

    assert luck(bundled(mode)[0], 20) > 0.05
    assert luck(bundled(mode)[-1], 100) < 0.01


def test_the_long_puzzles_need_a_plan_where_the_first_ones_do_not(maker):
    wins = maker("planning").wins_without_a_plan
    first, *_, four, five, six = bundled("sumstack")
    assert all(wins(start_of(puzzle), 1) for puzzle in first.puzzles)
    for chapter in (four, five, six):
        assert not any(wins(start_of(puzzle), 1) for puzzle in chapter.puzzles[2::3])
    assert not wins(start_of(four.puzzles[-1]), 2)
