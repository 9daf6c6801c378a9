"""A pupil's set work, and the time that they have given to it."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from tenwise_qt.api import Player, Turn

WAY = "set-work"
PAIRS = ("1+9", "2+8", "3+7", "4+6", "5+5")
PACES = ("still", "very-slow", "slow", "usual")
MOST_MINUTES = 600

RUN = os.urandom(6).hex()
"""Time is counted under a new id at each launch, so a copied data folder adds to none that it has."""

_TIMER_ACTIONS = ("fall", "enter")
_LONGEST_WAIT_SECONDS = 60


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


def seconds_left(player: Player) -> float:
    work = work_of(player)
    return max(0.0, work.minutes * 60 - seconds_done(player)) if work.mode else 0.0


def has_finished(player: Player) -> bool:
    return bool(work_of(player).mode) and not seconds_left(player)


class WorkClock:
    """Counts time up to each press, so that a game left running does nobody's work."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._waited = self._unsaved = 0.0

    def __call__(self, turn: Turn) -> None:
        if turn.way != WAY:
            return
        self._waited += turn.seconds
        if not (turn.automatic or turn.action in _TIMER_ACTIONS):
            self._unsaved += min(self._waited, _LONGEST_WAIT_SECONDS)
            self._waited = 0.0
        if turn.step.is_move and self._unsaved:
            done = self._player.data.get("done", {})
            self._player.data["done"] = done | {RUN: done.get(RUN, 0) + round(self._unsaved * 1000)}
            self._unsaved = 0.0
