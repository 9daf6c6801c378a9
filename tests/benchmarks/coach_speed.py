"""Time the coach over one whole game of each mode.

Targets: a median move of 5 ms in Tenwise, and a hint within 100 ms.
"""

import statistics
import time

from tenwise_coach import MODES
from tenwise_coach._coaches import coach_for
from tenwise_coach._selfplay import play, real_rules
from tenwise_qt.api import GameRecord, seed_from_text

SEED = seed_from_text("speed")
HINTS = 300


def milliseconds(function, *args, **options):
    start = time.thread_time()
    function(*args, **options)
    return (time.thread_time() - start) * 1000


def spread(times):
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"


def measure(mode):
    coach, rules = coach_for(mode), real_rules(mode)
    record = GameRecord(mode, SEED, tuple(action for action, _ in play(coach, rules, SEED)))
    made = list(coach.decisions(rules, record))
    print(f"{mode}, {len(made)} moves")
    print("  move:", spread([milliseconds(coach.options, each.state) for each in made]))
    print(
        "  hint:", spread([milliseconds(hint, coach, each.state) for each in made[:: 1 + len(made) // HINTS]])
    )


def hint(coach, state):
    return coach.why_best(state, coach.options(state, deep=True))


if __name__ == "__main__":
    for mode in MODES:
        measure(mode)
