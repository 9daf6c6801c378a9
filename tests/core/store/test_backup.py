"""The backup follows the store closely, at a cost that does not grow with it."""

import shutil
import threading
from contextlib import closing

import pytest

from store_damage import change_byte, everything, open_and_read, page_of
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.store.database import DiskDatabase
from tenwise_qt.core.store.players import Players, Settings


@pytest.fixture
def database(data_dir):
    """An open store with a player, whom the backup has too."""
    data_dir.mkdir()
    with closing(DiskDatabase(data_dir, Notices())) as database:
        Settings(database, Players(database).add("Annabel"), "diary")["entry"] = "a secret " * 1000
    with closing(DiskDatabase(data_dir, Notices())) as database:
        yield database


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr("tenwise_qt.core.store.files._SMALL_BYTES", 0)


def backed_up(data_dir):
    """What a restore would bring back."""
    folder = data_dir.with_name("restored")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    shutil.copy(data_dir / "store.backup.sqlite", folder)
    return open_and_read(folder)[0]


def rename(database):
    players = Players(database)
    return players.rename(players.named("Annabel"), "Bo")


def test_a_player_who_is_renamed_just_before_damage_keeps_the_new_name(database):
    renamed = rename(database)
    database.write(lambda connection: connection.execute("DROP TABLE results"))
    everything(database)
    assert (database.generation, Players(database).all()) == (1, [renamed])


def test_every_write_reaches_the_backup_unasked_and_then_the_thread_ends(database, data_dir, monkeypatch):
    monkeypatch.setattr("tenwise_qt.core.store.backup.DELAY_SECONDS", 0.01)
    before = set(threading.enumerate())
    Settings(database, Players(database).named("Annabel"), "diary")["entry"] = ""
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
        assert not thread.is_alive()
    assert backed_up(data_dir) == everything(database)


@pytest.mark.parametrize("erased", ["the player", "a plugin's data"])
def test_what_is_erased_leaves_no_trace_in_the_backup_or_the_store(database, data_dir, erased):
    players = Players(database)
    assert b"a secret" in (data_dir / "store.backup.sqlite").read_bytes()
    if erased == "the player":
        players.delete(players.named("Annabel"))
    else:
        Settings(database, players.named("Annabel"), "diary").clear()
    database.backup.wait()
    assert b"a secret" not in (data_dir / "store.backup.sqlite").read_bytes()
    database.close()
    assert not any(b"a secret" in path.read_bytes() for path in data_dir.glob("store*"))


@pytest.mark.parametrize("by", ["asking", "closing"])
def test_a_large_store_is_not_copied_whole_for_a_change(database, data_dir, large, monkeypatch, by):
    copies = []
    monkeypatch.setattr(database.backup, "copy_whole", copies.append)
    rename(database)
    expected = everything(database)
    if by == "asking":
        database.back_up()
        database.backup.wait()
    else:
        database.close()
    assert (backed_up(data_dir), copies) == (expected, [])


def test_closing_gives_up_a_whole_copy_and_leaves_the_backup_level(database, data_dir, large, monkeypatch):
    checking, closed = threading.Event(), threading.Event()
    monkeypatch.setattr(
        "tenwise_qt.core.store.backup.check_whole", lambda _: (checking.set(), closed.wait(60))
    )
    database.backup.copied = 0
    database.back_up(only_if_stale=True)
    thread = database.backup._thread
    assert checking.wait(60)
    rename(database)
    expected = everything(database)
    database.close()
    assert thread.is_alive()
    closed.set()
    thread.join()
    assert backed_up(data_dir) == expected
    assert not list(data_dir.glob("*.new"))


@pytest.mark.parametrize("fault", ["removed", "damaged", "behind"])
def test_a_backup_that_is_not_level_is_made_anew(database, data_dir, tmp_path, large, fault):
    backup = data_dir / "store.backup.sqlite"
    older = shutil.copy(backup, tmp_path)
    Players(database).add("Cy")
    database.backup.wait()
    if fault == "removed":
        backup.unlink()
    elif fault == "damaged":
        change_byte(backup, page_of(backup, "players"), 99)
    else:
        shutil.copy(older, backup)
    rename(database)
    database.backup.wait()
    assert (backed_up(data_dir), database.generation) == (everything(database), 0)


def test_a_launch_after_a_clean_close_checks_and_copies_nothing(database, data_dir, monkeypatch):
    database.close()
    checked = []
    for module in ("files", "backup"):
        monkeypatch.setattr(f"tenwise_qt.core.store.{module}.check_whole", checked.append)
    with closing(DiskDatabase(data_dir, Notices())) as again:
        again.back_up(only_if_stale=True)
        again.backup.wait()
        assert checked == []
