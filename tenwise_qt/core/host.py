"""The store and the plugins of one data folder, put together."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from tenwise_qt.api import Mode, Options, Player, Roster, Rules, Skill, Variant
from tenwise_qt.base.errors import Notices, UserError
from tenwise_qt.base.events import Event
from tenwise_qt.core.languages import use_language
from tenwise_qt.core.plugins.declarations import default_settings
from tenwise_qt.core.plugins.discovery import Source, find_plugins, folder_modules
from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.roster import PluginRoster
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.store.players import ALL_PLAYERS, PlayerRow, Players, PluginPlayer, Settings


class Host:
    def __init__(self, folder: Path, database: Database, notices: Notices, safe_mode: bool = False) -> None:
        self.folder = folder
        self.plugin_folder = folder / "plugins"
        self.notices = notices
        self.safe_mode = safe_mode
        self.plugin_failed: Event[str] = Event()
        self.catalogues_for: Callable[[str], Sequence[str]] = lambda choice: [choice]
        """The catalogues to use for a player's choice. The window knows the system's, which "" stands for."""
        self._reload_failures: list[str] = []
        self.use(database)
        self.load_plugins()

    def use(self, database: Database) -> None:
        self.database = database
        self.players = Players(database)
        self.shared_settings = Settings(database, ALL_PLAYERS)

    def load_plugins(self) -> None:
        self.faults = Faults(self.notices, self.folder / "tenwise.log", self.plugin_failed)
        self.registry = Registry(self.sources(), self.faults, self.switched_off(), self.shared_data)

    def shared_data(self, plugin: str) -> Settings:
        if not plugin:  # the host's own scope
            raise ValueError("a plugin has a name")
        return Settings(self.database, ALL_PLAYERS, plugin)

    def skills(self) -> dict[str, Skill]:
        return self.registry.skills()

    def speak(self, choice: str) -> None:
        """Plugins are loaded again in a new language, since what they declare holds translated text."""
        if use_language(self.catalogues_for(choice)):
            self.load_plugins()

    def reload_plugins(self) -> bool:
        """Load them again from their files. If one no longer loads, all stay as they were: False."""
        faults, registry, modules = self.faults, self.registry, folder_modules()
        for message in (*self._failures(), *self._reload_failures):
            self.notices.forget(message)
        self.load_plugins()
        self._reload_failures = self._failures()
        if not any(map(registry.has_loaded, self.faults.causes)):
            return True
        self.faults, self.registry = faults, registry
        sys.modules.update(modules)
        return False

    def _failures(self) -> list[str]:
        return list(self.faults.messages.values())

    def sources(self) -> list[Source]:
        return find_plugins(self.plugin_folder, bundled_only=self.safe_mode)

    def switched_off(self) -> list[str]:
        try:
            return list(self.shared_settings.get("plugins_off", []))
        except UserError:  # a command that needs no saved games still runs when they cannot be read
            return []

    def switch_plugin(self, name: str, on: bool) -> None:
        others = [each for each in self.switched_off() if each != name]
        self.shared_settings["plugins_off"] = others if on else [*others, name]
        earlier = self.faults.messages
        self.notices.forget(earlier.get(name, ""))
        self.load_plugins()
        for plugin in earlier.keys() - self.faults.causes.keys():
            self.notices.forget(earlier[plugin])  # it has a fresh start, so a fresh fault is news

    def last_player(self) -> PlayerRow:
        players, last = self.players.all(), self.shared_settings.get("player")
        return next((player for player in players if player.id == last), min(players))


class PluginApp:
    """The API's `App`, for one plugin."""

    def __init__(self, host: Host, plugin: str) -> None:
        self._host = host
        self._plugin = plugin

    @property
    def data(self) -> Settings:
        return self._host.shared_data(self._plugin)

    def data_of(self, plugin: str) -> Settings:
        return self._host.shared_data(plugin)

    def skills(self) -> dict[str, Skill]:
        return self._host.skills()

    def modes(self) -> dict[str, Mode]:
        return dict(self._host.registry.modes)

    def variants(self, mode: str) -> dict[str, Variant]:
        return self._host.registry.variants(mode)

    @property
    def folder(self) -> Path:
        return self._host.folder

    def packed(self, player: Player | None = None) -> dict[str, Any]:
        packed = {}
        for plugin in self._host.registry.implementing("tenwise_pack"):
            with self._host.faults.contain(plugin):
                for data in self._call("tenwise_pack", plugin, player):
                    json.dumps(data, allow_nan=False)  # so that the right plugin is blamed
                    packed[plugin] = data
        return packed

    def merge(self, plugin: str, copies: Sequence[Any], player: Player | None = None) -> bool:
        if plugin not in self._host.registry.implementing("tenwise_merge"):
            return False
        refusal = None
        with self._host.faults.contain(plugin):
            try:
                self._call("tenwise_merge", plugin, player, copies=copies)
                return True
            except ValueError:
                return False
            except UserError as error:  # a store that cannot be written is no fault of the plugin's
                refusal = error
        if refusal:
            raise refusal
        return False

    def _call(self, hook: str, plugin: str, player: Player | None, **arguments: object) -> Any:
        host = self._host
        own = player and PluginPlayer(host.database, PlayerRow(player.id, player.name), plugin, self.skills)
        return host.registry.call(hook, [plugin], app=PluginApp(host, plugin), player=own, **arguments)

    @cached_property
    def roster(self) -> Roster:
        return PluginRoster(self._host.database, self._plugin, self.skills)

    def players(self) -> Sequence[Player]:
        return [
            PluginPlayer(self._host.database, row, self._plugin, self.skills)
            for row in self._host.players.all()
        ]

    def code(self, mode: str, seed: int) -> str:
        return code_for(mode, seed)

    def rules(self, mode: str, options: Options | None = None) -> Rules[Any]:
        return self._host.registry.rules(mode, self._with_defaults(mode, options)).inner

    def _with_defaults(self, mode: str, options: Options | None) -> Options:
        registry = self._host.registry
        return {
            id_: {**default_settings(registry.variant(mode, id_)), **given}
            for id_, given in (options or {}).items()
        }
