"""Counts the bonds made in Tenwise. Passing up a join is often good play, so nothing is a miss."""

from tenwise_progress._bonds import bond_of
from tenwise_progress._tallies import IDLE_SECONDS, MADE, count, found_in
from tenwise_qt.api import Player, Turn
from tenwise_slide.rules import Slide

QUICK_SECONDS = 2
_BLIND_SECONDS = 0.4
"""A move made sooner than this after the last was made without reading the board."""


class SlideObserver:
    def __init__(self, player: Player) -> None:
        self._player = player

    def __call__(self, turn: Turn) -> None:
        if turn.automatic or turn.repeated:
            return
        alone = not turn.helped and _BLIND_SECONDS <= turn.seconds <= IDLE_SECONDS
        tally = found_in(turn.seconds, QUICK_SECONDS) if alone else MADE
        joins = [join for event in turn.step.events if isinstance(event, Slide) for join in event.joins]
        pairs = [[int(str(number)[0]) for number in join.numbers] for join in joins if join.carries]
        count(self._player, [(bond_of(digits), tally) for digits in pairs])
