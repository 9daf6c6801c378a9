"""Processor time for each frame at 1920×1080, and memory over a long life.

A frame is everything that the window's thread does for one key or one tick of the animation: rules,
saving, observers, painting and handing the picture to the window system.
Run it on a screen of that size: xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/frames.py
"""

import gc
import itertools
import sys
import tempfile
import time
from pathlib import Path

import psutil

from driver import Driver, flush
from positions import STACK, board, well
from tenwise_qt.kit.board.animator import FRAME
from tenwise_qt.ui.app.application import start_qt
from tenwise_slide.rules import State
from tenwise_sumstack import rules as stack

# Every number moves, and ten pairs join, eight of them carrying.
FULL_BOARD = State(
    board("3 7 40 60 900", "200 800 1 9 5000", "50 50 2 8 30000", "6 4 300 700 7", "1 2 10 30 600000"), next=2
)
PIECE = stack.Piece(((0, 2), (0, 3)), (2, 3))
LONG_CHAIN = stack.State(
    well("876187", "326859", "279842", "769393", "897292", "579656", "488796", "793481", "222992"),
    PIECE,
    PIECE,
)
CHAIN_STEPS = STACK.apply(LONG_CHAIN, "drop").state.chain


def timed(work):
    start = time.thread_time()
    work()
    flush()
    return (time.thread_time() - start) * 1000


def frames(app, state, key, seconds, times=30):
    costs = []
    for _ in range(times):
        app.set_state(state)
        flush()
        costs.append(timed(lambda: app.key(key)))
        end = app.clock.time + seconds
        while (alarms := app.clock.running()) and (due := min(alarms.values())) < end:
            costs.append(timed(lambda due=due: app.wait(max(FRAME, due - app.clock.time))))
    return sorted(costs)


def report(name, costs):
    median, rare = costs[len(costs) // 2], costs[int(len(costs) * 0.99)]
    print(f"{name}: {len(costs)} frames, median {median:.1f} ms, 99% {rare:.1f} ms, worst {costs[-1]:.1f} ms")


def megabytes():
    flush()
    gc.collect()
    return f"{psutil.Process().memory_info().rss / 2**20:.1f}"


def endure(app):
    keys, moves, readings = itertools.cycle(["Left", "Down", "Right", "Down", "Up"]), 0, []
    app.key("Ctrl+1")
    for round_ in range(1, 251):
        while moves < round_ * 80:
            if app.game.finished:
                app.key("Ctrl+N")
            before = app.game.session.moves
            app.key(next(keys))
            moves += app.game.session.moves - before
            if moves % 16 == 0:
                app.wait(0.13)
                flush()
        for key in ("Ctrl+2", "Ctrl+1"):
            app.key(key)
            flush()
        app.sounds.clear()
        app.spoken.clear()
        if round_ % 50 == 0:
            readings.append(megabytes())
    print("MB after each 4,000 moves and 100 changes of mode:", *readings)


def main():
    qt = start_qt()
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder), mode="tenwise")
        app.page.pane.expose_to_screen_readers()
        size = app.window.size()
        app.window.setGeometry(0, 0, 1920, 1080)
        time.sleep(0.3)
        flush()
        print(f"{qt.platformName()}, {app.window.width()}×{app.window.height()}")
        report("Tenwise, full board", frames(app, FULL_BOARD, "Left", 1.7))
        app.key("Ctrl+2", "Space")
        report(
            f"Sum Stack, chain of {CHAIN_STEPS}", frames(app, LONG_CHAIN, "Return", 0.2 + 0.45 * CHAIN_STEPS)
        )
        app.window.resize(size)
        if "--memory" in sys.argv:
            endure(app)
        app.quit()


if __name__ == "__main__":
    main()
