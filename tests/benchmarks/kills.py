"""Kill the real window at random moments, and check that every move and landing that was shown is kept.

One kill in five falls during start-up. The data folder is begun afresh every 25 kills.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from store_robot import Robot, losses


def main(kills):
    chance, shown, faults, start_up = random.Random(4), Counter(), [], 0.5
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(kills):
            if number % 25 == 0:
                folder, last = Path(scratch, str(number)), {}
                folder.mkdir()
            mode, early, began = chance.choice(["tenwise", "sumstack"]), number % 5 == 0, time.monotonic()
            with Robot(folder, 10**9, "--mode", mode) as robot:
                if early:
                    time.sleep(chance.uniform(0.5, 1) * start_up)
                else:
                    opened = robot.until(event="opened")
                    start_up = time.monotonic() - began
                    faults += opened["notices"]
                    if (before := last.get(opened["game"])) and opened["actions"][: len(before)] != before:
                        faults.append(f"kill {number}: the window opened with less than it had shown")
                    time.sleep(chance.uniform(0, 1.2))
            moves = [report for report in robot.reports if report["event"] == "move"]
            shown.update(report["mode"] for report in moves)
            last |= {report["game"]: report["actions"] for report in moves}
            so_far = [{"event": "move", "game": game, "actions": actions} for game, actions in last.items()]
            faults += [f"kill {number}: {loss}" for loss in losses(folder, so_far)]
    print(
        f"{kills} kills; shown: {shown['tenwise']} moves, {shown['sumstack']} landings; faults: {len(faults)}"
    )
    print(*faults, sep="\n", end="")
    return 1 if faults or not shown else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
