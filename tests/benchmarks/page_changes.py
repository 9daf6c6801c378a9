"""The time from choosing each place or tab until it is painted, for a player with 40 games and some stars."""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from contact_sheet import start_unseen
from driver import flush
from screens import opened, three_weeks_of_progress
from tenwise_qt.kit.worker import finish_all_work

TARGET_MS = 100
VISITS = 8
PAGES = [
    "Practice",
    "Quick ten",
    "Progress",
    "Lesson",
    "Daily",
    "Puzzles",
    "Race",
    "History",
    "Feats",
    "Classic",
]


def time_change(app, title):
    """On the clock, and in processor time of the window's thread."""
    began = time.perf_counter(), time.thread_time()
    app.window.navigation.choose(app.entries[title])
    flush()
    took = (time.perf_counter() - began[0]) * 1000, (time.thread_time() - began[1]) * 1000
    finish_all_work()
    flush()
    return took


def main():
    start_unseen()
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder), 10) as app:
        three_weeks_of_progress(app)
        app.resize(1280, 660)
        for visit in range(VISITS):
            app.window.model.show(("tenwise", "sumstack")[visit % 2], "classic")
            flush()
            for title in PAGES:
                times[title].append(time_change(app, title))
    print(f"{'ms, clock (processor)':22}{'first visit':>14}{'median after':>16}")
    for title, (first, *later) in times.items():
        usual = [statistics.median(each) for each in zip(*later, strict=True)]
        print(f"{title:22}{first[0]:8.0f} ({first[1]:3.0f}){usual[0]:10.0f} ({usual[1]:3.0f})")
    worst = max(clock for each in times.values() for clock, _ in each)
    print(f"The slowest change took {worst:.0f} ms. The target is {TARGET_MS}.")
    return worst > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
