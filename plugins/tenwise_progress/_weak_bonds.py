"""My weak bonds: how strongly each pair is dealt."""

from collections.abc import Collection
from statistics import fmean

from tenwise_chosen_bonds.spawn import FavouredBonds
from tenwise_progress._bonds import PAIRS
from tenwise_progress._fluency import fluencies, pair_in_doubt, recent_tallies
from tenwise_progress._storage import days_of
from tenwise_qt.api import Player, SpawnPolicy
from tenwise_sumstack.rules import Piece

_LEAST_NEED = 0.2
"""Keeps known pairs in play, and small differences between them small."""


def weights_for(player: Player) -> dict[str, float]:
    """Up to 1 for each pair, or nothing with too little data. A pair not yet judged gets the mean."""
    recent = recent_tallies(days_of(player))
    judged = {pair: share for pair, share in fluencies(recent).items() if share is not None}
    if len(judged) < 2:
        doubted = pair_in_doubt(recent)
        return {pair: 1.0 if pair == doubted else _LEAST_NEED for pair in PAIRS} if doubted else {}
    needs = {pair: (1 - share + _LEAST_NEED) ** 2 for pair, share in judged.items()}
    most, mean = max(needs.values()), fmean(needs.values())
    return {pair: round(needs.get(pair, mean) / most, 3) for pair in PAIRS}


def pair_to_practise(player: Player) -> str | None:
    return pair_in_doubt(recent_tallies(days_of(player)))


def favouring(
    usual: SpawnPolicy[Piece], weights: object, pairs: Collection[str] | None
) -> SpawnPolicy[Piece]:
    """`weights` may come from anyone's game file, so all that is not a weight is passed over.

    Given the `pairs` that the player has chosen, it favours the weak ones among those alone.
    """
    given = weights.items() if isinstance(weights, dict) else ()
    sound = {
        PAIRS[pair]: weight
        for pair, weight in given
        if pair in PAIRS and pair in (pairs or PAIRS) and isinstance(weight, int | float) and 0 < weight <= 1
    }
    return FavouredBonds(usual, sound) if sound else usual
