"""Damaging a store, and reading all that it holds, for the store's tests and benchmarks."""

import sqlite3
from contextlib import closing

from tenwise_qt.base.errors import Notices
from tenwise_qt.core.store.archive import Archive
from tenwise_qt.core.store.database import DiskDatabase
from tenwise_qt.core.store.players import ALL_PLAYERS, Players, Settings

TABLES = ("players", "settings", "games", "actions", "boards", "results")


def everything(database):
    """Every row, and each player's games as History finds them, through the indexes."""
    games = {player: Archive(database, player).games() for player in Players(database).all()}
    return games, {table: database.read(f"SELECT * FROM {table}") for table in TABLES}


def open_and_read(folder):
    """All that a launch finds once its backup has checked the store, and what it says. It must save, too."""
    notices = Notices()
    with closing(DiskDatabase(folder, notices)) as database:
        database.backup.wait()
        found = everything(database)
        settings = Settings(database, ALL_PLAYERS)
        settings["passing"] = True
        del settings["passing"]
    return found, notices.posted


def run_sql(path, script):
    """As another program would."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def change_byte(path, place, value):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(bytes([value]))


def page_of(path, name):
    """Where the first page of a table or an index starts in the file."""
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    return (page - 1) * 4096
