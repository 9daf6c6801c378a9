"""The trainer has its own compiled rules and features. Here they run as plain Python, without numba."""

import importlib
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from tenwise_coach._slide import features as slide_features
from tenwise_coach._slide.boards import encode
from tenwise_coach._stack import features as stack_features
from tenwise_coach._stack.wells import LENGTH, as_array, pack, square_of
from tenwise_coach._weights import table
from tenwise_slide.rules import DIRECTIONS, slide
from tenwise_sumstack.rules import settle, with_piece


@pytest.fixture
def trainer(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "plugins" / "tools" / "coach_trainer")
    monkeypatch.setitem(sys.modules, "numba", SimpleNamespace(njit=lambda function, **_: function))
    yield importlib.import_module
    for name in ("learning", "slide_games", "stack_games"):
        sys.modules.pop(name, None)


def scratch(*shape):
    return np.zeros(shape, np.int32)


def codes(grid):
    return encode([number for row in grid for number in row])


def test_the_tenwise_trainer_slides_and_notices_as_the_game_and_the_coach_do(trainer, careless, decisions):
    games = trainer("slide_games")
    slid, entries = scratch(25), scratch(slide_features.FEATURES)
    for decision in decisions(careless("tenwise", 1))[::2]:
        for way, direction in enumerate(DIRECTIONS):
            real = slide(decision.state.board, direction)
            assert games.slide(codes(decision.state.board), way, slid) == bool(real.moves)
            assert slid.tolist() == codes(real.board).tolist()
        games.notice(slid, 0.2, scratch(25), scratch(25), entries)
        assert entries.tolist() == slide_features.entries(slid[:, None], 0.2)[:, 0].tolist()


def test_the_sum_stack_trainer_settles_and_notices_as_the_game_and_the_coach_do(trainer, careless, decisions):
    games, weights = trainer("stack_games"), table("sumstack")
    fresh, entries = scratch(LENGTH), scratch(stack_features.MOST_FEATURES)
    for decision in [each for seed in range(3) for each in decisions(careless("sumstack", seed))]:
        cells, landed = decision.move.cells, with_piece(decision.state.well, decision.move)
        well, real = np.array(list(pack(landed)), np.int32), pack(settle(landed, cells).well)
        fresh[: len(cells)] = [square_of(cell) for cell in cells]
        games.settle(well, fresh, len(cells), scratch(5, LENGTH), scratch(games.MOST_GROUPS, 11))
        assert well.tolist() == list(real)
        count = games.notice(well, scratch(6), scratch(10), entries)
        assert weights[entries[:count]].sum() == weights[stack_features.entries(as_array([real]))].sum()
