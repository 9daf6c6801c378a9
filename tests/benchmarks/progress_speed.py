"""Time what counting adds to an action, saving included, for a new player and after three years.

Targets: under 1 ms for a Tenwise move, and well inside a frame's 8 ms for any action of Sum Stack.
"""

import gc
import random
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from store_tools import challenge, game_of
from tenwise_progress._bonds import BONDS
from tenwise_progress._tallies import this_monday
from tenwise_qt.core.errors import Notices
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.player_games import PlayerGames
from tenwise_qt.core.store.database import DiskDatabase

MOVES = 3000
STEERING = ("left", "right", "turn", "fall")
LOW_DIGITS = {"chosen-bonds": {"pairs": ["1+9", "2+8"]}}
CASES = {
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
            if options:
                model.start_practice(mode, options, seed)
            else:
                challenge(model, mode, seed)
            game = game_of(model, mode)
            game.observers = {"progress": timed(game.observers["progress"])}
        for action in actions(chance):
            game.play(action, seconds=1.0)
    return times


def summary(times):
    times = sorted(times)
    usual, slow, rare = (times[int(len(times) * share)] for share in (0.5, 0.99, 0.999))
    return f"median {usual:.3f}, 99% {slow:.2f}, 99.9% {rare:.2f}, worst {times[-1]:.2f} ms"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        notices = Notices()
        host = Host(Path(folder), DiskDatabase(Path(folder), notices), notices)
        for weeks in (0, 156):
            for name, case in CASES.items():
                model = PlayerGames(host, host.players.add(f"{name} {weeks}"))
                for back in range(weeks):
                    week = dict.fromkeys(BONDS, (500, 400, 1200.0, 300.0, 200, 50))
                    model.games.player_for("progress").data[
                        f"week/{this_monday() - timedelta(weeks=back)}"
                    ] = week
                clock, processor = zip(*counting_times(model, *case), strict=True)
                print(f"{name}, {weeks} weeks\n  clock: {summary(clock)}\n  processor: {summary(processor)}")
        host.database.close()
