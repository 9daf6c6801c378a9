"""A pupil's set work, and the time that they have given to it."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from tenwise_qt.api import Player

PAIRS = ("1+9", "2+8", "3+7", "4+6", "5+5")
PACES = ("still", "very-slow", "slow", "usual")
MOST_MINUTES = 600

RUN = os.urandom(6).hex()
"""Time is counted under a new id at each launch, so a copied data folder adds to none that it has."""


class Work(NamedTuple):
    """Of two, the greater replaces the other. One with no `mode` takes the work away."""

    stamp: int = 0
    id: str = ""
    mode: str = ""
    pairs: tuple[str, ...] = PAIRS
    pace: str = "still"
    help: bool = False
    single_blocks: bool = False
    minutes: int = 15

    @classmethod
    def read(cls, stored: Sequence[Any]) -> "Work":
        work = cls(*stored)
        return work._replace(pairs=tuple(work.pairs))


def work_of(player: Player) -> Work:
    return Work.read(stored) if (stored := player.data.get("work")) else Work()


def seconds_done(player: Player) -> float:
    done: dict[str, int] = player.data.get("done", {})
    return sum(done.values()) / 1000
