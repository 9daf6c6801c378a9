"""Time the coach in the real window: stalls, collections of garbage, and a review of 1,000 moves.

Target: a review in 10 s. The window is offscreen unless QT_QPA_PLATFORM says otherwise.
"""

import gc
import os
import sys
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressBar

from tenwise_coach import MODES
from tenwise_coach._coaches import coach_for
from tenwise_coach._review.page import open_review
from tenwise_qt.api import Dice, GameRecord
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.host import Host
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.collector import collect_on_this_thread
from tenwise_qt.ui.app.application import start_qt
from tenwise_qt.ui.shell.window import MainWindow

MOVES = 1000
SECONDS = 8
KEYS = {"tenwise": ("left", "down", "right", "up"), "sumstack": ("left", "turn", "right", "right", "drop")}
# A player who slips crowds the board, and a crowded board is the slowest to search.
SLIPS = 0.45
COLLECTIONS = []


def time_collection(phase, _):
    COLLECTIONS.append(time.thread_time() - (COLLECTIONS.pop() if phase == "stop" else 0))


def run(title, until, act=None):
    """Run the event loop under a 1 ms timer, whose longest gap is the longest stall."""
    loop, ticks, start = QEventLoop(), [time.perf_counter()], time.process_time()

    def tick():
        ticks.append(time.perf_counter())
        if until(ticks[-1] - ticks[0]):
            loop.quit()

    ticker, player = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer), QTimer(interval=200)
    ticker.timeout.connect(tick)
    ticker.start()
    if act:
        player.timeout.connect(act)
        player.start()
    loop.exec()
    ticker.stop()
    player.stop()
    longest = max(later - earlier for earlier, later in pairwise(ticks))
    took = f"{ticks[-1] - ticks[0]:.1f} s ({time.process_time() - start:.1f} s of processor)"
    print(f"{title:36} longest stall {1000 * longest:3.0f} ms in {took}")


def play(window, mode, variants, title, by_hand):
    window.window_for("coach").practise(GameRecord(mode, 1), variants)
    controller, dice = window.play.pane.controller, Dice(1)
    if controller.game.mode.timed:
        controller.toggle_pause()
    act = (lambda: controller.play(dice.choice(KEYS[mode]))) if by_hand else None
    run(f"{mode}: {title}", lambda seconds: seconds > SECONDS, act)


def long_game(window, mode):
    options = {"endless-well": {}} if mode == "sumstack" else {}
    coach, rules = coach_for(mode), window.window_for("coach").rules(mode, options)
    for seed in range(100):
        state, dice, actions, moves = rules.start(seed), Dice(seed, "slips"), [], 0
        while moves < MOVES and not rules.status(state).over:
            if choices := coach.options(state):
                chosen, moves = (
                    (dice.choice(choices) if dice.chance(SLIPS) else choices[0]).actions,
                    moves + 1,
                )
            else:
                chosen = (rules.timer(state).action,)
            for action in chosen:
                state = rules.apply(state, action).state
            actions += chosen
        if moves == MOVES:
            return GameRecord(mode, seed, tuple(actions), options)
    raise RuntimeError("no game was long enough")


def review(window, mode):
    record = long_game(window, mode)
    gc.collect()  # what making the game left behind, with no event loop, is not the app's
    COLLECTIONS.pop()
    open_review(window.window_for("coach"), record)
    page = window.pages.current()
    run(f"{mode}: review of {MOVES} moves", lambda _: not page.findChild(QProgressBar))


def measure(window):
    for mode in MODES:
        play(window, mode, {}, "no coach", by_hand=True)
        loading = "" if "numpy" in sys.modules else ", loading NumPy"
        play(window, mode, {"hints": {}}, f"hints{loading}", by_hand=True)
        play(window, mode, {"watch": {"speed": "fastest"}}, "watching, fastest", by_hand=False)
        window.play.pane.interrupt()
        review(window, mode)


if __name__ == "__main__":
    app = start_qt(os.environ.get("QT_QPA_PLATFORM", "offscreen"))
    with tempfile.TemporaryDirectory() as folder, closing(Database()) as database:
        main_window = MainWindow(Host(Path(folder), database, Notices(), True), Clock(), Request("tenwise"))
        main_window.appearance.preferences.set("muted", True)
        main_window.show()
        run("start-up", lambda seconds: seconds > 1)
        gc.freeze()  # as the app does
        collect_on_this_thread()
        main_window.model.ask_to_give_up = lambda game, go_on: go_on()
        gc.callbacks.append(time_collection)
        measure(main_window)
        print(f"{len(COLLECTIONS)} collections, longest {1000 * max(COLLECTIONS):.1f} ms of processor")
        main_window.close()
