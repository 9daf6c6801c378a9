"""How well each bond is known: accuracy above chance, in which speed plays no part."""

import math
from collections.abc import Iterable, Mapping, Sequence

from tenwise_progress._bonds import PAIRS
from tenwise_progress._tallies import CERTAIN, Day, Tally, total

STARS = 5
ENOUGH_TRIES = 8
RECENT_TRIES = 40

_FEWEST_TRIES = 3
_FULL_EVIDENCE = 16
"""With this many tries beyond what luck would take, a guesser hardly ever reaches three stars."""
_MOST_BEFORE_ENOUGH = 0.8
_MOST_WHILE_EARLY = 0.4
"""Two stars, which a guesser may have too."""
_EVIDENCE_FOR_DOUBT = 8
_CLEAR_GAP = 0.25
_CLEAR_CONTRAST = 5.4
"""Chance alone puts a given pair this far behind about once in a hundred times."""


def recent_tallies(days: Iterable[Day], bonds: Sequence[str] = tuple(PAIRS)) -> dict[str, Tally]:
    """For each bond, the fewest latest days that hold RECENT_TRIES. `days` come newest first."""
    kept: dict[str, list[Tally]] = {bond: [] for bond in bonds}
    lacking = dict.fromkeys(bonds, RECENT_TRIES)
    for day in days:
        for bond, tally in day.tallies.items():
            if lacking.get(bond, 0) > 0:
                kept[bond].append(tally)
                lacking[bond] -= tally.tries
        if max(lacking.values()) <= 0:
            break
    return {bond: total(tallies) for bond, tallies in kept.items()}


def skill(tally: Tally) -> float:
    """(taken − luck) ÷ (tries − luck): about 0 for guessing, and 1 for never missing."""
    return max(0.0, _gain(tally) / _evidence(tally)) if _evidence(tally) else 0.0


def fluency(bond: str, recent: Mapping[str, Tally]) -> float | None:
    """A bond's skill as far as it can be believed, or None with too little evidence."""
    own, believed = recent[bond], _believed(bond, recent)
    if own.tries >= ENOUGH_TRIES:
        return believed
    # Sum Stack seldom offers 5 + 5, which must not leave a player who misses nothing without its stars.
    borne_out = own.tries >= _FEWEST_TRIES and stars(believed) >= stars(_MOST_BEFORE_ENOUGH)
    return min(believed, _MOST_BEFORE_ENOUGH) if borne_out else None


def fluencies(recent: Mapping[str, Tally]) -> dict[str, float | None]:
    """Tries that are enough to put a pair in doubt are enough to give it a figure."""
    shares = {bond: fluency(bond, recent) for bond in recent}
    if (pair := pair_in_doubt(recent)) and shares[pair] is None:
        shares[pair] = _early(pair, recent)
    return shares


def stars_shown(recent: Mapping[str, Tally]) -> dict[str, int | None]:
    """A bond with no fluency yet shows the first stars that it has earned, or else None."""
    return {
        bond: (stars(_early(bond, recent)) or None) if share is None else stars(share)
        for bond, share in fluencies(recent).items()
    }


def stars(share: float | None) -> int:
    return 0 if share is None else int(share * STARS + 0.5)


def pair_behind(recent: Mapping[str, Tally], least_evidence: float = _FULL_EVIDENCE) -> str | None:
    """The pair that is most clearly behind the other four, if any is."""
    contrasts = {pair: _contrast(recent[pair], _other_pairs(pair, recent), least_evidence) for pair in PAIRS}
    weakest = max(contrasts, key=contrasts.__getitem__)
    return weakest if contrasts[weakest] >= _CLEAR_CONTRAST else None


def pair_in_doubt(recent: Mapping[str, Tally]) -> str | None:
    """The pair that is behind, or would be if the other four had had more tries."""
    return pair_behind(recent) or pair_behind(recent, _EVIDENCE_FOR_DOUBT)


def _believed(bond: str, recent: Mapping[str, Tally]) -> float:
    """A few tries can all be lucky.

    So evidence that is lacking is made up at the skill shown in the other pairs, which can lower the
    figure and never raises it.
    """
    own, others = recent[bond], _other_pairs(bond, recent)
    lacking = max(0.0, _FULL_EVIDENCE - _evidence(own))
    elsewhere = skill(others) * min(1.0, _evidence(others) / _FULL_EVIDENCE)
    made_up = (skill(own) * _evidence(own) + elsewhere * lacking) / (_evidence(own) + lacking)
    return min(skill(own), made_up)


def _early(bond: str, recent: Mapping[str, Tally]) -> float:
    return min(_believed(bond, recent), _MOST_WHILE_EARLY)


def _contrast(own: Tally, others: Tally, least_evidence: float) -> float:
    """A likelihood-ratio (G) test: how much better a skill for each explains the two than one for both."""
    if own.tries < _FEWEST_TRIES or _evidence(others) < least_evidence:
        return 0.0
    if skill(others) - skill(own) < _CLEAR_GAP:
        return 0.0
    shared = skill(own.plus(others))
    return 2 * sum(
        _log_likelihood(each, skill(each)) - _log_likelihood(each, shared) for each in (own, others)
    )


def _log_likelihood(tally: Tally, skill: float) -> float:
    """For a player who knows the answer with the chance `skill`, and otherwise guesses."""
    miss = (1 - skill) * _evidence(tally) / tally.tries
    outcomes = ((tally.taken, 1 - miss), (tally.tries - tally.taken, miss))
    return sum(times * math.log(max(chance, 1e-9)) for times, chance in outcomes)


def _other_pairs(bond: str, recent: Mapping[str, Tally]) -> Tally:
    return total(recent[pair] for pair in PAIRS if pair != bond)


def _gain(tally: Tally) -> float:
    return tally.taken - tally.luck / CERTAIN


def _evidence(tally: Tally) -> float:
    """The tries that a guesser would have missed."""
    return tally.tries - tally.luck / CERTAIN
