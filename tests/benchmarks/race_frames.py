"""Processor time for each frame of a race at 1920×1080, with the same long chain on both boards at once.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/race_frames.py
"""

import gc
import tempfile
import time
from pathlib import Path

from frames import CHAIN_STEPS, FRAME, LONG_CHAIN, Driver, flush, report, start_qt, timed

from race_driver import RaceDriver


def chains(app, race, times=30):
    costs = []
    for _ in range(times):
        for side in (0, 1):
            # The piece enters as in play, and is dropped at once. The next piece's entry is the one timed.
            race.put(side, **LONG_CHAIN._replace(piece=None)._asdict())
            race.panes[side].controller.play("enter", automatic=True)
        flush()
        costs += [timed(lambda key=key: app.key(key)) for key in ("F", "Return")]
        end = app.clock.time + 0.2 + 0.45 * CHAIN_STEPS
        while (alarms := app.clock.running()) and (due := min(alarms.values())) < end:
            costs.append(timed(lambda due=due: app.wait(max(FRAME, due - app.clock.time))))
    assert race.phase == "playing" and [len(actions) for actions in race.actions()] == [times, times]
    return sorted(costs)


def main():
    qt = start_qt()
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder), mode="sumstack")
        app.window.setGeometry(0, 0, 1920, 1080)
        time.sleep(0.3)
        gc.freeze()
        race = RaceDriver(app)
        race.page.target.setCurrentText("50 tens")
        race.start("Guest")
        print(f"{qt.platformName()}, {app.window.width()}×{app.window.height()}")
        report(f"Two chains of {CHAIN_STEPS}", chains(app, race))
        app.quit()


if __name__ == "__main__":
    main()
