"""The coach's searches are pure, so tests that judge the same games can share them."""

from functools import cache

import pytest

from tenwise_coach import _weights
from tenwise_coach._slide import coach as slide_coach
from tenwise_coach._slide.search import move_values
from tenwise_coach._stack import coach as stack_coach
from tenwise_coach._stack.search import landing_values

_moves, _landings = cache(move_values), cache(landing_values)


@pytest.fixture
def remembered_searches(request, monkeypatch):
    """For tests of what is done with the coach's advice, and not of the search itself."""
    if "no_weights" not in request.fixturenames:
        monkeypatch.setattr(slide_coach, "move_values", _moves)
        monkeypatch.setattr(
            stack_coach, "landing_values", lambda well, pieces, *rest: _landings(well, tuple(pieces), *rest)
        )


@pytest.fixture
def no_weights(monkeypatch):
    """Every search fails."""
    _weights.table.cache_clear()
    monkeypatch.setattr(_weights, "FILE_NAME", "lost.npz")
