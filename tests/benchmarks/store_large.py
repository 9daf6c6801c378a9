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
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import psutil
from PySide6.QtWidgets import QApplication

from driver import Driver, flush, open_host
from store_tools import fill, finish, game_of, new_game, open_model, play
from tenwise_qt.core.store.backup import DELAY_SECONDS

GAMES, ROUNDS = 100_000, 5
# The real command. It reports once its window is shown.
LAUNCH = """
import sys, time
from tenwise_qt import cli
from tenwise_qt.ui.app import launch
listen = launch.SecondLaunches
launch.SecondLaunches = lambda *given: (print(time.process_time(), flush=True), listen(*given))[1]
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


def moves_beside_a_backup(folder, times):
    host = open_host(folder)
    with closing(host.database):
        model = open_model(host)
        copying = threading.Thread(target=host.database.backup.wait)

        def move(what):
            if game_of(model, "tenwise").finished:
                new_game(model, "tenwise")
            with timed(times, what):
                play(model.game, 1, seed=model.game.session.moves)
            time.sleep(0.05)

        for _ in range(40):
            move("a move")
        with timed(times, "a backup"), timed(times, "a backup, processor time", time.process_time):
            copying.start()
            while copying.is_alive():
                move("a move during a backup")
        passer_by = host.players.add("Passer-by")
        with timed(times, "erasing a player"):
            host.players.delete(passer_by)


def in_the_window(folder, times):
    app = Driver(folder)
    finish(app)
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
        launch_and_close(large, times, "during a backup", DELAY_SECONDS + 1)
        moves_beside_a_backup(large, times)
    for what, seconds in times.items():
        print(f"{what}: median {statistics.median(seconds) * 1000:.0f} ms, most {max(seconds) * 1000:.0f} ms")
