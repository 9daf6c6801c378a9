"""Counts the tens made in Tenwise. Any slide may join a pair that nobody saw, so none is a try."""

from tenwise_progress._bonds import bond_of
from tenwise_progress._storage import count
from tenwise_progress._tallies import HELPED, JOINED, time_played
from tenwise_qt.api import Player, Turn
from tenwise_slide.rules import Slide

_MOST_UNSAVED_SECONDS = 10
"""Time played is saved with the next ten, or after this long, so that most moves write nothing."""


class SlideObserver:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._played = 0.0

    def __call__(self, turn: Turn) -> None:
        if turn.automatic or turn.repeated:
            return
        joins = [join for event in turn.step.events if isinstance(event, Slide) for join in event.joins]
        pairs = [[int(str(number)[0]) for number in join.numbers] for join in joins if join.carries]
        news = [(bond_of(digits), HELPED if turn.helped else JOINED) for digits in pairs]
        self._played += time_played(turn.seconds)
        if news or self._played >= _MOST_UNSAVED_SECONDS:
            count(self._player, news, self._played)
            self._played = 0.0
