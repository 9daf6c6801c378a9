"""Players, and the settings that they, their plugins and the computer keep."""

import json
import random
import sqlite3
from collections.abc import Callable, ItemsView, Iterator, Mapping, MutableMapping
from typing import Any, NamedTuple

from tenwise_qt.api import Skill, name_key, tr, valid_name
from tenwise_qt.base.errors import UserError
from tenwise_qt.base.names import face_of, matching_name
from tenwise_qt.core.store.database import Database

_FIRST_PLAYER = 1
_HIDDEN = "hidden"
_IS_HIDDEN = f"EXISTS (SELECT 1 FROM settings WHERE player = id AND scope = '' AND key = '{_HIDDEN}')"
_SAVE_SETTING = "REPLACE INTO settings (player, scope, key, value) VALUES (?, ?, ?, ?)"
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class PlayerRow(NamedTuple):
    id: int
    name: str


ALL_PLAYERS = PlayerRow(0, "")


def new_id() -> int:
    """Random, so that ids held in memory cannot clash with a backup restored under them."""
    return random.SystemRandom().randrange(2, 2**62)


def keep_player(connection: sqlite3.Connection, player: PlayerRow) -> None:
    """Part of every write for a player, who may be newer than a restored backup."""
    if player != ALL_PLAYERS:
        connection.execute("INSERT OR IGNORE INTO players (id, name) VALUES (?, ?)", player)


class Settings(MutableMapping[str, Any]):
    """JSON values, each saved as it is assigned."""

    def __init__(self, database: Database, player: PlayerRow, scope: str = "") -> None:
        self._database = database
        self._player = player
        self._where = (player.id, scope)

    def __getitem__(self, key: str) -> Any:
        sql = "SELECT value FROM settings WHERE player = ? AND scope = ? AND key = ?"
        if rows := self._database.read(sql, (*self._where, key)):
            return rows[0][0]
        raise KeyError(key)

    def __setitem__(self, key: str, value: Any) -> None:
        self.update({key: value})

    def update(self, other: Any = (), /, **named: Any) -> None:
        """In one write."""
        values = dict(other, **named)
        if not all(isinstance(key, str) for key in values):
            raise TypeError("a key must be a string")
        rows = [(*self._where, key, _to_json(value)) for key, value in values.items()]

        def save(connection: sqlite3.Connection) -> None:
            keep_player(connection, self._player)
            connection.executemany(_SAVE_SETTING, rows)

        if rows:
            self._database.write(save)

    def items(self) -> ItemsView[str, Any]:
        """As they are now, in one read."""
        sql = "SELECT key, value FROM settings WHERE player = ? AND scope = ? ORDER BY key"
        return dict(self._database.read(sql, self._where)).items()

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        sql = "DELETE FROM settings WHERE player = ? AND scope = ? AND key = ?"
        self._database.write(lambda connection: connection.execute(sql, (*self._where, key)))

    def __iter__(self) -> Iterator[str]:
        sql = "SELECT key FROM settings WHERE player = ? AND scope = ? ORDER BY key"
        return (key for (key,) in self._database.read(sql, self._where))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def clear(self) -> None:
        sql = "DELETE FROM settings WHERE player = ? AND scope = ?"
        self._database.write(lambda connection: connection.execute(sql, self._where))


