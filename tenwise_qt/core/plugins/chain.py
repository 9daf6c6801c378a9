"""Builds a game's parts from the plugins that take part in it, and finds which of them is at fault."""

from collections.abc import Callable
from typing import Any, TypeVar

from tenwise_qt.api import Dice, Rules, SpawnPolicy
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.plugins.faults import Faults, expect
from tenwise_qt.core.plugins.guarded_rules import GuardedRules

T = TypeVar("T")


class PluginChain:
    def __init__(
        self, plugins: list[str], call: Callable[..., Any], faults: Faults, answers_for_game: str
    ) -> None:
        """`plugins` are the game's own, then its variants' from the innermost out.

        `call(hook, plugins, **arguments)` asks just those. `answers_for_game` is blamed when the
        game's own rules fail on a position, which a variant may have spoilt.
        """
        self._plugins = plugins
        self._call = call
        self._faults = faults
        self._answers_for_game = answers_for_game

    def part(self, hook: str, kind: type, **arguments: object) -> Any:
        return self._guarded(lambda plugins: self._part(plugins, hook, kind, **arguments))

    def rules(self) -> GuardedRules:
        def accuse(error: BaseException, question: Callable[[Rules[Any]], object]) -> PluginError:
            plugin, error = self._at_fault(error, lambda plugins: question(self._rules(plugins)))
            return self._faults.report(
                self._answers_for_game if plugin == self._plugins[0] else plugin, error
            )

        return GuardedRules(self._guarded(self._rules), accuse)

    def _part(self, plugins: list[str], hook: str, kind: type, **arguments: object) -> Any:
        return expect(self._call(hook, plugins, **arguments), kind, hook)

    def _rules(self, plugins: list[str]) -> Any:
        spawn = self._part(plugins, "tenwise_spawn_policy", SpawnPolicy)
        if len(plugins) > 1:
            # Unchecked, a variant's wrong deal would first show as a fault in the game's renderer.
            usual = self._part(plugins[:1], "tenwise_spawn_policy", SpawnPolicy).deal(Dice(0), 0)
            expect(spawn.deal(Dice(0), 0), type(usual), "deal()")
        return self._part(plugins, "tenwise_rules", Rules, spawn=spawn)

    def _guarded(self, question: Callable[[list[str]], T]) -> T:
        try:
            return question(self._plugins)
        except (PluginError, KeyboardInterrupt):
            raise
        except BaseException as error:
            raise self._faults.report(*self._at_fault(error, question)) from error

    def _at_fault(
        self, error: BaseException, question: Callable[[list[str]], object]
    ) -> tuple[str, BaseException]:
        """A wrong answer fails in whoever receives it, so add the plugins one by one until it appears."""
        if len(self._plugins) == 1:
            return self._plugins[0], error
        for count, plugin in enumerate(self._plugins, 1):
            try:
                question(self._plugins[:count])
            except KeyboardInterrupt:
                raise
            except BaseException as first_error:
                return plugin, first_error
        return self._faults.culprit(error) or self._plugins[-1], error
