"""Rules for the coach's own ways to play, where a position is there to be looked at."""

from typing import Any

from tenwise_qt.api import Rules, RulesWrapper, Setup, Timer


class NoGravity(RulesWrapper[Any]):
    """A piece waits until it is steered. With no Undo, which could step back past a given start."""

    def __init__(self, inner: Rules[Any], setup: Setup) -> None:
        super().__init__(inner)
        self.undo_limit = self.redo_limit = 0

    def timer(self, state: Any) -> Timer | None:
        timer = self.inner.timer(state)
        return None if timer and timer.action == "fall" else timer
