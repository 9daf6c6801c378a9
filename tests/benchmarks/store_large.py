"""A store of 100,000 games, all of one player and mode. Targets: History, and closing, in under a second.

Times are by the clock on the wall, but for those marked as processor time. Give a folder to keep the
store there between runs, since making it takes a while.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import psutil
from PySide6.QtWidgets import QApplication

from driver import Driver, flush, open_host
from store_tools import fill, finish

GAMES, ROUNDS = 100_000, 5
# The real command. It asks for the daily backup as soon as the board is painted, and reports then.
LAUNCH = """
import sys, time
from tenwise_qt import cli
back_up = cli.DiskDatabase.back_up
def report(database, only_if_stale=False):
    print(time.process_time(), flush=True)
    back_up(database, only_if_stale)
cli.DiskDatabase.back_up = report
sys.exit(cli.main(sys.argv[1:]))
"""


def prepare(folder, games):
    if not (folder / "store.sqlite").exists():
        host = open_host(folder)
        with closing(host.database):
            fill(host, games, modes=["tenwise"])
            host.database.backup.wait()
    return folder


@contextmanager
def timed(times, what, clock=time.perf_counter):
    began = clock()
    yield
    times.setdefault(what, []).append(clock() - began)


def in_the_window(folder, times):
    app = Driver(folder)
    app.host.database.back_up(only_if_stale=True)
    app.host.database.backup.wait()
    finish(app)
    app.menu("Game", "New game")
    app.host.database.backup.wait()
    finish(app)
    app.host.database.backup.wait()
    with timed(times, "New game and its backup, processor time", time.process_time):
        app.menu("Game", "New game")
        app.host.database.backup.wait()
    with timed(times, "History"), timed(times, "History, processor time", time.process_time):
        app.menu("View", "History")
        flush()
    assert app.window.pages.current().table.model().rowCount() > GAMES
    assert app.notices == []
    app.quit()


def start(folder):
    command = [sys.executable, "-c", LAUNCH, "--data-dir", folder]
    return psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def launch_and_close(folder, times, case, seconds_open):
    """Each close is followed at once by another launch, which must get a window of its own."""
    with start(folder) as first:
        times.setdefault(f"launch {case}, processor time", []).append(float(first.stdout.readline()))
        time.sleep(seconds_open)
        with timed(times, f"closing {case}"):
            first.terminate()
            second = start(folder)
            assert first.wait() == 0
    with second:
        assert second.stdout.readline(), "the launch was refused"
        second.terminate()


def idle(folder, times):
    with start(folder) as window:
        window.stdout.readline()
        time.sleep(12)  # past the backup of whatever the launch wrote
        with timed(times, "3 idle seconds, processor time", lambda: sum(window.cpu_times()[:2])):
            time.sleep(3)
        window.terminate()


if __name__ == "__main__":
    application, times = QApplication([]), {}
    with tempfile.TemporaryDirectory() as scratch:
        kept = prepare(Path(sys.argv[1] if sys.argv[1:] else scratch, "large"), GAMES)
        large, empty = shutil.copytree(kept, Path(scratch, "copy")), prepare(Path(scratch, "empty"), 0)
        print(f"{GAMES:,} games: {(large / 'store.sqlite').stat().st_size / 1e6:.0f} MB")
        for _ in range(ROUNDS):
            in_the_window(large, times)
            launch_and_close(empty, times, "with no games", 0.2)
            launch_and_close(large, times, "as usual", 0.2)
        idle(large, times)
        for turn in range(ROUNDS):
            (large / "store.fingerprint").unlink(missing_ok=True)
            launch_and_close(large, times, "after a kill, with a whole copy under way", 0.2 + turn)
        database = open_host(large).database
        with closing(database), timed(times, "a whole copy and its check, processor time", time.process_time):
            database.backup.copy_whole()
    for what, seconds in times.items():
        print(f"{what}: median {statistics.median(seconds) * 1000:.0f} ms, most {max(seconds) * 1000:.0f} ms")
