"""Start-up, key delay, memory and idle cost of Tenwise, a bare PySide6 window and GNOME 2048.

The three take turns, so their ratios hold on a busy machine. Needs the `bench` extra and Debian's
xvfb, openbox, dbus and gnome-2048.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from desktop import Desktop, seconds_until

PROGRAMS = {
    "Tenwise": [str(Path(sys.executable).with_name("tenwise")), "--mode", "tenwise"],
    "bare window": [sys.executable, str(Path(__file__).with_name("bare_window.py"))],
    "GNOME 2048": ["/usr/games/gnome-2048"],
}
TARGETS = [("start ms", "bare window", 1.5), ("key ms", "GNOME 2048", 0.6), ("memory MB", "GNOME 2048", 0.7)]


def measure(desktop, command, home):
    process = desktop.start(command, HOME=home, XDG_RUNTIME_DIR=home, NO_AT_BRIDGE="1")
    start = seconds_until(desktop.painted, 30, pause=0.004)
    if start is None:
        sys.exit(f"{command} showed nothing")
    time.sleep(1)
    delays = []
    for key in ["Left", "Down", "Right", "Up"] * 2:
        before = desktop.look()
        desktop.press(key)
        delays.append(seconds_until(lambda before=before: desktop.look() != before, 0.4))
        time.sleep(1.7 if len(delays) % 4 == 0 else 0.5)
    time.sleep(0.5)
    watched = psutil.Process(process.pid)
    busy, woken = sum(watched.cpu_times()[:2]), watched.num_ctx_switches().voluntary
    time.sleep(2)
    figures = {
        "start ms": start * 1000,
        "key ms": statistics.median(filter(None, delays)) * 1000,
        "memory MB": watched.memory_info().rss / 2**20,
        "idle CPU %": (sum(watched.cpu_times()[:2]) - busy) * 50,
        "idle wakes": watched.num_ctx_switches().voluntary - woken,
    }
    desktop.stop(process)
    time.sleep(0.3)
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="after one run that warms the caches")
    runs, results = parser.parse_args().runs, {name: [] for name in PROGRAMS}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop() as desktop:
        for _ in range(runs + 1):
            for name, command in PROGRAMS.items():
                results[name].append(measure(desktop, command, home))
    medians = {
        name: {key: statistics.median(run[key] for run in each[1:]) for key in each[0]}
        for name, each in results.items()
    }
    print(" " * 12, *(f"{key:>11}" for key in medians["Tenwise"]))
    for name, figures in medians.items():
        print(f"{name:12}", *(f"{value:11.1f}" for value in figures.values()))
    for key, other, target in TARGETS:
        print(f"{key}: {medians['Tenwise'][key] / medians[other][key]:.2f} of {other} (target {target})")


if __name__ == "__main__":
    main()
