"""The API's `Roster`, for one plugin."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from tenwise_qt.api import Player, Skill
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.store.players import PlayerRow, Players, PluginPlayer
from tenwise_qt.core.store.transfer import add_games, packed_games

T = TypeVar("T")

Watcher = Callable[[Callable[[], Any], set[int]], Any]
"""Runs a change and gives its result. The set fills with the players whose stored games have changed."""


class PluginRoster:
    def __init__(
        self,
        database: Database,
        plugin: str,
        skills: Callable[[], Mapping[str, Skill]],
        watcher: Watcher = lambda change, _: change(),
    ) -> None:
        self._database, self._plugin, self._watcher = database, plugin, watcher
        self._skills = skills
        self._players = Players(database)
        self._with_new_games: set[int] = set()

    def add(self, name: str) -> Player:
        return self._as_player(self.all_or_nothing(lambda: self._players.add(name)))

    def rename(self, player: Player, name: str) -> None:
        self.all_or_nothing(lambda: self._players.rename(_row(player), name))

    def set_face(self, player: Player, face: int) -> None:
        self.all_or_nothing(lambda: self._players.set_face(_row(player), face))

    def hide(self, player: Player) -> None:
        self.all_or_nothing(lambda: self._players.hide(_row(player)))

    def hidden(self) -> Sequence[Player]:
        return [self._as_player(row) for row in self._players.hidden()]

    def restore(self, player: Player) -> None:
        self.all_or_nothing(lambda: self._players.restore(_row(player)))

    def erase(self, player: Player) -> None:
        self.all_or_nothing(lambda: self._players.delete(_row(player)))

    def games(self, player: Player) -> Any:
        return packed_games(self._database, _row(player))

    def add_games(self, player: Player, games: Any) -> None:
        def add() -> None:
            if add_games(self._database, _row(player), games):
                self._with_new_games.add(player.id)

        self.all_or_nothing(add)

    def all_or_nothing(self, work: Callable[[], T]) -> T:
        if self._database.writing:
            return work()
        self._with_new_games.clear()
        result: T = self._watcher(lambda: self._database.all_or_nothing(work), self._with_new_games)
        return result

    def _as_player(self, row: PlayerRow) -> Player:
        return PluginPlayer(self._database, row, self._plugin, self._skills)


def _row(player: Player) -> PlayerRow:
    return PlayerRow(player.id, player.name)
