"""A plugin's rules behind a guard: they give the right types or raise PluginError."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from tenwise_qt.api import Rules, RulesWrapper, Status, Step, Timer, tr
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.plugins.faults import Refusal, expect

T = TypeVar("T")

Accuse = Callable[[BaseException, Callable[[Rules[Any]], object]], PluginError]
"""Reports an error, given the question that raised it, which can be put to other rules."""

_LONGEST_TIMER = 86400


class GuardedRules(RulesWrapper[Any]):
    def __init__(self, inner: Rules[Any], accuse: Accuse) -> None:
        self.inner = inner
        self._accuse = accuse
        self.undo_limit, self.redo_limit = self._ask(_limits)

    def start(self, seed: int) -> Any:
        return self._ask(lambda rules: rules.start(seed))

    def apply(self, state: Any, action: str) -> Step[Any] | None:
        return self._ask(lambda rules: _step(rules.apply(state, action)))

    def status(self, state: Any) -> Status:
        return self._ask(lambda rules: _status(rules.status(state)))

    def timer(self, state: Any) -> Timer | None:
        return self._ask(lambda rules: _timer(rules.timer(state)))

    def dump(self, state: Any) -> str:
        """As JSON text, so that a state which JSON cannot hold is the plugin's fault."""
        return self._ask(lambda rules: json.dumps(rules.dump(state), separators=(",", ":")))

    def load(self, data: str) -> Any:
        """None if there is no snapshot or it no longer fits; the game's actions can still be replayed."""
        try:
            state = None if data == "null" else self.inner.load(json.loads(data))
            return state if state is not None and isinstance(self.inner.status(state), Status) else None
        except (Exception, SystemExit):
            return None

    def _ask(self, question: Callable[[Rules[Any]], T]) -> T:
        try:
            return question(self.inner)
        except (PluginError, KeyboardInterrupt):
            raise
        except BaseException as error:
            raise self._accuse(error, question) from error


def _limits(rules: Rules[Any]) -> tuple[int, int]:
    return _storable(rules.undo_limit, "undo_limit"), _storable(rules.redo_limit, "redo_limit")


def _step(step: Step[Any] | None) -> Step[Any] | None:
    if step is not None:
        expect(expect(step, Step, "apply()").events, tuple, "Step.events")
    return step


def _status(status: Status) -> Status:
    _storable(expect(status, Status, "status()").score, "score")
    if not isinstance(status.figures, dict):
        status = Status(status.score, status.over, {**status.figures})
    for name, number in status.figures.items():
        _storable(number, expect(name, str, "figures"))
    return status


def _timer(timer: Timer | None) -> Timer | None:
    if timer is not None:
        expect(expect(timer, Timer, "timer()").action, str, "Timer.action")
        if not 0 <= timer.seconds <= _LONGEST_TIMER:
            raise Refusal(tr("a timer should last from no time to a day"))
    return timer


def _storable(number: int, name: str) -> int:
    if expect(number, int, name).bit_length() > 63:
        raise Refusal(tr("{name} is too large to keep").format(name=name))
    return number
