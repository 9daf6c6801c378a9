"""Says why the blocks have gone."""

from tenwise_endless_well._rules import EMPTIED
from tenwise_qt.api import Step, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_sumstack.rules import State


class EmptiedCaption(Renderer[State]):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._layer = stage.layer()

    def show(self, state: State) -> None:
        pass

    def animate(self, before: State, step: Step[State]) -> None:
        if EMPTIED in step.events:
            text = tr("Full! Here is a fresh well.")
            self._layer.caption(text, [(6, 2), (6, 3)], seconds=1.6)
            self._stage.announce(text)
            self._stage.sound("clear")
