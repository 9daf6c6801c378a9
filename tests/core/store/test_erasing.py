"""An erased player's name is in no file of the data folder, even while the store is open."""

import random
import sqlite3
from contextlib import closing

import pytest

from store_damage import run_sql
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.roster import PluginRoster
from tenwise_qt.core.store.backup import Backup
from tenwise_qt.core.store.database import DiskDatabase
from tenwise_qt.core.store.players import Players

NAME = "Zebedee Quill"


@pytest.fixture
def database(data_dir):
    data_dir.mkdir()
    with closing(DiskDatabase(data_dir, Notices())) as database:
        yield database


@pytest.fixture
def roster(database):
    return PluginRoster(database, "class", dict)


@pytest.fixture
def pupil(database, roster, data_dir):
    """One of a class, whose name is in the log and the backup."""
    pupil, chance = roster.add(NAME), random.Random(1)
    for number in range(30):
        roster.add(f"Pupil {number}").data["notes"] = "x" * chance.randrange(900)
        pupil.data[f"note {number}"] = f"{NAME} " * chance.randrange(400)
    database.backup.wait()
    assert {"store.sqlite-wal", "store.backup.sqlite"} <= files_with_the_name(data_dir)
    return pupil


def files_with_the_name(folder):
    return {path.name for path in folder.rglob("*") if path.is_file() and b"Zebedee" in path.read_bytes()}


def test_a_player_deleted_in_the_window_is_in_no_file(launch, data_dir):
    app = launch(player=NAME)
    app.key("Left", "Right")
    app.host.database.backup.wait()
    assert files_with_the_name(data_dir)
    app.window.model.delete_player(app.games.player)
    assert files_with_the_name(data_dir) == set()


@pytest.mark.parametrize("size", ["small", "large"])
def test_an_erased_pupil_is_in_no_file(database, roster, pupil, data_dir, size, monkeypatch):
    if size == "large":
        monkeypatch.setattr("tenwise_qt.core.store.files._SMALL_BYTES", 0)
    (data_dir / "store.backup.new").write_text(f"{NAME}, in a copy that a kill cut short")
    roster.all_or_nothing(lambda: (roster.erase(pupil), roster.add("Newcomer")))
    if size == "large":
        assert files_with_the_name(data_dir) <= {"store.backup.sqlite", "store.backup.new"}
        database.backup.wait()
    assert files_with_the_name(data_dir) == set()
    assert b"Newcomer" in (data_dir / "store.backup.sqlite").read_bytes()


def test_the_name_goes_from_space_that_was_freed_earlier(roster, pupil, data_dir):
    run_sql(data_dir / "store.sqlite", "PRAGMA secure_delete = OFF; DELETE FROM settings")
    roster.erase(pupil)
    assert files_with_the_name(data_dir) == set()


def test_a_log_that_another_program_is_reading_is_emptied_at_the_next_write(roster, pupil, data_dir):
    with closing(sqlite3.connect(data_dir / "store.sqlite")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM players").fetchall()
        roster.erase(pupil)
    roster.add("Newcomer")
    assert files_with_the_name(data_dir) == set()


def test_with_room_for_one_backup_the_old_one_makes_way(roster, pupil, data_dir, monkeypatch):
    def copy_if_there_is_room(backup, store, copy=Backup._copy):
        if (data_dir / "store.backup.sqlite").exists():
            raise OSError(28, "No space left on device")
        copy(backup, store)

    monkeypatch.setattr(Backup, "_copy", copy_if_there_is_room)
    roster.erase(pupil)
    assert files_with_the_name(data_dir) == set()
    assert b"Pupil 7" in (data_dir / "store.backup.sqlite").read_bytes()


def test_a_restored_backup_does_not_bring_the_pupil_back(database, roster, pupil, data_dir):
    run_sql(data_dir / "store.sqlite", "UPDATE settings SET value = '{' WHERE key = 'notes'")
    roster.erase(pupil)
    assert (Players(database).named(NAME), database.generation) == (None, 1)
    assert all("damaged" in name for name in files_with_the_name(data_dir))


def test_an_erasure_that_was_rolled_back_is_not_done_later(database, roster, pupil, data_dir):
    with pytest.raises(ZeroDivisionError):
        roster.all_or_nothing(lambda: (roster.erase(pupil), 1 / 0))
    run_sql(data_dir / "store.sqlite", "DROP TABLE settings")
    assert (Players(database).named(NAME).id, database.generation) == (pupil.id, 1)
