"""Finds the facts that lag in games, where even a player who knows them all lets many chances pass."""

from collections.abc import Mapping

from tenwise_progress._tallies import Tally, total

_FEWEST_TRIES = 3
_CLEAR_GAP = 0.25
_CLEAR_CONTRAST = 5.4
"""Chance alone puts a given fact this far behind about once in a hundred times."""


def facts_behind(recent: Mapping[str, Tally], least_evidence: float) -> list[str]:
    """Those that are clearly behind the others, the clearest first. The others need so much evidence."""
    contrasts = {
        fact: _contrast(own, others_of(fact, recent), least_evidence)
        for fact, own in recent.items()
        if own.tries >= _FEWEST_TRIES
    }
    behind = [fact for fact, contrast in contrasts.items() if contrast >= _CLEAR_CONTRAST]
    return sorted(behind, key=lambda fact: -contrasts[fact])


def others_of(fact: str, recent: Mapping[str, Tally]) -> Tally:
    return total(tally for other, tally in recent.items() if other != fact)


def _contrast(own: Tally, others: Tally, least_evidence: float) -> float:
    """A likelihood-ratio (G) test: how much better a share for each explains the two than one for both."""
    if others.evidence < least_evidence or others.known - own.known < _CLEAR_GAP:
        return 0.0
    shared = total((own, others)).known
    return 2 * sum(each.log_likelihood(each.known) - each.log_likelihood(shared) for each in (own, others))
