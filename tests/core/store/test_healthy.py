"""A store that is unusual but sound saves, is backed up, and is never set aside."""

import itertools
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from driver import open_host
from store_damage import run_sql
from store_tools import game_of, open_model, play
from tenwise_qt.core.store.database import ReadOnlyDatabase


def play_and_reopen(folder):
    """Each move must be on the disk as it is made, and in the backup on closing."""
    for _ in range(2):
        host = open_host(folder)
        with closing(host.database):
            model = open_model(host)
            model.switch_player(host.players.named("Ann") or host.players.add("Ann"))
            game = play(game_of(model, "tenwise"), 3)
            host.database.backup.wait()
            play(game, 1)
            host.players.delete(host.players.add("Passer-by"))
            with closing(ReadOnlyDatabase(folder)) as reader:
                moves = reader.read("SELECT max(moves) FROM games")
            assert (moves, host.notices.posted) == ([(game.session.moves,)], [])
    with closing(sqlite3.connect(folder / "store.backup.sqlite")) as backup:
        assert backup.execute("SELECT max(moves) FROM games").fetchall() == moves
    assert not list(folder.glob("*.damaged-*"))
    return moves[0][0]


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE players SET name = 'Bo' WHERE name != 'Ann'; UPDATE games SET played = 5",
        "INSERT INTO players VALUES (77, 'Cy'); DELETE FROM settings",
        "CREATE TABLE notes (x); CREATE INDEX mine ON games (score); CREATE VIEW v AS SELECT * FROM games",
        ";".join(
            f"ALTER TABLE {table} ADD COLUMN note"
            for table in ("players", "settings", "games", "actions", "boards", "results")
        ),
        "PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM; ANALYZE",
    ],
    ids=["values", "rows", "tables", "columns", "layout"],
)
def test_a_store_edited_by_another_program(data_dir, edit):
    play_and_reopen(data_dir)
    run_sql(data_dir / "store.sqlite", edit)
    assert play_and_reopen(data_dir) == 16


def test_a_stick_whose_files_change_their_numbers(data_dir, monkeypatch):
    numbers = itertools.count(1)

    def stat(path, real=Path.stat, **options):
        fields, extras = real(path, **options).__reduce__()[1]
        return os.stat_result((fields[0], next(numbers), *fields[2:]), extras)

    monkeypatch.setattr(Path, "stat", stat)
    assert play_and_reopen(data_dir) == 8


@pytest.mark.skipif(sys.platform == "win32", reason="needs SQLite's dot-file locks")
@pytest.mark.parametrize("made", ["there", "on a local disk"])
def test_a_network_folder_with_no_write_ahead_log(data_dir, monkeypatch, made):
    """SQLite's dot-file locking has no shared memory, just as its locking for a Mac's network folders."""

    def connect(address, real=sqlite3.connect, **options):
        on_network = "?" in str(address) and "vfs" not in address
        return real(f"{address}&vfs=unix-dotfile" if on_network else address, **options)

    earlier = play_and_reopen(data_dir) if made == "on a local disk" else 0
    monkeypatch.setattr(sqlite3, "connect", connect)
    assert play_and_reopen(data_dir) == earlier + 8
    assert (data_dir / "store.sqlite").read_bytes()[18] == 1  # the header's mark for a store with no log


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE actions SET run = replace(run, 'left', 'lift'); UPDATE boards SET snapshot = '{}'",
        "DELETE FROM actions",
        "UPDATE actions SET run = '5'",
        "UPDATE actions SET run = '[5]'",
        "UPDATE games SET mode = 'other', way = 'other'",
    ],
)
def test_an_edit_that_makes_no_sense_never_stops_play(launch, data_dir, edit):
    app = launch()
    play(app.game, 12)
    app.quit()
    run_sql(data_dir / "store.sqlite", edit)
    app = launch()
    moves = app.game.session.moves
    assert play(app.game, 2).session.moves == moves + 2
    app.menu("View", "History")
