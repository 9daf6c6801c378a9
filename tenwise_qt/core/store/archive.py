"""Scored games in the store."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from tenwise_qt.api import GameRecord, Status
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.store.players import PlayerRow, keep_player

RECORDS = -1
"""The `deal` under which games on fresh random seeds are ranked."""


class GameRow(NamedTuple):
    id: int
    player: int
    mode: str
    rules_version: int
    seed: int
    challenge: bool
    started: float
    played: float
    moves: int = 0
    score: int = 0
    figures: Mapping[str, int] = {}
    finished: bool = False
    sealed: bool = False
    """Finished for good: its last Undo has been given up."""


_GAME_KINDS = (int, int, str, int, int, int, float, float, int, int, dict, int, int)
_ON_BOARD = (
    "boards CROSS JOIN games USING (player, mode, challenge)"
    " WHERE player = ? AND mode = ? AND challenge = ? AND id = game"
)
# An update in place leaves the index alone, so a move writes no more pages in a large store.
_SAVE_ROW = (
    f"INSERT INTO games VALUES ({', '.join('?' * len(GameRow._fields))}) ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(
        f"{name} = excluded.{name}" for name in ("played", "moves", "score", "figures", "finished", "sealed")
    )
)


class Archive:
    def __init__(self, database: Database, player: PlayerRow) -> None:
        self.player = player
        self._database = database
        self._written: dict[int, tuple[int, int]] = {}
        """For each open game: the store's generation, and how many of its actions that holds."""

    def games(self) -> list[GameRow]:
        sql = "SELECT * FROM games WHERE player = ? ORDER BY played, started"
        return [GameRow(*row) for row in self._database.read(sql, (self.player.id,), _GAME_KINDS)]

    def finished_games(self, mode: str) -> list[GameRow]:
        sql = "SELECT * FROM games WHERE player = ? AND mode = ? AND finished ORDER BY played, started"
        return [GameRow(*row) for row in self._database.read(sql, (self.player.id, mode), _GAME_KINDS)]

    def is_sealed(self, game: GameRow) -> bool:
        """Asks the store, since a row may have been sealed after it was read."""
        return bool(self._database.read("SELECT 1 FROM games WHERE id = ? AND sealed", (game.id,)))

    def record(self, game: GameRow) -> GameRecord:
        actions: list[str] = []
        # Joined into one text, since decoding thousands of rows one by one would slow the launch.
        sql = (
            "SELECT printf('[%s]', group_concat(printf('[%d,%s]', first, run))) AS 'runs [JSON_TEXT]'"
            " FROM actions WHERE game = ?"
        )
        for first, run in sorted(self._database.read(sql, (game.id,))[0][0], key=itemgetter(0)):
            actions[first:] = run  # an undo may have ended the run before this one early
        return GameRecord(game.mode, game.seed, tuple(actions))

    def on_board(self, mode: str, challenge: bool) -> tuple[GameRow, tuple[str, ...], Any] | None:
        """The game to resume, its actions and its snapshot."""
        generation = self._database.generation
        rows = self._database.read(
            f"SELECT games.*, snapshot FROM {_ON_BOARD}", (self.player.id, mode, challenge), _GAME_KINDS
        )
        if not rows:
            return None
        game = GameRow(*rows[0][:-1])
        actions = self.record(game).actions
        if generation != self._database.generation:
            return self.on_board(mode, challenge)
        self._written[game.id] = (generation, len(actions))
        return game, actions, rows[0][-1]

    def save(self, game: GameRow, actions: Sequence[str], snapshot: object) -> None:
        """Commit a game that is on the board. Call it after every undo, before any new action."""

        def save(connection: sqlite3.Connection) -> None:
            generation, written = self._written.get(game.id, (None, 0))
            whole = generation != self._database.generation or game.sealed
            if generation != self._database.generation:
                self._finish_displaced(connection, game)
            first = 0 if whole else min(written, len(actions))
            connection.execute("DELETE FROM actions WHERE game = ? AND first >= ?", (game.id, first))
            connection.execute(
                "INSERT INTO actions VALUES (?, ?, ?)", (game.id, first, _json(actions[first:]))
            )
            board = (game.player, game.mode, game.challenge, game.id, _json(snapshot))
            connection.execute("REPLACE INTO boards VALUES (?, ?, ?, ?, ?)", board)
            self._save_row(connection, game)

        self._database.write(save)
        self._written[game.id] = (self._database.generation, len(actions))
        if game.sealed and game.moves:
            self._database.back_up()

    def seal(self, game: GameRow) -> None:
        sealed = game._replace(finished=True, sealed=True)
        self._database.write(lambda connection: self._save_row(connection, sealed))

    def clear_board(self, game: GameRow) -> None:
        self._database.write(lambda connection: _clear_board(connection, game))
        self._written.pop(game.id, None)

    def best(self, mode: str, deal: int, figure: str, count: int = 1, without: int = 0) -> list[Status]:
        """The games that are highest in one figure, or in "score", leaving out the game `without`."""
        rows = self._database.read(
            "SELECT score, figures FROM results CROSS JOIN games ON id = game"
            " WHERE results.player = ? AND results.mode = ? AND deal = ? AND figure = ? AND game != ?"
            " ORDER BY value DESC LIMIT ?",
            (self.player.id, mode, deal, figure, without, count),
            (int, dict),
        )
        return [Status(score, True, figures) for score, figures in rows]

    def _finish_displaced(self, connection: sqlite3.Connection, game: GameRow) -> None:
        """A restored backup may have an earlier game on this board. It belongs in History."""
        place = (game.player, game.mode, game.challenge, game.id)
        sql = f"SELECT games.* FROM {_ON_BOARD} AND game != ?"
        for row in connection.execute(sql, place).fetchall():
            displaced = GameRow(*row)._replace(finished=True, sealed=True)
            self._save_row(connection, displaced)
            _clear_board(connection, displaced)

    def _save_row(self, connection: sqlite3.Connection, game: GameRow) -> None:
        keep_player(connection, self.player)
        values = tuple({**game._asdict(), "figures": _json(dict(game.figures))}.values())
        connection.execute(_SAVE_ROW, values)
        connection.execute("DELETE FROM results WHERE game = ?", (game.id,))
        if game.finished and game.moves:
            connection.executemany(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
                [
                    (game.player, game.mode, deal, figure, value, game.id)
                    for deal in ([game.seed] if game.challenge else [game.seed, RECORDS])
                    for figure, value in {**game.figures, "score": game.score}.items()
                ],
            )


def _clear_board(connection: sqlite3.Connection, game: GameRow) -> None:
    """Take a game off the board. One without a move is not worth a line of history."""
    connection.execute("DELETE FROM boards WHERE player = ? AND game = ?", (game.player, game.id))
    if not game.moves:
        connection.execute("DELETE FROM actions WHERE game = ?", (game.id,))
        connection.execute("DELETE FROM games WHERE id = ?", (game.id,))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
