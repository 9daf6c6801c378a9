"""Turns tallies into how well each bond is known, and what to practise next."""

from datetime import date
from typing import NamedTuple

from tenwise_progress._bonds import BONDS, PAIRS
from tenwise_progress._tallies import Tally, Week, total, weeks_of
from tenwise_qt.api import Player

STARS = 5
ENOUGH_TRIES = 8
RECENT_TRIES = 40
_TENWISE_CHANCES = 5
"""So many finds in Tenwise count as chances taken: one miss cannot undo them, nor can they hide many."""


def tries(tally: Tally) -> int:
    return tally.found + tally.missed


def fluency(tally: Tally) -> float | None:
    """Speed times the share of chances taken: from 0 to 1, or None with too little data."""
    return _fluency(tally) if tries(tally) >= ENOUGH_TRIES else None


def _together(tallies: list[Tally]) -> float | None:
    count = sum(map(tries, tallies))
    return sum(_fluency(tally) * tries(tally) for tally in tallies) / count if count >= ENOUGH_TRIES else None


def _fluency(tally: Tally) -> float:
    taken = tally.taken + min(tally.found - tally.taken, _TENWISE_CHANCES)
    return tally.quickness / max(1, tally.found) * taken / (taken + tally.missed)


def stars(share: float | None) -> int:
    """Anyone who has tried enough earns at least one."""
    return 0 if share is None else max(1, int(share * STARS + 0.5))


class Standing(NamedTuple):
    """How one bond stands. `recent` covers the fewest latest weeks that hold enough tries."""

    ever: Tally
    recent: Tally

    @property
    def fluency(self) -> float | None:
        return fluency(self.recent)

    @property
    def seconds(self) -> float | None:
        return self.recent.seconds / self.recent.found if self.recent.found else None


class Report:
    def __init__(self, player: Player) -> None:
        self.weeks: dict[date, Week] = weeks_of(player)
        self.bonds = {bond: self._standing(bond) for bond in BONDS}
        self.judged = {pair: share for pair in PAIRS if (share := self.bonds[pair].fluency) is not None}
        """The fluency of the pairs that have enough data."""

    @property
    def can_compare(self) -> bool:
        return len(self.judged) > 1

    @property
    def practise_next(self) -> str | None:
        """The least fluent pair, unless it has every star or there is no other to compare it with."""
        if not self.can_compare:
            return None
        weakest = min(self.judged, key=self.judged.__getitem__)
        return weakest if stars(self.judged[weakest]) < STARS else None

    def fluency_by_week(self) -> dict[date, float | None]:
        """The five pairs' fluencies, each weighted by its tries, so that the chart agrees with the cards."""
        return {
            monday: _together([week[pair] for pair in PAIRS if pair in week and tries(week[pair])])
            for monday, week in self.weeks.items()
        }

    def _standing(self, bond: str) -> Standing:
        tallies = [week[bond] for week in self.weeks.values() if bond in week]
        recent = Tally()
        for tally in reversed(tallies):
            if tries(recent) < RECENT_TRIES:
                recent = total([recent, tally])
        return Standing(total(tallies), recent)
