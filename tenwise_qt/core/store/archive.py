"""One player's saved games."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from tenwise_qt.api import GameRecord, Status
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.store.players import PlayerRow, keep_player

Ranking = Literal["records", "deal", "none"]


class Contest(NamedTuple):
    """The games that are ranked against each other: those of some ways, on one deal."""

    deal: int
    ways: tuple[str, ...]


RECORDS = Contest(-1, ("classic",))
"""Games on fresh random seeds."""


class Slot(NamedTuple):
    """Where a player's game waits. A way may name several."""

    mode: str
    way: str
    name: str = ""


class GameRow(NamedTuple):
    id: int
    player: int
    mode: str
    way: str
    ranking: Ranking
    rules_version: int
    seed: int
    started: float
    played: float
    seconds: float = 0.0
    helped: bool = False
    """A game that has had help stays in History, but in no contest."""
    moves: int = 0
    score: int = 0
    figures: Mapping[str, int] = {}
    finished: bool = False
    sealed: bool = False
    """Finished for good: its last Undo has been given up."""

    @property
    def same_deal(self) -> Contest:
        """A plugin's way may end its games early, so those are compared only with each other."""
        unlimited = ("classic", "challenge")
        return Contest(self.seed, unlimited if self.way in unlimited else (self.way,))


class SavedGame(NamedTuple):
    row: GameRow
    actions: tuple[str, ...]
    setup: Any
    snapshot: Any


# Columns are always named, so that one which another program has added does no harm.
_GAME = ", ".join(GameRow._fields)
_GAME_KINDS = (int, int, str, str, str, int, int, float, float, float, int, int, int, dict, int, int)
_IN_WAY = (
    "boards CROSS JOIN games USING (player, mode, way)"
    " WHERE id = game AND player = ? AND mode = ? AND way = ?"
)
_IN_HISTORY = "games WHERE player = ? AND ranking != 'none'"
_SAVE_BOARD = "REPLACE INTO boards (player, mode, way, slot, game, setup, snapshot) VALUES (?,?,?,?,?,?,?)"
# An update in place leaves the index alone, so a move writes no more pages in a large store.
_SAVE_ROW = (
    f"INSERT INTO games ({_GAME}) VALUES ({', '.join('?' * len(GameRow._fields))})"
    " ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in GameRow._fields[GameRow._fields.index("played") :])
)


class FinishedGames:
    """A mode's finished games, oldest first. There may be very many, so a row is read when it is wanted."""

    def __init__(self, database: Database, player: PlayerRow, mode: str) -> None:
        sql = f"SELECT id, score FROM {_IN_HISTORY} AND mode = ? AND finished ORDER BY played, started"
        listed = database.read(sql, (player.id, mode), (int, int))
        self.scores: list[int] = [score for _, score in listed]
        self.ids: list[int] = [id_ for id_, _ in listed]
        self._rows: dict[int, GameRow] = {}
        self._database = database

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[GameRow]:
        return filter(None, (self[index] for index in range(len(self))))

    def __getitem__(self, index: int) -> GameRow | None:
        """None if the game has gone since it was listed, as when a backup has been restored."""
        id_ = self.ids[index]
        if id_ not in self._rows:
            for row in self._database.read(f"SELECT {_GAME} FROM games WHERE id = ?", (id_,), _GAME_KINDS):
                self._rows[id_] = GameRow(*row)
        return self._rows.get(id_)


