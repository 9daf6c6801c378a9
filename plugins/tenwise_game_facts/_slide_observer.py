"""Reports the tens made in Tenwise. Any slide may join a pair that nobody saw, so none is a try."""

from tenwise_game_facts._bonds import bond_of, only_made
from tenwise_qt.api import Attempt, Turn
from tenwise_slide.rules import Slide


class SlideObserver:
    def __call__(self, turn: Turn) -> list[Attempt]:
        joins = [join for event in turn.step.events if isinstance(event, Slide) for join in event.joins]
        pairs = [[int(str(number)[0]) for number in join.numbers] for join in joins if join.carries]
        return [only_made(bond_of(digits), 10) for digits in pairs]
