"""The stars that were earned before there were skills. They stand as they did, until answers replace them.

A row of the "month" series counts: made, found alone, missed, and then a `Tally` without `quick`.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from tenwise_progress._behind import facts_behind, others_of
from tenwise_progress._storage import Day
from tenwise_progress._tallies import Tally, total

SKILL = "pairs-10"
"""The skill that all of those tallies belong to."""

_RECENT_TRIES = 40
_FEWEST_TRIES = 3
_ENOUGH_TRIES = 8
_FULL_EVIDENCE = 16
_EVIDENCE_FOR_DOUBT = 8
_MOST_BEFORE_ENOUGH = 0.8
_MOST_WHILE_EARLY = 0.4


class EarlierFact(NamedTuple):
    recent: Tally
    known: float | None
    """None if it had too few tries."""
    stars: int | None
    weak: bool


def earlier_facts(days: Iterable[Day], facts: Collection[str]) -> dict[str, EarlierFact]:
    recent = _recent(days, facts)
    weak = (facts_behind(recent, _FULL_EVIDENCE) or facts_behind(recent, _EVIDENCE_FOR_DOUBT))[:1]
    judged = {}
    for fact, tally in recent.items():
        believed = _believed(tally, others_of(fact, recent))
        early = min(believed, _MOST_WHILE_EARLY)
        known: float | None = early if fact in weak else None
        if tally.tries >= _ENOUGH_TRIES:
            known = believed
        elif tally.tries >= _FEWEST_TRIES and _stars(believed) >= _stars(_MOST_BEFORE_ENOUGH):
            known = min(believed, _MOST_BEFORE_ENOUGH)
        stars = (_stars(early) or None) if known is None else _stars(known)
        judged[fact] = EarlierFact(tally, known, stars, fact in weak)
    return judged


def made_found_missed(days: Iterable[Day], fact: str) -> list[int]:
    rows = [(*day.rows[fact], 0, 0, 0) for day in days if fact in day.rows]
    return [sum(row[column] for row in rows) for column in range(3)]


def _recent(days: Iterable[Day], facts: Collection[str]) -> Mapping[str, Tally]:
    kept: dict[str, list[Tally]] = {fact: [] for fact in facts}
    lacking = dict.fromkeys(facts, _RECENT_TRIES)
    for day in days:
        for fact, counts in day.rows.items():
            if lacking.get(fact, 0) > 0:
                kept[fact].append(tally := Tally.read(counts[3:8]))
                lacking[fact] -= tally.tries
        if max(lacking.values()) <= 0:
            break
    return {fact: total(tallies) for fact, tallies in kept.items()}


def _believed(own: Tally, others: Tally) -> float:
    """Evidence that is lacking is made up at the share known of the other facts, if that is lower."""
    lacking = max(0.0, _FULL_EVIDENCE - own.evidence)
    elsewhere = others.known * min(1.0, others.evidence / _FULL_EVIDENCE)
    return min(own.known, (own.known * own.evidence + elsewhere * lacking) / (own.evidence + lacking))


def _stars(share: float) -> int:
    return int(share * 5 + 0.5)
