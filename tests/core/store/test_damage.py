"""Damage of a single byte, and files that vanish or are out of reach."""

import shutil
import sqlite3
import struct
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from driver import open_host
from store_damage import change_byte, everything, open_and_read, page_of
from store_tools import fill
from tenwise_qt.base.errors import Notices, UserError
from tenwise_qt.core.store.database import DiskDatabase, ReadOnlyDatabase
from tenwise_qt.core.store.players import ALL_PLAYERS, Players, Settings

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a file that is open")


@pytest.fixture
def intact(original, data_dir):
    """All that a closed store holds. It has a backup."""
    shutil.copytree(original[0], data_dir)
    return original[1]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    host = open_host(tmp_path_factory.mktemp("original"))
    with closing(host.database):
        fill(host, 20, modes=["sumstack"], deals=2)
        host.players.add("Annabel")
        host.shared_settings["volume"] = 123456
        return host.folder, everything(host.database)


def swap(path, old, new):
    content = path.read_bytes()
    assert old in content
    path.write_bytes(content.replace(old, new, 1))


def damage_time(path, intact):
    played = next(games[-1].played for games in intact[0].values() if games)
    place = path.read_bytes().index(struct.pack(">dd", played, played)) + 8
    change_byte(path, place, path.read_bytes()[place] ^ 0x3E)


ONE_BYTE = {
    "a column's name": lambda path, _: swap(path, b"finished INTEGER", b"finishe, INTEGER"),
    "the top of a time": lambda path, intact: damage_time(path, intact),
    "an index's count": lambda path, _: change_byte(path, page_of(path, "games_by_player") + 4, 5),
    "a page's kind": lambda path, _: change_byte(path, page_of(path, "games_by_player"), 99),
    "a name that is no text": lambda path, _: swap(path, b"Annabel", b"Annabe\xff"),
    "a setting": lambda path, _: swap(path, b"123456", b"12345}"),
    "an action": lambda path, _: swap(path, b'"left"', b'"left,'),
    "the version of the file's format": lambda path, _: change_byte(path, 18, 9),
    "the version of the tables": lambda path, _: change_byte(path, 61, 77),
}


@pytest.mark.parametrize("damage", ONE_BYTE)
def test_one_changed_byte_restores_the_backup(data_dir, intact, damage):
    ONE_BYTE[damage](data_dir / "store.sqlite", intact)
    found, (notice,) = open_and_read(data_dir)
    assert found == intact
    assert "last backup is in use" in notice
    assert open_and_read(data_dir) == (intact, [])


def test_a_command_that_only_reads_says_that_the_store_is_damaged(data_dir, intact):
    ONE_BYTE["a page's kind"](data_dir / "store.sqlite", intact)
    with closing(ReadOnlyDatabase(data_dir)) as reader, pytest.raises(UserError, match="damaged"):
        everything(reader)


@pytest.mark.parametrize("damage", list(ONE_BYTE)[1:7])
def test_the_backup_finds_damage_in_a_large_store_and_never_takes_it(data_dir, intact, damage, monkeypatch):
    monkeypatch.setattr("tenwise_qt.core.store.files._SMALL_BYTES", 0)
    ONE_BYTE[damage](data_dir / "store.sqlite", intact)
    backup = (data_dir / "store.backup.sqlite").read_bytes()
    with closing(DiskDatabase(data_dir, notices := Notices())) as database:
        database.backup.wait()
        assert (notices.posted, (data_dir / "store.backup.sqlite").read_bytes()) == ([], backup)
        database.read("SELECT 1")
        assert "last backup is in use" in notices.posted[0]
        assert everything(database) == intact


def test_a_damaged_store_in_a_read_only_folder_gives_way_to_its_backup(data_dir, intact):
    ONE_BYTE["a name that is no text"](data_dir / "store.sqlite", intact)
    with closing(DiskDatabase(data_dir, notices := Notices(), writable=False)) as database:
        assert everything(database) == intact
    assert "last backup is in use" in notices.posted[-1]


def test_a_store_that_is_missing_at_launch_is_restored(data_dir, intact):
    (data_dir / "store.sqlite").unlink()
    assert open_and_read(data_dir) == (
        intact,
        ["The saved games were missing, so the last backup is in use."],
    )


def test_odd_values_are_not_taken_for_damage(data_dir):
    values = {"a\0b": "c\0d", "é😀": -0.0, "": float("inf"), "5": 2**70}
    with closing(DiskDatabase(data_dir, Notices())) as database:
        Settings(database, ALL_PLAYERS).update(values)
    with closing(DiskDatabase(data_dir, notices := Notices())) as database:
        assert (dict(Settings(database, ALL_PLAYERS)), notices.posted) == (values, [])


@needs_posix
@pytest.mark.parametrize("removed", ["store.sqlite", "store.sqlite-wal", "store*", "the folder"])
def test_files_removed_under_the_window_are_written_again(data_dir, tmp_path, intact, removed):
    with closing(DiskDatabase(data_dir, notices := Notices())) as database:
        Players(database).add("Before")
        database.backup.wait()
        for path in data_dir.glob(removed):
            path.unlink()
        if removed == "the folder":
            shutil.rmtree(data_dir)
        Players(database).add("After")
        Players(database).add("Later")
        expected = everything(database)
        assert notices.posted == ["The saved games were removed while in use, and have been saved again."]
        database.backup.wait()
        killed = shutil.copytree(data_dir, tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm"))
    assert len(expected[0]) == len(intact[0]) + 3
    assert open_and_read(killed) == open_and_read(data_dir) == (expected, [])


@needs_posix
def test_files_removed_after_the_last_move_are_written_again_on_closing(data_dir, intact):
    with closing(DiskDatabase(data_dir, Notices())):
        shutil.rmtree(data_dir)
    assert open_and_read(data_dir) == (intact, [])


@needs_posix
def test_a_file_put_in_the_open_store_s_place_is_kept_beside_it(data_dir, intact):
    with closing(DiskDatabase(data_dir, notices := Notices())) as database:
        (data_dir / "other").write_bytes(b"another file")
        (data_dir / "other").replace(data_dir / "store.sqlite")
        Players(database).add("After")
        expected = everything(database)
    (other,) = data_dir.glob("store.replaced-*")
    assert (other.read_bytes(), str(other) in notices.posted[0]) == (b"another file", True)
    assert open_and_read(data_dir) == (expected, [])


@contextmanager
def out_of_reach():
    """Permissions cannot bar root, so the refusals are simulated, with `Path.exists` as in Python 3.14."""

    def refusing(real):
        def call(path, *arguments, **options):
            if Path(path).name.startswith("store."):
                raise PermissionError(13, "Permission denied")
            return real(path, *arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in ((Path, "stat"), (Path, "open"), (sqlite3, "connect")):
            patch.setattr(owner, name, refusing(getattr(owner, name)))
        patch.setattr(Path, "exists", lambda path: False)
        yield


def test_a_folder_that_is_unreadable_for_a_moment_is_not_taken_for_empty(data_dir, intact):
    with out_of_reach():
        database, reader = DiskDatabase(data_dir, notices := Notices()), ReadOnlyDatabase(data_dir)
    with closing(database):
        Players(database).add("Meanwhile")
    with closing(reader), pytest.raises(UserError, match=r"cannot be read.*Permission denied"):
        everything(reader)
    assert notices.posted == ["Your games are not being saved (Permission denied). You can play on."]
    assert open_and_read(data_dir) == (intact, [])
