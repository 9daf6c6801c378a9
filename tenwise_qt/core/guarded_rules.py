"""A plugin's rules behind a guard: they give the right types or raise PluginError."""

import json
from typing import Any

from tenwise_qt.api import Rules, RulesWrapper, Status, Step, Timer, tr
from tenwise_qt.core.faults import Faults, Refusal, expect


class GuardedRules(RulesWrapper[Any]):
    def __init__(self, inner: Rules[Any], faults: Faults, plugin: str) -> None:
        self._faults = faults
        self._plugin = plugin
        with faults.blame(plugin):
            super().__init__(inner)
            expect(self.undo_limit, int, "undo_limit")
            expect(self.redo_limit, int, "redo_limit")

    def start(self, seed: int) -> Any:
        with self._faults.blame(self._plugin):
            return self.inner.start(seed)

    def apply(self, state: Any, action: str) -> Step[Any] | None:
        with self._faults.blame(self._plugin):
            step = self.inner.apply(state, action)
            return None if step is None else expect(step, Step, "apply()")

    def status(self, state: Any) -> Status:
        with self._faults.blame(self._plugin):
            status = expect(self.inner.status(state), Status, "status()")
            for name, number in (("score", status.score), *status.figures.items()):
                if expect(number, int, expect(name, str, "figures")).bit_length() > 63:
                    raise Refusal(tr("{name} is too large to keep").format(name=name))
            return status

    def timer(self, state: Any) -> Timer | None:
        with self._faults.blame(self._plugin):
            timer = self.inner.timer(state)
            if timer is not None and not 0 <= expect(timer, Timer, "timer()").seconds <= 86400:
                raise Refusal(tr("a timer should last from no time to a day"))
            return timer

    def dump(self, state: Any) -> str:
        """As JSON text, so that a state which JSON cannot hold is the plugin's fault."""
        with self._faults.blame(self._plugin):
            return json.dumps(self.inner.dump(state), separators=(",", ":"))

    def load(self, data: str) -> Any:
        """None if there is no snapshot or it no longer fits; the game's actions can still be replayed."""
        try:
            state = None if data == "null" else self.inner.load(json.loads(data))
            return state if state is not None and isinstance(self.inner.status(state), Status) else None
        except (Exception, SystemExit):
            return None
