"""What is counted. Every count is a whole number that only adds up, so sums agree in any order."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

AWAY_SECONDS = 120
"""A longer wait for a press is left out of times. It never changes how the move itself counts."""

CERTAIN = 1000
"""Luck is kept in thousandths."""


class Tally(NamedTuple):
    """The counts for one bond. Stored as a list, so a new field goes at the end."""

    made: int = 0
    found: int = 0
    """Made without help, where it could have been missed."""
    missed: int = 0
    tries: int = 0
    """Finds and misses whose luck is known. Stars come from these alone."""
    taken: int = 0
    """The tries that were finds."""
    luck: int = 0
    """The sum of each try's chance of being taken by a guess."""
    timed: int = 0
    thinking_ms: int = 0
    """The time that the `timed` finds took."""
    helped: int = 0
    """Made while help was lit. This and the rest say why a ten was no try."""
    joined: int = 0
    """Made by a join in Tenwise."""
    rehearsed: int = 0
    """Made in a puzzle, or on a deal that the player had met before."""
    unclear: int = 0
    """Made in Sum Stack, but not as the one clear choice of a landing."""
    habitual: int = 0
    """Made in Quick ten by the answer that the player gives to everything."""
    corrected: int = 0
    """Made in Quick ten when a missed question came back."""

    def plus(self, other: "Tally") -> "Tally":
        return total((self, other))


class Day(NamedTuple):
    date: date
    played_ms: int
    tallies: Mapping[str, Tally]
    """By bond."""


MADE = Tally(made=1)
HELPED = Tally(made=1, helped=1)
JOINED = Tally(made=1, joined=1)
REHEARSED = Tally(made=1, rehearsed=1)
CORRECTED = Tally(made=1, corrected=1)


def found_in(seconds: float) -> Tally:
    timed = seconds <= AWAY_SECONDS
    return Tally(made=1, found=1, timed=int(timed), thinking_ms=round(seconds * 1000) if timed else 0)


def tried(taken: bool, luck: float) -> Tally:
    """One try. Taking what a guess was certain to take shows nothing."""
    if taken and luck >= 1:
        return Tally()
    return Tally(missed=int(not taken), tries=1, taken=int(taken), luck=round(luck * CERTAIN))


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def time_played(seconds: float) -> float:
    return seconds if seconds <= AWAY_SECONDS else 0.0