class PluginPlayer:
    """The API's `Player`."""

    def __init__(
        self, database: Database, player: PlayerRow, plugin: str, skills: Callable[[], Mapping[str, Skill]]
    ) -> None:
        self._skills = skills
        self.id = player.id
        self.name = player.name
        self.data = Settings(database, player, plugin)
        self.shared_data = Settings(database, ALL_PLAYERS, plugin)
        self._database = database

    @property
    def face(self) -> int:
        return Players(self._database).face(PlayerRow(self.id, self.name))

    def skills(self) -> Mapping[str, Skill]:
        return self._skills()

    def has_played(self, mode: str | None = None, seed: int | None = None) -> bool:
        sql = (
            "SELECT 1 FROM games WHERE player = ? AND moves"
            " AND mode = coalesce(?, mode) AND seed = coalesce(?, seed) LIMIT 1"
        )
        return bool(self._database.read(sql, (self.id, mode, seed)))

    def data_of(self, plugin: str) -> Settings:
        if not plugin:  # the host's own scope
            raise ValueError("a plugin has a name")
        return Settings(self._database, PlayerRow(self.id, self.name), plugin)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[PlayerRow]:
        """Never empty: the first player needs no set-up, and is stored with their first save."""
        return self._where(f"NOT {_IS_HIDDEN}") or [PlayerRow(_FIRST_PLAYER, tr("Player"))]

    def hidden(self) -> list[PlayerRow]:
        return self._where(_IS_HIDDEN)

    def named(self, name: str) -> PlayerRow | None:
        stored = self._database.read("SELECT name FROM players", (), (str,))
        if stored and name_key(name) not in [name_key(each) for (each,) in stored]:
            return None  # the quick way, since a class adds hundreds of new names at once
        rows = self.all()
        meant = matching_name(name, (row.name for row in rows))
        return next((row for row in rows if row.name == meant), None)

    def add(self, name: str) -> PlayerRow:
        return self.rename(PlayerRow(new_id(), ""), name)

    def rename(self, player: PlayerRow, name: str) -> PlayerRow:
        renamed = PlayerRow(player.id, valid_name(name))
        if _HIDDEN not in Settings(self._database, player):
            self._check_free(renamed)
        if player.name:
            self.set_face(player, self.face(player))
        self.keep(renamed)
        return renamed

    def face(self, player: PlayerRow) -> int:
        """Until one is set, it follows from the name."""
        face = Settings(self._database, player).get("face")
        return face if isinstance(face, int) else face_of(player.name)

    def set_face(self, player: PlayerRow, face: int) -> None:
        Settings(self._database, player)["face"] = face

    def keep(self, player: PlayerRow) -> None:
        sql = "REPLACE INTO players (id, name) VALUES (?, ?)"
        self._database.write(lambda connection: connection.execute(sql, player))

    def hide(self, player: PlayerRow) -> None:
        def hide() -> None:
            Settings(self._database, player)[_HIDDEN] = True
            self._leave_someone()

        self._database.all_or_nothing(hide)

    def restore(self, player: PlayerRow) -> None:
        for row in self._where(f"id = {player.id:d}"):  # as they are called by now
            self._check_free(row)
            Settings(self._database, row).pop(_HIDDEN, None)

    def delete(self, player: PlayerRow) -> None:
        def delete(connection: sqlite3.Connection) -> None:
            connection.execute(
                "DELETE FROM actions WHERE game IN (SELECT id FROM games WHERE player = ?)", (player.id,)
            )
            for table in ("results", "boards", "games", "settings"):
                connection.execute(f"DELETE FROM {table} WHERE player = ?", (player.id,))
            connection.execute("DELETE FROM players WHERE id = ?", (player.id,))
            self._leave_someone()

        self._database.erase(delete)

    def _where(self, condition: str) -> list[PlayerRow]:
        rows = self._database.read(f"SELECT id, name FROM players WHERE {condition}", (), (int, str))
        return sorted(map(PlayerRow._make, rows), key=lambda row: name_key(row.name))

    def _check_free(self, player: PlayerRow) -> None:
        if (namesake := self.named(player.name)) and namesake.id != player.id:
            raise UserError(tr("There is already a player called “{name}”.").format(name=namesake.name))

    def _leave_someone(self) -> None:
        """With an id of their own, since the first player's may be that of the one who has just gone."""
        if not self._database.read(f"SELECT 1 FROM players WHERE NOT {_IS_HIDDEN} LIMIT 1"):
            self.keep(PlayerRow(new_id(), tr("Player")))
