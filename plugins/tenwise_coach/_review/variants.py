"""Finds the variants that a second try keeps: those that shaped the game, and none that only helped."""

from collections.abc import Callable
from typing import Any

from tenwise_qt.api import App, GameRecord, Options, Rules


class VariantFilter:
    def __init__(self, app: App, record: GameRecord) -> None:
        """Asks the host for rules, and so belongs on the window's thread."""
        self._record = record
        self._rules = app.rules(record.mode, record.options)
        self._without = {
            variant: app.rules(
                record.mode, {id_: each for id_, each in record.options.items() if id_ != variant}
            )
            for variant in record.options
        }

    def shaping_variants(self, checkpoint: Callable[[], object]) -> Options:
        """Replays the game without each variant in turn, and so belongs on the worker's thread."""
        return {
            variant: self._record.options[variant]
            for variant, rules in self._without.items()
            if not self._plays_alike(rules, checkpoint)
        }

    def _plays_alike(self, other: Rules[Any], checkpoint: Callable[[], object]) -> bool:
        rules, state = self._rules, self._rules.start(self._record.seed)
        if (rules.undo_limit, state) != (other.undo_limit, other.start(self._record.seed)):
            return False
        for action in self._record.actions:
            step = rules.apply(state, action)
            if step is None or step != other.apply(state, action) or rules.timer(state) != other.timer(state):
                return False
            state = step.state
            checkpoint()
        return True
