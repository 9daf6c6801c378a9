"""A few of each simulated learner, through the real observers. The benchmark plays 200."""

import pytest

from benchmarks.progress_learners import KINDS, failures


@pytest.mark.parametrize(
    ("kind", "game"), [(kind, game) for kind, (games, _, _) in KINDS.items() for game in games]
)
def test_the_page_tells_the_truth_about(kind, game):
    quick_to_play = game in ("Quick ten", "Tenwise")
    assert failures(kind, game, range(7 if quick_to_play else 2), paces=(2, 40)) == []
