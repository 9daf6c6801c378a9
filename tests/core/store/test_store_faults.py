"""A full disk, a read-only folder, damage, a newer store and a missing plugin."""

import hashlib
import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from driver import open_host
from store_damage import open_and_read, run_sql
from store_tools import fill, finish, game_of, new_game, open_model, play
from tenwise_qt import cli
from tenwise_qt.base.errors import Notices, UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.plugins import discovery
from tenwise_qt.core.store import database
from tenwise_qt.core.store.database import DiskDatabase, ReadOnlyDatabase

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and file sharing")


def contents(folder):
    return {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in folder.glob("store*")}


def set_aside(folder):
    return sorted(folder.glob("store.damaged-*.sqlite"))


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def wreck_table(path, table):
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@contextmanager
def opened(folder):
    host = open_host(folder)
    with closing(host.database):
        yield host


@contextmanager
def no_room():
    """No file can be written past its first byte. Unlike permissions, this binds root too."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with opened(tmp_path_factory.mktemp("original")) as host, pytest.MonkeyPatch.context() as patch:
        patch.setattr("tenwise_qt.core.play.player_games._fresh_seed", lambda: 1)
        fill(host, 6, deals=2)
        return host.folder, play(game_of(open_model(host), "tenwise"), 12).session.state


@pytest.fixture
def saved(original, data_dir):
    """The state of a game in a closed store, which has a backup."""
    shutil.copytree(original[0], data_dir)
    return original[1]


def test_a_store_that_fills_up_warns_once_and_catches_up_on_closing(launch):
    app = launch()
    app.host.database.read("PRAGMA max_page_count = 1")
    app.games.settings["large"] = "x" * 50_000
    state = play(app.game, 30).session.state
    assert app.notices == ["Your games are not being saved (database or disk is full). You can play on."]
    app = launch()
    assert (app.state, app.notices, len(app.games.settings["large"])) == (state, [], 50_000)


@needs_posix
def test_with_the_disk_full_play_goes_on_and_saving_resumes_when_there_is_room(launch, data_dir, monkeypatch):
    monkeypatch.setattr(database, "_RETRY_SECONDS", 0)
    app = launch()
    play(app.game, 5)
    with no_room():
        app.key("Left", "Right", "Up", "Down")
        finish(app)
        app.menu("Game", "New game")
    assert len(app.notices) == 1
    assert "not being saved" in app.notices[0]
    play(app.game, 1)
    with closing(ReadOnlyDatabase(data_dir)) as reader:
        assert reader.read("SELECT finished, moves > 5 FROM games ORDER BY finished") == [(0, 0), (1, 1)]


@needs_posix
def test_a_disk_that_is_full_from_launch_to_close_loses_nothing_older(data_dir, saved):
    with no_room(), opened(data_dir) as host:
        game = game_of(open_model(host), "tenwise")
        resumed = game.session.state
        play(game, 5)
    assert (resumed, len(host.notices.posted)) == (saved, 1)
    with opened(data_dir) as host:
        assert (game_of(open_model(host), "tenwise").session.state, host.notices.posted) == (saved, [])


@needs_posix
@pytest.mark.parametrize("index", ["kept", "lost"])
def test_a_full_disk_after_a_kill_hides_nothing_and_is_named(data_dir, tmp_path, saved, capsys, index):
    (tmp_path / "names.txt").write_text("Ann\nBo\n")
    assert cli.main(["class", "import", str(tmp_path / "names.txt")]) == 0
    with opened(data_dir) as host:
        state = play(game_of(open_model(host), "tenwise"), 3).session.state
        killed = shutil.copytree(data_dir, tmp_path / "killed")
    if index == "lost":
        (killed / "store.sqlite-shm").unlink()
    (tmp_path / "names.txt").write_text("Cy\n")
    with no_room():
        for job, file in (("export", "out.tenwise-class"), ("import", "names.txt")):
            capsys.readouterr()
            assert cli.main(["--data-dir", str(killed), "class", job, str(tmp_path / file)]) == 1
            assert "File too large" in capsys.readouterr().err
        with opened(killed) as host:
            assert game_of(open_model(host), "tenwise").session.state == state
    assert host.notices.posted == ["Your games are not being saved (File too large). You can play on."]
    with opened(killed) as host:
        assert (game_of(open_model(host), "tenwise").session.state, host.notices.posted) == (state, [])


@pytest.mark.parametrize("left", ["closed", "killed"])
def test_a_read_only_folder_is_read_and_never_written(data_dir, tmp_path, saved, left):
    folder = data_dir
    if left == "killed":
        with opened(data_dir) as host:
            saved = play(game_of(open_model(host), "tenwise"), 3).session.state
            folder = shutil.copytree(data_dir, tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm"))
    before, notices = contents(folder), Notices()
    with closing(DiskDatabase(folder, notices, writable=False)) as store:
        game = game_of(open_model(Host(folder, store, notices)), "tenwise")
        assert game.session.state == saved
        assert play(game).finished
    assert notices.posted == [
        "Your games are not being saved (the data folder cannot be written). You can play on."
    ]
    assert contents(folder) == before


def test_a_store_locked_by_another_program_is_not_taken_for_damaged(data_dir, saved):
    with opened(data_dir) as host, closing(sqlite3.connect(data_dir / "store.sqlite")) as other:
        host.database.read("PRAGMA busy_timeout = 0")
        other.execute("BEGIN IMMEDIATE")
        state = play(game_of(open_model(host), "tenwise"), 3).session.state
    with opened(data_dir) as host:
        assert (game_of(open_model(host), "tenwise").session.state, set_aside(data_dir)) == (state, [])


DAMAGE = {
    "overwritten": lambda path: path.write_bytes(b"not a database" * 500),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: os.truncate(path, 10_000),
    "a bad page": lambda path: wreck_table(path, "actions"),
    "a table gone": lambda path: run_sql(path, "DROP TABLE boards"),
    "garbled text": lambda path: run_sql(path, "UPDATE actions SET run = '[\"le'"),
    "a garbled number": lambda path: run_sql(path, "UPDATE games SET score = 'x'"),
    "a garbled setting": lambda path: run_sql(path, "REPLACE INTO settings VALUES (0, '', 'player', '{')"),
    "another program's": lambda path: run_sql(path, "PRAGMA application_id = 5"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_backup_restored(data_dir, saved, damage):
    DAMAGE[damage](data_dir / "store.sqlite")
    damaged = (data_dir / "store.sqlite").read_bytes()
    with opened(data_dir) as host:
        model = open_model(host)
        assert (game_of(model, "tenwise").session.state, len(model.games.archive.games())) == (saved, 7)
    (aside,) = set_aside(data_dir)
    assert host.notices.posted == [
        f"The saved games were damaged, so the last backup is in use. The old file is {aside}."
    ]
    if damage in ("overwritten", "emptied", "cut short", "another program's"):  # found before any write
        assert aside.read_bytes() == damaged
    assert open_and_read(data_dir)[1] == []


@pytest.mark.parametrize("backup", ["missing", "overwritten", "a table gone"])
def test_with_no_sound_backup_play_starts_afresh_and_nothing_is_deleted(data_dir, saved, backup):
    DAMAGE["overwritten"](data_dir / "store.sqlite")
    DAMAGE.get(backup, os.unlink)(data_dir / "store.backup.sqlite")
    with opened(data_dir) as host:
        state = play(game_of(open_model(host), "tenwise"), 3).session.state
    assert "there is no backup" in host.notices.posted[-1]
    assert len(list(data_dir.glob("*.damaged-*.sqlite"))) == (1 if backup == "missing" else 2)
    with opened(data_dir) as host:
        assert game_of(open_model(host), "tenwise").session.state == state


def test_damage_in_mid_run_keeps_the_games_that_are_open(launch, data_dir, saved):
    app = launch(mode="sumstack")
    stack = play(app.game, 3).session.state
    app.window.model.show("tenwise")
    slide = play(app.game, 9).session.state
    run_sql(data_dir / "store.sqlite", "UPDATE games SET figures = '{' WHERE finished")
    app.menu("View", "History")
    assert "last backup is in use" in app.notices[0]
    assert app.window.pages.current().table.model().rowCount() > 0
    assert (launch().state, launch(mode="sumstack").state) == (slide, stack)


def test_a_game_that_a_restored_backup_had_on_the_board_moves_to_history(host, model, data_dir, tmp_path):
    old = play(game_of(model, "tenwise"), 12).row
    host.database.backup.wait()
    shutil.copy(data_dir / "store.backup.sqlite", tmp_path)
    new_game(model, "tenwise")
    host.database.backup.wait()
    shutil.copy(tmp_path / "store.backup.sqlite", data_dir)
    game = game_of(model, "tenwise")
    run_sql(data_dir / "store.sqlite", "DROP TABLE results")
    play(game, 2)
    assert [row.id for row in model.games.archive.finished_games("tenwise")] == [old.id]
    assert game_of(open_model(host), "tenwise").session.actions == game.session.actions


def test_a_second_damage_in_one_run_still_finds_the_backup(data_dir, saved):
    with opened(data_dir) as host:
        model = open_model(host)
        for _ in range(2):
            run_sql(data_dir / "store.sqlite", "DROP TABLE results")
            play(game_of(model, "tenwise"), 1)
        assert (len(model.games.archive.games()), len(set_aside(data_dir))) == (7, 2)


@pytest.mark.parametrize("damage", ["a bad page", "garbled text", "a garbled number", "a garbled setting"])
def test_a_damaged_store_never_replaces_the_backup(data_dir, saved, damage):
    DAMAGE[damage](data_dir / "store.sqlite")
    backup = dump(data_dir / "store.backup.sqlite")
    with opened(data_dir) as host:
        host.shared_settings["changed"] = True
        del host.shared_settings["changed"]
    assert dump(data_dir / "store.backup.sqlite") == backup


@pytest.mark.parametrize(
    ("intact", "garbled"),
    [
        (b"id INTEGER PRIMARY KEY, player", b"id INTEGER PRIMARx KEx, player"),
        (b"game INTEGER, first INTEGER, run", b"game INTEGER, first INTEGER  run"),
    ],
)
def test_a_garbled_table_definition_that_still_parses_is_damage(data_dir, saved, intact, garbled):
    store = data_dir / "store.sqlite"
    store.write_bytes(store.read_bytes().replace(intact, garbled))
    with opened(data_dir) as host:
        assert play(game_of(open_model(host), "tenwise"), 2).session.moves >= 2
    assert len(set_aside(data_dir)) == 1


def test_random_damage_never_stops_play(data_dir, tmp_path, saved):
    intact, chance = (data_dir / "store.sqlite").read_bytes(), random.Random(1)
    written = [place for place, byte in enumerate(intact) if byte]
    for number in range(8):
        folder, damaged = shutil.copytree(data_dir, tmp_path / str(number)), bytearray(intact)
        start, length = chance.choice(written), chance.choice([1, 1, 8, 512])
        damaged[start : start + length] = chance.randbytes(length)
        (folder / "store.sqlite").write_bytes(damaged)
        with opened(folder) as host:
            model = open_model(host)
            for mode in ("tenwise", "sumstack"):
                new_game(model, mode)
                assert play(game_of(model, mode), 2).session.moves == 2
                for row in model.games.archive.finished_games(mode):
                    model.games.archive.record(row)
        shutil.rmtree(folder)


@pytest.mark.parametrize("left", ["closed", "killed"])
def test_a_newer_store_is_left_untouched(launch, data_dir, tmp_path, saved, left):
    path = data_dir / "store.sqlite"
    with closing(sqlite3.connect(path)) as newer:
        newer.executescript("CREATE TABLE future (x); PRAGMA user_version = 999")
        before = list(newer.iterdump())
        if left == "killed":  # so the new version number is in the write-ahead log alone
            shutil.copytree(data_dir, tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm"))
    if left == "killed":
        shutil.copytree(tmp_path / "killed", data_dir, dirs_exist_ok=True)
    app = launch()
    finish(app)
    assert len(app.notices) == 1
    assert "newer Tenwise" in app.notices[0]
    app.quit()
    with closing(ReadOnlyDatabase(data_dir)) as reader, pytest.raises(UserError, match="newer version"):
        reader.read("SELECT * FROM games")
    assert (dump(path), set_aside(data_dir)) == (before, [])


def test_a_missing_plugin_s_games_are_kept_until_it_returns(launch, monkeypatch):
    app = launch(mode="sumstack")
    best = finish(app).session.status.score
    app.menu("Game", "New game")
    state, installed = play(app.game, 4).session.state, discovery._entry_points
    with monkeypatch.context() as patch:
        patch.setattr(discovery, "_entry_points", lambda: [p for p in installed() if p.name != "sumstack"])
        app = launch()
        assert list(app.host.registry.modes) == ["tenwise", "quick-ten"]
        finish(app)
        app.menu("View", "History")
    app = launch(mode="sumstack")
    assert (app.state, app.game.records.bests["score"]) == (state, best)


def test_a_command_s_store_cannot_be_written(data_dir, saved):
    with closing(ReadOnlyDatabase(data_dir)) as reader, pytest.raises(UserError, match="not change"):
        Host(data_dir, reader, Notices()).players.add("Ann")


def test_a_folder_given_by_a_relative_path_is_not_taken_for_damaged(data_dir, saved, monkeypatch):
    monkeypatch.chdir(data_dir.parent)
    with opened(data_dir.relative_to(data_dir.parent)) as host:
        assert (game_of(open_model(host), "tenwise").session.state, set_aside(data_dir)) == (saved, [])
