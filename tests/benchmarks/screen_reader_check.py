"""Plays both games as a screen reader meets them, through a real AT-SPI client, and prints what it hears.

Needs Debian's python3-pyatspi, at-spi2-core, xvfb, openbox and xdotool, and so the system's Python:

    xvfb-run dbus-run-session /usr/bin/python3 tests/benchmarks/screen_reader_check.py .venv/bin/tenwise
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import pyatspi
from gi.repository import GLib

heard = []
renamed = set()


def listen(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)


def note_renamed(event):
    with suppress(GLib.GError):  # the square of a board that has since been replaced
        if event.source.getRole() == pyatspi.ROLE_TABLE_CELL:
            table, index = event.source.parent.queryTable(), event.source.getIndexInParent()
            renamed.add((table.getRowAtIndex(index), table.getColumnAtIndex(index)))


def press(key):
    heard.clear()
    renamed.clear()
    subprocess.run(["xdotool", "key", key], check=True)
    listen(1.5)
    print(f"{key:10}", " | ".join(heard))
    return " | ".join(heard)


def squares():
    desktop = pyatspi.Registry.getDesktop(0)
    table = pyatspi.findDescendant(desktop, lambda each: each and each.name == "Squares").queryTable()
    return [[table.getAccessibleAt(r, c).name for c in range(table.nColumns)] for r in range(table.nRows)]


def check():
    before = squares()
    print(*before, sep="\n")
    assert sum(name.isdigit() for row in before for name in row) == 3
    number, row, column = re.search(r"new (\d), row (\d), column (\d)", press("Left")).groups()
    after = squares()
    assert renamed == {(r, c) for r in range(5) for c in range(5) if before[r][c] != after[r][c]}, renamed
    assert after[int(row) - 1][int(column) - 1] == number
    for key, start in (("F2", ""), ("F3", "Row 1"), ("F4", "Column 1"), ("F5", "Next"), ("F6", "Score")):
        assert press(key).startswith(start) and heard
    assert "Ready?" in press("ctrl+2")
    assert "Column tops" in press("space")
    assert "in column 2" in press("Left")
    assert any("moving" in name for name in squares()[0])
    assert "Landed" in press("Return")
    assert "Paused" in press("Escape")
    assert {name for row in squares() for name in row} == {"hidden"}
    print("All heard.")


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
    pyatspi.Registry.registerEventListener(note_renamed, "object:property-change:accessible-name")
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.argv[1], "--data-dir", folder]
        env = os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        started = [subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)]
        try:
            started.append(subprocess.Popen([*command, "--practice", "own-pace"], env=env))
            listen(5)
            subprocess.run([*command, "--mode", "tenwise", "--seed", "listen"], check=True)
            listen(2)
            check()
        finally:
            for process in reversed(started):
                process.terminate()
                process.wait()
