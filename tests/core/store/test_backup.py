"""The backup follows the store by itself, and never holds up play."""

import os
import shutil
import threading
import time
from contextlib import closing

import pytest

from store_damage import change_byte, everything, open_and_read, page_of
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.commands import _CommandStore
from tenwise_qt.core.roster import PluginRoster
from tenwise_qt.core.store import backup
from tenwise_qt.core.store.database import DiskDatabase
from tenwise_qt.core.store.players import ALL_PLAYERS, Players, Settings


@pytest.fixture
def database(data_dir):
    """An open store with a player, whom the backup has too."""
    data_dir.mkdir()
    with closing(DiskDatabase(data_dir, Notices())) as database:
        Settings(database, Players(database).add("Annabel"), "diary")["entry"] = "words " * 100_000
        database.backup.wait()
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
    players.rename(players.named("Annabel"), "Bo")
    return everything(database)


def test_a_write_reaches_the_backup_unasked(database, data_dir, monkeypatch):
    monkeypatch.setattr(backup, "DELAY_SECONDS", 0.01)
    expected = rename(database)
    database.backup._timer.join(60)
    assert backed_up(data_dir) == expected


def test_a_launch_copies_what_the_last_run_did_not(database, data_dir, large, monkeypatch):
    before, expected = everything(database), rename(database)
    database.close()
    assert backed_up(data_dir) == before
    monkeypatch.setattr(backup, "DELAY_SECONDS", 0.01)
    with closing(DiskDatabase(data_dir, Notices())) as again:
        again.backup._timer.join(60)
        assert backed_up(data_dir) == expected


@pytest.mark.parametrize("why", ["small", "a merge", "no backup", "an old backup"])
def test_closing_renews_the_backup(database, data_dir, request, why):
    if why != "small":
        request.getfixturevalue("large")
    if why == "a merge":
        PluginRoster(database, "class", dict).add("Cy")
    elif why == "no backup":
        (data_dir / "store.backup.sqlite").unlink()
    elif why == "an old backup":
        os.utime(data_dir / "store.backup.sqlite", (0, time.time() - 2 * 86400))
    expected = rename(database)
    database.close()
    assert backed_up(data_dir) == expected


def test_a_command_backs_up_whatever_it_writes_in_a_large_store(database, data_dir, large):
    database.close()
    with closing(_CommandStore(data_dir, Notices())) as command:
        expected = rename(command)
    assert backed_up(data_dir) == expected


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_move_in_the_middle_of_a_copy_is_saved_and_copied(database, data_dir, monkeypatch, journal):
    database.read(f"PRAGMA journal_mode = {journal}")
    database._files._uses_log = journal == "WAL"
    settings, steps = Settings(database, ALL_PLAYERS), []

    def move(seconds):
        steps.append(mover := threading.Thread(target=settings.update, args=[{"step": len(steps)}]))
        mover.start()
        mover.join(10)
        assert not mover.is_alive()

    rename(database)
    with monkeypatch.context() as patch:
        patch.setattr(backup.time, "sleep", move)
        database.backup.wait()
    copied = dict(row[2:] for row in backed_up(data_dir)[1]["settings"])
    assert (database.on_disk, copied["step"]) == (True, len(steps) - 2)  # the last move came after the copy
    assert len(steps) > 2


def test_closing_gives_up_a_large_copy_and_keeps_the_last_backup(database, data_dir, large, monkeypatch):
    before, copying = everything(database), threading.Event()

    def until_stopped(seconds):
        copying.set()
        while database.backup._store:
            threading.Event().wait(0.001)

    with monkeypatch.context() as patch:
        patch.setattr(backup, "DELAY_SECONDS", 0.01)
        patch.setattr(backup.time, "sleep", until_stopped)
        Settings(database, ALL_PLAYERS)["changed"] = True
        assert copying.wait(60)
        database.close()
    assert (backed_up(data_dir), list(data_dir.glob("*.new*"))) == (before, [])


@pytest.mark.parametrize("fault", ["removed", "damaged", "half copied"])
def test_a_faulty_backup_is_made_anew(database, data_dir, fault):
    path = data_dir / "store.backup.sqlite"
    if fault == "removed":
        path.unlink()
    elif fault == "damaged":
        change_byte(path, page_of(path, "players"), 99)
    else:
        path.with_suffix(".new").write_bytes(b"left by a kill")
    expected = rename(database)
    database.backup.wait()
    assert (backed_up(data_dir), database.generation) == (expected, 0)
