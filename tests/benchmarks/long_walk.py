"""The tests' random walk through the window, for as many steps as asked. A failure names its seed."""

import argparse
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import qInstallMessageHandler

from random_walk import Walk
from tenwise_qt.core.play import player_games
from tenwise_qt.kit.collector import collect_on_this_thread
from tenwise_qt.ui.app.application import start_qt

STEPS_A_SEED = 2000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    start_qt()
    qInstallMessageHandler(lambda *details: "does not support" in details[2] or print(details[2]))
    collect_on_this_thread()
    counts, strays = Counter(), []
    sys.excepthook = lambda *details: (strays.append(details[1]), sys.__excepthook__(*details))
    for seed in range(arguments.first_seed, arguments.first_seed + -(-arguments.steps // STEPS_A_SEED)):
        print(f"seed {seed}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            deals = random.Random(seed)
            player_games._fresh_seed = lambda deals=deals: deals.getrandbits(32)
            walk = Walk(Path(folder), seed)
            walk.run(min(arguments.steps, STEPS_A_SEED))
        assert not strays, strays
        counts += walk.counts
    print(dict(counts.most_common()))


if __name__ == "__main__":
    main()
