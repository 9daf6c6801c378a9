"""Times choosing a round and counting an action, saving included, with three years of daily history.

Targets: 20 ms to choose a round, and a frame's 8 ms for any action.
"""

import gc
import random
import statistics
import tempfile
import time
from datetime import date
from pathlib import Path

from driver import open_host
from skill_learners import FIRST_DAY, LADDER, Pupil, knower, on_day, play_round
from tenwise_progress import results
from tenwise_progress._storage import count_attempts
from tenwise_qt.api import Attempt, Setup
from tenwise_qt.core.play.model import Model

DAYS = 3 * 365


def three_years():
    """A round every day, with one slip in ten, and a long game of Sum Stack."""
    pupil, first, chance = Pupil(), (date.today() - FIRST_DAY).days - DAYS, random.Random(1)
    for day in range(DAYS):
        with on_day(first + day):
            play_round(pupil, knower(LADDER["doubles"], day, slips=0.1 if day else 1))
            facts = chance.choices([*LADDER["pairs-10"].facts, "three", "more"], k=200)
            landings = [
                Attempt("pairs-10", fact, chance.random() < 0.6, luck=0.2, help="picture", asked=False)
                for fact in facts
            ]
            count_attempts(pupil, landings)
    return pupil.data


def report(name, work, times):
    taken = []
    for _ in range(times):
        start = time.thread_time()
        work()
        taken.append((time.thread_time() - start) * 1000)
    print(f"{name}: median {statistics.median(taken):.2f} ms, slowest {max(taken):.2f} ms of processor time")


def press_a_key(model, mode, way, chance):
    if model.mode != mode or model.game.finished:
        model.start(way, Setup(mode, start=results.next_round(player) if way == mode else None), afresh=True)
    while not model.game.play(chance.choice([*(each.id for each in model.game.mode.actions), "enter"]), 1.0):
        pass


with tempfile.TemporaryDirectory() as folder:
    model = Model(host := open_host(Path(folder)))
    results.store(player := model.games.player_for("progress"), three_years())
    gc.disable()  # as in the window, which collects from a timer
    report("Choosing the first round", lambda: results.next_round(player), 1)
    report("Choosing a round", lambda: results.next_round(player), 50)
    chance = random.Random(1)
    for mode, way in (("quick-ten", "quick-ten"), ("sumstack", "classic"), ("tenwise", "classic")):
        model.show(mode)
        report(f"An action in {mode}", lambda mode=mode, way=way: press_a_key(model, mode, way, chance), 2000)
    host.database.close()
