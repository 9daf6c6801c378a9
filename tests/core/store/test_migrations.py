"""The way that a later release will change the tables, tried on the first release's store."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from driver import open_host
from positions import FIXTURES
from tenwise_qt.core.store import schema
from tenwise_qt.core.store.database import ReadOnlyDatabase
from tenwise_qt.core.store.players import PluginPlayer

RELEASED = ["1852e809e71dd06b", "fbea37c0b3ebdc13", "a3b7fe05134862dc"]
NOW = len(schema.MIGRATIONS)
STEPS = [
    "ALTER TABLE players ADD COLUMN colour TEXT",
    "UPDATE players SET colour = 'red'; CREATE TABLE badges (player INTEGER);",
]


@pytest.fixture
def store(data_dir):
    data_dir.mkdir()
    return shutil.copy(FIXTURES / "frozen" / "1" / "store.sqlite", data_dir / "store.sqlite")


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return schema.version_of(connection)


def test_a_released_migration_is_never_edited():
    hashes = [hashlib.sha256(step.encode()).hexdigest()[:16] for step in schema.MIGRATIONS]
    assert hashes[: len(RELEASED)] == RELEASED


@pytest.mark.parametrize("restored", [False, True])
def test_every_row_of_the_first_release_comes_through(data_dir, store, restored):
    same = "id, player, mode, rules_version, seed, started, played, moves, score, +figures, finished, sealed"
    whole = ["* FROM players", "* FROM results", "game, first, +run FROM actions", f"{same} FROM games"]
    whole += ["player, mode, game, +snapshot FROM boards"]
    whole += ["player, scope, key, +value FROM settings WHERE key NOT LIKE 'way/%'"]
    tallies = {"3+7": [4, 3, 7.25, 2.5, 1, 1]}  # a week, as that release's Progress kept it
    with closing(sqlite3.connect(store)) as old, old:
        old.execute(
            "INSERT INTO settings VALUES (1, 'progress', 'week/2026-01-05', ?)", [json.dumps(tallies)]
        )
        before = [sorted(old.execute(f"SELECT {part}")) for part in whole]
        challenges = old.execute("SELECT id FROM games WHERE challenge").fetchall()
    if restored:
        shutil.copy(store, data_dir / "store.backup.sqlite")
        store.write_bytes(store.read_bytes().replace(b"finished INTEGER", b"finishe, INTEGER"))
    for notices in (restored, 0):
        host = open_host(data_dir)
        with closing(host.database):
            assert [sorted(host.database.read(f"SELECT {part}")) for part in whole] == before
            assert host.database.read("SELECT id FROM games WHERE way = 'challenge'") == challenges
            kept = PluginPlayer(host.database, host.players.named("Player"), "progress", host.skills).data
            assert (dict(kept), len(host.notices.posted)) == ({"week/2026-01-05": tallies}, notices)


def test_steps_run_in_order_and_once(data_dir, store, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + STEPS)
    for _ in range(2):
        host = open_host(data_dir)
        with closing(host.database):
            assert host.database.read("SELECT colour FROM players") == [("red",), ("red",)]
            assert host.notices.posted == []
    assert version(store) == version(data_dir / "store.backup.sqlite") == NOW + 2


@pytest.mark.parametrize(
    "step", ["this is not SQL", "UPDATE absent SET x = 1", "UPDATE players SET name = NULL"]
)
def test_a_step_that_fails_changes_nothing(store, monkeypatch, step):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, STEPS[0], step])
    with closing(sqlite3.connect(store)) as connection:
        with pytest.raises(sqlite3.Error):
            schema.migrate(connection)
        assert schema.version_of(connection) == 1
        assert len(connection.execute("SELECT * FROM players").fetchone()) == 2


def test_a_store_that_cannot_be_migrated_is_left_for_a_mended_release(launch, store, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "UPDATE players SET name = NULL"])
    app = launch()
    app.key("Left", "Right")
    assert app.game.session.moves
    assert "not being saved" in app.notices[0]
    app.quit()
    assert version(store) == 1


def test_a_command_reads_an_older_store_without_migrating_it(data_dir, store, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + STEPS)
    before = store.read_bytes()
    with closing(ReadOnlyDatabase(data_dir)) as reader:
        assert reader.read("SELECT DISTINCT colour FROM players") == [("red",)]
    assert store.read_bytes() == before


def test_an_older_backup_is_migrated_when_it_is_restored(data_dir, store, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + STEPS)
    shutil.copy(store, data_dir / "store.backup.sqlite")
    store.write_bytes(b"damaged" * 999)
    host = open_host(data_dir)
    with closing(host.database):
        assert host.database.read("SELECT colour FROM players") == [("red",), ("red",)]
