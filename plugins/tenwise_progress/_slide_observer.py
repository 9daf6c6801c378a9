"""Counts the tens made in Tenwise. Any slide may join a pair that nobody saw, so none is a try."""

from tenwise_progress._bonds import bond_of
from tenwise_progress._storage import count
from tenwise_progress._tallies import HELPED, MADE, time_played
from tenwise_qt.api import Player, Turn
from tenwise_slide.rules import Slide


class SlideObserver:
    def __init__(self, player: Player) -> None:
        self._player = player

    def __call__(self, turn: Turn) -> None:
        if turn.automatic or turn.repeated:
            return
        joins = [join for event in turn.step.events if isinstance(event, Slide) for join in event.joins]
        pairs = [[int(str(number)[0]) for number in join.numbers] for join in joins if join.carries]
        news = [(bond_of(digits), HELPED if turn.helped else MADE) for digits in pairs]
        count(self._player, news, time_played(turn.seconds))
