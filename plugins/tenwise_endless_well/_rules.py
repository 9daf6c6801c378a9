"""Turns the end of a game into an empty well."""

from dataclasses import replace

from tenwise_qt.api import RulesWrapper, Step
from tenwise_sumstack.rules import EMPTY_WELL, State

EMPTIED = "well emptied"


class EndlessWell(RulesWrapper[State]):
    def apply(self, state: State, action: str) -> Step[State] | None:
        step = self.inner.apply(state, action)
        if step is None or not step.state.over:
            return step
        # Waiting as for one chain step gives the blocks time to be seen going.
        emptied = step.state._replace(well=EMPTY_WELL, over=False, chain=1)
        return replace(step, state=emptied, events=(*step.events, EMPTIED))
