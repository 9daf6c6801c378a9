"""Start-up, key delay, memory and idle cost of Tenwise, a bare PySide6 window and GNOME 2048.

They take turns, so their ratios hold on a busy machine. Needs the `bench` extra and Debian's
xvfb, openbox, dbus and gnome-2048.
"""

import argparse
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil

from x_desktop import Desktop, seconds_until, wait_until

BARE, GNOME = "bare window", "GNOME 2048"
TARGETS = [("start ms", BARE, 1.6), ("key ms", GNOME, 0.5), ("memory MB", GNOME, 0.7)]


def launch(desktop, command, home):
    process = desktop.start(command, HOME=home, XDG_RUNTIME_DIR=home, NO_AT_BRIDGE="1")
    seconds = seconds_until(desktop.painted, 30, pause=0.004)
    if seconds is None:
        sys.exit(f"{command} showed nothing")
    return process, seconds * 1000


def end(desktop, process):
    desktop.stop(process)
    wait_until(lambda: not desktop.look(), "the window to go")
    time.sleep(0.1)


def time_launch(desktop, command, home):
    """A launch lasts until the window's last change before it stands still for a second."""
    process, milliseconds = launch(desktop, command, home)
    began = last_change = time.perf_counter()
    seen = desktop.look()
    while seconds_until(lambda seen=seen: desktop.look() != seen, 1, pause=0.01) is not None:
        seen, last_change = desktop.look(), time.perf_counter()
    end(desktop, process)
    return {"start ms": milliseconds + (last_change - began) * 1000}


def time_first_launch(desktop, command, home):
    """Timed to the first paint, since the lesson never stands still. It has no target."""
    with tempfile.TemporaryDirectory() as empty:
        process, milliseconds = launch(desktop, [*command, "--data-dir", empty], home)
        end(desktop, process)
    return {"first paint ms": milliseconds}


def play(desktop, command, home):
    process, _ = launch(desktop, command, home)
    time.sleep(1)
    delays = []
    for key in ["Left", "Down", "Right", "Up"] * 2:
        before = desktop.look()
        desktop.press(key)
        delays.append(seconds_until(lambda before=before: desktop.look() != before, 0.4))
        time.sleep(1.7 if len(delays) % 4 == 0 else 0.5)
    time.sleep(11)  # until the last move has reached the backup
    watched = psutil.Process(process.pid)
    busy, woken = sum(watched.cpu_times()[:2]), watched.num_ctx_switches().voluntary
    time.sleep(2)
    figures = {
        "key ms": statistics.median(filter(None, delays)) * 1000,
        "memory MB": watched.memory_info().rss / 2**20,
        "idle CPU %": (sum(watched.cpu_times()[:2]) - busy) * 50,
        "idle wakes": watched.num_ctx_switches().voluntary - woken,
    }
    end(desktop, process)
    return figures


def medians_in_turn(trials, runs):
    results = {name: [] for name in trials}
    for _ in range(runs):
        for name, trial in trials.items():
            results[name].append(trial())
    return {
        name: {key: statistics.median(run[key] for run in each) for key in each[0]}
        for name, each in results.items()
    }


def report(medians):
    for name, figures in medians.items():
        ratios = [
            f"{key}: {figures[key] / medians[other][key]:.2f} of {other} (target {target})"
            for key, other, target in TARGETS
            if key in figures and name not in (BARE, GNOME)
        ]
        values = [f"{key} {value:.1f}" for key, value in figures.items()]
        print(f"{name:24}", *values, *ratios, sep="   ", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="launches of each program")
    parser.add_argument("--plays", type=int, default=3, help="runs for keys, memory and idle cost")
    parser.add_argument("--installed", metavar="PROGRAM", help="a bundle as well, such as /usr/bin/tenwise")
    parser.add_argument("--python", default=sys.executable, help="that of the pip install to measure")
    chosen = parser.parse_args()
    ours = {"pip": [str(Path(chosen.python).with_name("tenwise"))]}
    ours |= {"installed": [chosen.installed]} if chosen.installed else {}
    bare = [chosen.python, str(Path(__file__).with_name("bare_window.py"))]
    programs = ours | {BARE: bare, GNOME: ["/usr/games/gnome-2048"]}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop() as desktop:
        process, _ = launch(desktop, [*ours["pip"], "--mode", "tenwise"], home)
        desktop.press("Left")  # a player who has moved comes back to the classic game, not to the lesson
        desktop.press("Right")
        time.sleep(1)
        end(desktop, process)
        launches = {name: partial(time_launch, desktop, command, home) for name, command in programs.items()}
        for name, command in ours.items():
            launches[f"{name}, first launch"] = partial(time_first_launch, desktop, command, home)
        medians_in_turn(launches, 1)  # warms the caches
        report(medians_in_turn(launches, chosen.runs))
        if chosen.plays:
            plays = {name: partial(play, desktop, command, home) for name, command in programs.items()}
            report(medians_in_turn(plays, chosen.plays))
        print("Load: {:.1f}, {:.1f}, {:.1f}".format(*psutil.getloadavg()))


if __name__ == "__main__":
    main()
