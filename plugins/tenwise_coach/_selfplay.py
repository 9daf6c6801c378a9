"""The coach playing a whole game through the real rules."""

from collections.abc import Iterator
from typing import Any

from tenwise_coach._coach import Coach
from tenwise_qt.api import Rules, Step
from tenwise_slide.rules import SlideRules
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import StackRules
from tenwise_sumstack.spawn import MixedPieces


def real_rules(mode: str) -> Rules[Any]:
    """The rules of a scored game, for a process that has no host to ask."""
    rules: dict[str, Rules[Any]] = {
        "tenwise": SlideRules(RisingOdds()),
        "sumstack": StackRules(MixedPieces()),
    }
    return rules[mode]


def play(coach: Coach[Any, Any], rules: Rules[Any], seed: int) -> Iterator[tuple[str, Step[Any]]]:
    """Each action and its result, to the end of the game. The coach steers before a piece can fall."""
    state = rules.start(seed)
    while not rules.status(state).over:
        if options := coach.options(state):
            actions = options[0].actions
        elif timer := rules.timer(state):
            actions = (timer.action,)
        else:
            raise RuntimeError("the game is not over, but the coach sees no move")
        for action in actions:
            step = rules.apply(state, action)
            if step is None:
                raise RuntimeError(f"the rules refused the coach's action {action!r}")
            state = step.state
            yield action, step
