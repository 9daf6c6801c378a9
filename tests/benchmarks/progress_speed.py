"""Time what counting adds to an action, saving included, for a player with three years of daily tallies.

Target: inside a frame's 8 ms for any action.
"""

import gc
import random
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from tenwise_progress._bonds import BONDS

from tenwise_progress._records import entry_text
from tenwise_progress._tallies import Tally
from tenwise_qt.api import Setup
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.store.database import DiskDatabase

MOVES = 1000
STEERING = ("left", "right", "turn", "fall")
LOW_DIGITS = {"chosen-bonds": {"pairs": ["1+9", "2+8"]}}
CASES = {
    "Quick ten": ("quick-ten", None, lambda chance: chance.sample("123456789", 2)),
    "Tenwise": ("tenwise", None, lambda chance: [chance.choice(["left", "right", "up", "down"])]),
    "Sum Stack": ("sumstack", None, lambda chance: [*chance.choices(STEERING, k=6), "drop", "enter"]),
    "Sum Stack, dropped at once": ("sumstack", None, lambda chance: ["drop", "enter"]),
    "Sum Stack, many 1s and 2s": ("sumstack", LOW_DIGITS, lambda chance: ["turn", "drop", "enter"]),
}


def counting_times(model, mode, options, actions):
    """Milliseconds by the clock and on the processor, for each action."""
    chance, times, game = random.Random(1), [], None

    def timed(observe):
        def observe_timed(turn):
            clock, processor = time.perf_counter(), time.thread_time()
            observe(turn)
            times.append(((time.perf_counter() - clock) * 1000, (time.thread_time() - processor) * 1000))

        return observe_timed

    gc.freeze()  # as the window does once it has started
    for seed in range(MOVES):
        if not game or game.finished:
            model.start("practice" if options else "challenge", Setup(mode, seed, options=options or {}))
            game = model.game
            game._observers = {"progress": timed(game._observers["progress"])}
        for action in actions(chance):
            game.play(action, seconds=1.0)
    return times


def summary(times):
    times = sorted(times)
    usual, slow, rare = (times[int(len(times) * share)] for share in (0.5, 0.99, 0.999))
    return f"median {usual:.3f}, 99% {slow:.2f}, 99.9% {rare:.2f}, worst {times[-1]:.2f} ms"


def fill(player, days):
    """Every bond on 28 days of each month, this one too, so that its record is large."""
    day = entry_text(600_000, dict.fromkeys(BONDS, Tally(50, 40, 9, 45, 36, 12_345, 40, 123_456, 5)))
    for month in {f"{date.today() - timedelta(back):%Y-%m}" for back in range(days)}:
        player.data[f"month/{month}"] = {f"{number:02} earlier 0": day for number in range(1, 29)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        notices = Notices()
        host = Host(Path(folder), DiskDatabase(Path(folder), notices), notices)
        for name, case in CASES.items():
            model = Model(host, name)
            fill(model.games.player_for("progress"), 3 * 365)
            clock, processor = zip(*counting_times(model, *case), strict=True)
            print(f"{name}\n  clock: {summary(clock)}\n  processor: {summary(processor)}")
        host.database.close()