class Archive:
    def __init__(self, database: Database, player: PlayerRow) -> None:
        self.player = player
        self._database = database
        self._written: dict[int, tuple[int, int]] = {}
        """For each open game: the store's generation, and how many of its actions that holds."""

    def games(self) -> list[GameRow]:
        sql = f"SELECT {_GAME} FROM {_IN_HISTORY} ORDER BY played, started"
        return [GameRow(*row) for row in self._database.read(sql, (self.player.id,), _GAME_KINDS)]

    def finished_games(self, mode: str) -> FinishedGames:
        return FinishedGames(self._database, self.player, mode)

    def recent_scores(self, mode: str, count: int, without: int) -> list[int]:
        """Of the last games that entered the records, leaving out the game `without`."""
        sql = (
            "SELECT score FROM games WHERE player = ? AND mode = ? AND ranking = 'records'"
            " AND finished AND moves AND NOT helped AND id != ? ORDER BY played DESC LIMIT ?"
        )
        return [
            score for (score,) in self._database.read(sql, (self.player.id, mode, without, count), (int,))
        ]

    def is_sealed(self, game: GameRow) -> bool:
        """Asks the store, since a row may have been sealed after it was read."""
        return bool(self._database.read("SELECT 1 FROM games WHERE id = ? AND sealed", (game.id,)))

    def is_first_on_deal(self, game: GameRow) -> bool:
        """Whether the player had made no move on its deal, in its way, before it began."""
        sql = (
            "SELECT 1 FROM games WHERE player = ? AND mode = ? AND way = ? AND seed = ?"
            " AND started < ? AND moves LIMIT 1"
        )
        return not self._database.read(sql, (game.player, game.mode, game.way, game.seed, game.started))

    def record(self, game: GameRow) -> GameRecord:
        actions: list[str] = []
        # Joined into one text, since decoding thousands of rows one by one would slow the launch.
        # A run that is no list is left out of its pair, and the garbled JSON then counts as damage.
        sql = (
            "SELECT printf('[%s]', group_concat(printf('[%d,%s]', first,"
            " CASE WHEN run GLOB '[[]*' THEN run END))) AS 'runs [JSON_TEXT]' FROM actions WHERE game = ?"
        )
        for first, run in sorted(self._database.read(sql, (game.id,))[0][0], key=itemgetter(0)):
            actions[first:] = run  # an undo may have ended the run before this one early
        return GameRecord(game.mode, game.seed, tuple(actions))

    def slots(self, mode: str, way: str) -> dict[Slot, GameRow]:
        """The games that wait in a way, the last played first."""
        sql = f"SELECT {_GAME}, slot FROM {_IN_WAY} ORDER BY played DESC"
        rows = self._database.read(sql, (self.player.id, mode, way), (*_GAME_KINDS, str))
        return {Slot(mode, way, name): GameRow(*row) for *row, name in rows}

    def in_slot(self, slot: Slot) -> SavedGame | None:
        generation = self._database.generation
        rows = self._database.read(
            f"SELECT {_GAME}, setup, snapshot FROM {_IN_WAY} AND slot = ?",
            (self.player.id, *slot),
            (*_GAME_KINDS, dict),
        )
        if not rows:
            return None
        game = GameRow(*rows[0][:-2])
        actions = self.record(game).actions
        if generation != self._database.generation:
            return self.in_slot(slot)
        self._written[game.id] = (generation, len(actions))
        return SavedGame(game, actions, *rows[0][-2:])

    def save(
        self, slot: Slot, game: GameRow, actions: Sequence[str], setup: object, snapshot: object
    ) -> None:
        """Commit a game that is in a slot. Call it after every undo, before any new action."""

        def save(connection: sqlite3.Connection) -> None:
            generation, written = self._written.get(game.id, (None, 0))
            whole = generation != self._database.generation or game.sealed
            if generation != self._database.generation:
                self._finish_displaced(connection, slot, game)
            first = 0 if whole else min(written, len(actions))
            connection.execute("DELETE FROM actions WHERE game = ? AND first >= ?", (game.id, first))
            run = (game.id, first, _json(actions[first:]))
            connection.execute("INSERT INTO actions (game, first, run) VALUES (?, ?, ?)", run)
            board = (game.player, *slot, game.id, _json(setup), _json(snapshot))
            connection.execute(_SAVE_BOARD, board)
            self._save_row(connection, game)

        self._database.write(save)
        self._written[game.id] = (self._database.generation, len(actions))

    def seal(self, game: GameRow) -> None:
        sealed = game._replace(finished=True, sealed=True)
        self._database.write(lambda connection: self._save_row(connection, sealed))

    def clear_board(self, game: GameRow) -> None:
        self._database.write(lambda connection: _clear_board(connection, game))
        self._written.pop(game.id, None)

    def best(
        self, mode: str, contest: Contest, figure: str, count: int = 1, without: int = 0
    ) -> list[Status]:
        """The games that are highest in one figure, or in "score", leaving out the game `without`."""
        rows = self._database.read(
            "SELECT score, figures FROM results CROSS JOIN games ON id = game"
            " WHERE results.player = ? AND results.mode = ? AND deal = ? AND figure = ? AND game != ?"
            f" AND way IN ({', '.join('?' * len(contest.ways))}) ORDER BY value DESC LIMIT ?",
            (self.player.id, mode, contest.deal, figure, without, *contest.ways, count),
            (int, dict),
        )
        return [Status(score, True, figures) for score, figures in rows]

    def _finish_displaced(self, connection: sqlite3.Connection, slot: Slot, game: GameRow) -> None:
        """A restored backup may have an earlier game in this slot. It belongs in History."""
        place = (game.player, *slot, game.id)
        sql = f"SELECT {_GAME} FROM {_IN_WAY} AND slot = ? AND game != ?"
        for row in connection.execute(sql, place).fetchall():
            displaced = GameRow(*row)._replace(finished=True, sealed=True)
            self._save_row(connection, displaced)
            _clear_board(connection, displaced)

    def _save_row(self, connection: sqlite3.Connection, game: GameRow) -> None:
        keep_player(connection, self.player)
        values = tuple({**game._asdict(), "figures": _json(dict(game.figures))}.values())
        connection.execute(_SAVE_ROW, values)
        connection.execute("DELETE FROM results WHERE game = ?", (game.id,))
        if game.finished and game.moves and game.ranking != "none" and not game.helped:
            connection.executemany(
                "INSERT INTO results (player, mode, deal, figure, value, game) VALUES (?, ?, ?, ?, ?, ?)",
                [
                    (game.player, game.mode, deal, figure, value, game.id)
                    for deal in ([game.seed, RECORDS.deal] if game.ranking == "records" else [game.seed])
                    for figure, value in {**game.figures, "score": game.score}.items()
                ],
            )


def _clear_board(connection: sqlite3.Connection, game: GameRow) -> None:
    """Take a game out of its slot. Only one that is ranked and has a move is worth a line of History."""
    connection.execute("DELETE FROM boards WHERE player = ? AND game = ?", (game.player, game.id))
    if not game.moves or game.ranking == "none":
        connection.execute("DELETE FROM actions WHERE game = ?", (game.id,))
        connection.execute("DELETE FROM games WHERE id = ?", (game.id,))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
