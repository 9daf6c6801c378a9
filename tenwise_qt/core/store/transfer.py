"""Takes a player's games out of one store and into another."""

import json
from typing import Any, get_args

from tenwise_qt.api import UserError, tr
from tenwise_qt.base.dice import SEEDS
from tenwise_qt.core.store.archive import Archive, GameRow, Ranking, Slot
from tenwise_qt.core.store.checks import LATEST_TIME
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.store.players import PlayerRow

_COUNTS = ("id", "rules_version", "seed", "moves")
_TIMES = ("started", "played", "seconds")
_FLAGS = ("helped", "finished", "sealed")
_MOST_ACTIONS = 500_000
_PASSING_SLOT = "arriving"


def packed_games(database: Database, player: PlayerRow) -> list[dict[str, Any]]:
    """Those in History and those under way. Snapshots stay behind, since a game replays from its seed."""
    archive = Archive(database, player)
    rows, boards = {row.id: row for row in archive.games()}, {}
    for place in database.read("SELECT mode, way, slot FROM boards WHERE player = ?", (player.id,)):
        if (saved := archive.in_slot(Slot(*place))) and not saved.row.finished:
            rows[saved.row.id], boards[saved.row.id] = saved.row, {"slot": place[2], "setup": saved.setup}
    return [
        {name: value for name, value in row._asdict().items() if name != "player"}
        | {"actions": "\n".join(archive.record(row).actions), "board": boards.get(row.id)}
        for row in rows.values()
        if row.moves
    ]


def add_games(database: Database, player: PlayerRow, games: Any) -> bool:
    """False if the store had them all."""
    try:
        checked = [(_checked_row(game, player), game) for game in games]
    except (AttributeError, LookupError, TypeError, ValueError):
        raise UserError(tr("The games of “{name}” are damaged.").format(name=player.name)) from None
    owned = [(_with_free_id(database, row), game) for row, game in checked]
    news = [(row, game) for row, game in owned if _is_news(database, row)]
    for row, game in news:
        _add(Archive(database, player), row, game)
    return bool(news)


def _with_free_id(database: Database, row: GameRow) -> GameRow:
    """A copy of another player's game gets an id of its own, which is the same each time."""
    taken = database.read("SELECT 1 FROM games WHERE id = ? AND player != ?", (row.id, row.player))
    return row._replace(id=row.id ^ row.player) if taken else row


def _is_news(database: Database, row: GameRow) -> bool:
    known = database.read("SELECT player, moves, finished FROM games WHERE id = ?", (row.id,))
    return not known or (known[0][0] == row.player and (row.moves, row.finished) > known[0][1:])


def _add(archive: Archive, row: GameRow, game: dict[str, Any]) -> None:
    """Of two games that want one slot, the later has it, and the other is finished."""
    actions, board = game["actions"].split("\n"), game["board"]
    if board and not row.finished:
        slot = Slot(row.mode, row.way, board["slot"])
        rival = archive.slots(row.mode, row.way).get(slot)
        if not rival or rival.id == row.id or not rival.moves or rival.played < row.played:
            archive.save(slot, row, actions, board["setup"], {})
            return
    row = row._replace(finished=True, sealed=True)
    archive.save(Slot(row.mode, row.way, _PASSING_SLOT), row, actions, {}, {})
    archive.clear_board(row)


def _checked_row(game: dict[str, Any], player: PlayerRow) -> GameRow:
    row = GameRow(**{name: game[name] for name in GameRow._fields if name != "player"}, player=player.id)
    board = game["board"] or {"slot": "", "setup": {}}
    setup = board["setup"]
    texts = [row.mode, row.way, game["actions"], board["slot"], *row.figures, *setup.get("actions", [])]
    "".join(texts).encode()  # raises unless they are all sound text
    json.dumps(setup, allow_nan=False)
    sound = (
        all(type(game[name]) is int and 0 <= game[name] < 2**63 for name in _COUNTS)
        and all(type(value) is int and abs(value) < 2**63 for value in (row.score, *row.figures.values()))
        and all(0 <= game[name] < LATEST_TIME for name in _TIMES)
        and all(game[name] in (0, 1) for name in _FLAGS)
        and all(isinstance(settings, dict) for settings in setup.get("options", {}).values())
        and game["actions"].count("\n") < _MOST_ACTIONS
        and row.seed < SEEDS
        and row.ranking in get_args(Ranking)
    )
    if not sound:
        raise ValueError
    return row
