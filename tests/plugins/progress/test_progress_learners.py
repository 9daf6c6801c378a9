"""A few of each simulated learner, through the real observers. The benchmark plays 200."""

import progress_learners
import pytest
from progress_learners import KINDS, Presser, failures, knower, pair_stars, reports, shared_search


@pytest.mark.parametrize(
    ("kind", "game"), [(kind, game) for kind, (games, _, _) in KINDS.items() for game in games]
)
def test_the_page_tells_the_truth_about(kind, game):
    quick_to_play = game in ("Quick ten", "Tenwise")
    assert failures(kind, game, range(7 if quick_to_play else 2), paces=(2, 40)) == []


@pytest.mark.parametrize("seed", range(3))
def test_early_on_a_careful_player_has_more_stars_than_a_random_one(monkeypatch, seed):
    def stars_after(pieces, learner):
        monkeypatch.setattr(progress_learners, "MOVES", pieces)
        with shared_search():
            return sum(pair_stars(next(reports("Sum Stack", learner, seed))))

    assert stars_after(25, knower(seed)) > stars_after(60, Presser(seed, cycling=False))
