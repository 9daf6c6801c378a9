"""What is counted. Every count is a whole number that only adds up, so sums agree in any order."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tenwise_qt.api import Attempt

AWAY_SECONDS = 120
"""A longer wait is left out of times. It never changes how the answer itself counts."""
CERTAIN = 1000
"""Luck is kept in thousandths."""

_QUICK_SECONDS = 3
_BEYOND_LUCK = math.log(10_000)
"""Guessing does this well less than once in 10,000 times."""


class Tally(NamedTuple):
    """Some tries at a fact. It is stored as a list, so a new field goes at the end."""

    tries: int = 0
    right: int = 0
    luck: int = 0
    """The sum of each try's chance of being right by a guess."""
    timed: int = 0
    thinking_ms: int = 0
    """The time that the `timed` right answers took."""
    quick: int = 0

    @classmethod
    def of(cls, attempt: Attempt) -> "Tally":
        timed = attempt.right and 0 < attempt.seconds <= AWAY_SECONDS
        time = (1, round(attempt.seconds * 1000), int(attempt.seconds <= _QUICK_SECONDS)) if timed else ()
        return cls(1, int(attempt.right), round(attempt.luck * CERTAIN), *time)

    @classmethod
    @lru_cache(maxsize=4096)
    def read(cls, counts: tuple[int, ...]) -> "Tally":
        """Counts that cannot be true come only from an edited file, and are passed over."""
        tally = cls(*counts[: len(cls._fields)])
        return tally if tally.right <= tally.tries and tally.luck <= tally.tries * CERTAIN else cls()

    @property
    def misses(self) -> int:
        return self.tries - self.right

    @property
    def gain(self) -> float:
        """The right answers beyond those that a guesser would have had."""
        return self.right - self.luck / CERTAIN

    @property
    def evidence(self) -> float:
        """The tries that a guesser would have missed."""
        return self.tries - self.luck / CERTAIN

    @property
    def known(self) -> float:
        """The share of tries that were known: about 0 for guessing, and 1 for never missing."""
        return max(0.0, self.gain / self.evidence) if self.evidence > 0 else 0.0

    def log_likelihood(self, known: float) -> float:
        """Of these results, for a player who knows that share of the answers and guesses the rest."""
        miss = (1 - known) * self.evidence / max(1, self.tries)
        return self.right * math.log(max(1 - miss, 1e-9)) + self.misses * math.log(max(miss, 1e-9))

    def beats_luck(self) -> bool:
        return self.log_likelihood(self.known) - self.log_likelihood(0) >= _BEYOND_LUCK


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))
