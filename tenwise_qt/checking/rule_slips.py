"""Mistakes in rules and observers that leave a game playable. Looking for them never fails a plugin."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from tenwise_qt.api import Game, Mode, Rules, RulesWrapper, Turn
from tenwise_qt.checking.findings import Findings, literal
from tenwise_qt.core.plugins.faults import describe
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.session import Session


class RuleSlips:
    def __init__(self, mode: Mode, session: Session, findings: Findings) -> None:
        self._mode, self._session, self._findings = mode, session, findings
        self._observers: list[Callable[[Turn], None]] = []
        self._layers: list[Rules[Any]] = []
        """The plugins' rules, outermost first, without the host's guard."""
        rules = session.rules
        while isinstance(rules, RulesWrapper) and hasattr(rules, "inner"):
            self._layers.append(rules := rules.inner)

    def method(self, name: str) -> object:
        """The checked plugin's own, if it has one."""
        methods = [getattr(rules, name) for rules in self._layers]
        return next(filter(self._findings.owns, methods), methods[0])

    def dumps_without_load(self) -> bool:
        for kind in (type(rules) for rules in self._layers):
            if kind.dump not in (Rules.dump, RulesWrapper.dump) and kind.load in (
                Rules.load,
                RulesWrapper.load,
            ):
                self._findings.add(f"{kind.__name__} has dump() but no load()", kind.dump)
                return True
        return False

    def check_position(self) -> None:
        state, status, rules = self._session.state, self._session.status, self._layers[0]
        for figure in sorted(status.figures.keys() - {each.id for each in self._mode.figures}):
            self._findings.add(f"status() gives “{figure}”, which is not in Mode.figures", literal(figure))
        with self._noting("timer() or its action"):
            timer = None if status.over else rules.timer(state)
            if timer and not self._mode.timed:
                self._findings.add("timer() is never used, since the mode is not timed", self.method("timer"))
            elif timer and rules.apply(state, timer.action) is None:
                refused = f"apply() refuses the timer's action “{timer.action}”, so the clock stops"
                self._findings.add(refused, self.method("timer"))

    def add_observer(self, registry: Registry, plugin: str, game: Game) -> None:
        with self._noting("tenwise_observer"):
            asked = {"mode": self._mode.id, "player": game.player, "game": game}
            self._observers += registry.call("tenwise_observer", [plugin], **asked)

    def observe(self, turn: Turn) -> None:
        for observer in self._observers:
            with self._noting("an observer"):
                observer(turn)

    @contextmanager
    def _noting(self, subject: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            self._findings.add(f"{subject} raised {describe(error)}", error)
