"""The menus are filled after the first paint, and what is pressed before that must still count."""

import json
import sys
from subprocess import PIPE

from store_tools import tenwise

# Stands in for a slow machine: the window is up, and nothing else is ready until a line is typed.
_STALLED = """
import sys
from tenwise_qt import cli
from tenwise_qt.ui import launch

wait = launch.FirstPaint.wait
launch.FirstPaint.wait = lambda self: (wait(self), sys.stdin.readline(), self._timer.start(50), wait(self))
sys.exit(cli.main())
"""


def test_keys_and_shortcuts_pressed_at_the_first_paint_count(desktop, data_dir):
    from benchmarks.desktop import wait_until

    command = [sys.executable, "-c", _STALLED, "--mode", "tenwise", "--seed", "early", "--data-dir", data_dir]
    process = desktop.start(command, source=PIPE, errors=sys.stderr)
    wait_until(desktop.painted, "the window")
    for chord in (["Left"], ["Right"], ["Control_L", "q"]):
        desktop.press(*chord)
    desktop.look()  # the server has now sent them
    process.stdin.close()
    assert process.wait(60) == 0
    (game,) = json.loads(tenwise("history", "--json", "--data-dir", data_dir).stdout)
    assert game["moves"] == 2
