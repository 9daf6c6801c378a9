"""Start-up and the cost of a move, as the history and the game grow. Target: within 10%.

The cases take turns and are compared by processor time, so that a busy computer affects them all alike.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count, islice
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication

from driver import Driver, flush, open_host
from store_tools import challenge, fill, game_of, open_model
from tenwise_coach._coaches import coach_for
from tenwise_coach._selfplay import play, real_rules
from tenwise_qt.core.session import Position, Session

LAUNCHES, ROUNDS, MOVES = 15, 8, 40
# Stored games, moves played, and the move whose board is shown. The last case tells the cost of a
# long game from that of a crowded board, which has more tiles to draw.
CASES = {
    "empty store, move 10": (0, 10, 10),
    "10,000 games, move 10": (10_000, 10, 10),
    "empty store, move 4,000": (0, 4000, 4000),
    "empty store, move 10 on the board of move 4,000": (0, 10, 4000),
}
# The real command, up to the moment when its window is shown.
LAUNCH = """
import os, sys, time
from tenwise_qt import cli
from tenwise_qt.ui.app import launch
launch.SecondLaunches = lambda *_: (print(time.process_time(), flush=True), os._exit(0))
cli.main(sys.argv[1:])
"""


def long_game():
    for seed in count():
        steps = islice(play(coach_for("tenwise"), real_rules("tenwise"), seed), 4000 + MOVES)
        if len(actions := [action for action, _ in steps]) == 4000 + MOVES:
            return seed, actions
    return None


def prepare(folder, seed, actions, games, moves, shown):
    host = open_host(folder)
    with closing(host.database):
        fill(host, games)
        model = open_model(host)
        challenge(model, "tenwise", seed)
        game = game_of(model, "tenwise")
        for action in actions[:moves]:
            game.play(action)
        if shown != moves:
            state = Session.replayed(game.session.rules, seed, actions[:shown]).state
            game.session = Session(game.session.rules, Position(state, moves, moves), actions[:moves])
            game.save()
        host.database.backup.wait()


def start_up(folder):
    command = [sys.executable, "-c", LAUNCH, "--mode", "tenwise", "--data-dir", folder]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def move_costs(folders, actions):
    """Each move in a window, from the key press through the commit to the painted board."""
    apps = {
        name: Driver(shutil.copytree(folder, folder.with_suffix(".copy"))) for name, folder in folders.items()
    }
    for app in apps.values():
        app.window.appearance.preferences.set("animation", "off")
        app.window.appearance.preferences.set("muted", True)
    for _ in range(MOVES):
        for name, app in apps.items():
            app.activate()
            moves, began = app.state.moves, time.thread_time()
            app.key(actions[moves].title())
            flush()
            yield "move", name, time.thread_time() - began
            assert app.state.moves == moves + 1
    for app in apps.values():
        app.quit()
        shutil.rmtree(app.host.folder)


def commit_costs(folders, actions):
    """The rules and the commit alone, which is the part that could grow."""
    hosts = {
        name: open_host(shutil.copytree(each, each.with_suffix(".copy"))) for name, each in folders.items()
    }
    games = {name: game_of(open_model(host), "tenwise") for name, host in hosts.items()}
    for _ in range(MOVES):
        for name, game in games.items():
            began = time.thread_time()
            step = game.play(actions[game.session.state.moves])
            yield "rules and commit", name, time.thread_time() - began
            assert step
    for host in hosts.values():
        host.database.close()
        shutil.rmtree(host.folder)


if __name__ == "__main__":
    application, times = QApplication([]), {}
    seed, actions = long_game()
    with tempfile.TemporaryDirectory() as scratch:
        folders = {name: Path(scratch, str(number)) for number, name in enumerate(CASES)}
        for name, case in CASES.items():
            prepare(folders[name], seed, actions, *case)
            print(f"{name}: {(folders[name] / 'store.sqlite').stat().st_size / 1e6:.2f} MB")
        for turn in range(ROUNDS):
            order = dict([*folders.items(), *folders.items()][turn % len(CASES) :][: len(CASES)])
            for what, name, seconds in (*move_costs(order, actions), *commit_costs(order, actions)):
                times.setdefault(what, {}).setdefault(name, []).append(seconds)
        for _ in range(LAUNCHES):
            for name, folder in folders.items():
                times.setdefault("start-up", {}).setdefault(name, []).append(start_up(folder))
    for what, cases in times.items():
        base = statistics.median(cases[next(iter(CASES))])
        for name in CASES:
            median = statistics.median(cases[name])
            print(f"{what}, {name}: {median * 1000:.3f} ms ({median / base - 1:+.1%})")
