"""Lets plugins stand between the user and an action that could do harm."""

from collections.abc import Callable

from tenwise_qt.api import Window
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.store.players import PlayerRow


class Guards:
    def __init__(self, model: Model, window_for: Callable[[str], Window]) -> None:
        self._model, self._window_for = model, window_for

    def ask(self, action: str, then: Callable[[], object], player: PlayerRow | None = None) -> None:
        """Call `then` once each guard has let the action pass, which may be later or never."""
        self._ask_each(self._model.registry.implementing("tenwise_guard"), action, then, player)

    def _ask_each(
        self, plugins: list[str], action: str, then: Callable[[], object], player: PlayerRow | None
    ) -> None:
        if not plugins:
            then()
            return
        (plugin, *others), registry = plugins, self._model.registry

        def go_on() -> None:
            self._ask_each(others, action, then, player)

        held = True  # by a guard that fails, too. It is not asked again, so nobody is locked out.
        with registry.faults.contain(plugin):
            held = registry.call(
                "tenwise_guard",
                [plugin],
                window=self._window_for(plugin),
                action=action,
                player=player and self._model.games_of(player).player_for(plugin),
                go_on=go_on,
            )
        if not held:
            go_on()
