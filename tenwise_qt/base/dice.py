"""Chance that comes out the same on every system, Python version and release."""

import random
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

SEEDS = 2**32


class Dice:
    """The random draws for one purpose, such as `Dice(seed, "number", move)`.

    The same seed and labels always give the same draws, so a state needs only its seed and a
    counter to hold all of its chance, and one purpose never disturbs another.
    """

    def __init__(self, seed: int, *labels: str | int) -> None:
        # Python promises stability only for seeding and random(), so all else is built on those.
        self._fraction = random.Random("/".join(map(str, (seed, *labels)))).random

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        return int(self._fraction() * limit)

    def chance(self, probability: float) -> bool:
        """True with the given probability."""
        return self._fraction() < probability

    def choice(self, items: Sequence[T], weights: Sequence[float] | None = None) -> T:
        """One of the items, at even odds or in proportion to `weights`."""
        if weights is None:
            return items[self.below(len(items))]
        possible = [(item, weight) for item, weight in zip(items, weights, strict=True) if weight > 0]
        total = 0.0
        bounds = [total := total + weight for _, weight in possible]  # sum() rounds differently from 3.12
        mark = self._fraction() * total
        return possible[sum(bound <= mark for bound in bounds[:-1])][0]


def seed_from_text(text: str) -> int:
    """The seed that any text stands for, as in `tenwise --seed TEXT`."""
    composed = unicodedata.normalize("NFC", text)
    return int(random.Random(b"seed/" + composed.encode("utf-8", "surrogatepass")).random() * SEEDS)
