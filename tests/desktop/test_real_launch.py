"""Most of the window may be built after its first paint, and what is pressed before that must still count."""

import sys
from contextlib import contextmanager
from subprocess import PIPE

import pytest

# Stands in for a slow machine: the window is up, and nothing else is ready until a line is typed.
_STALLED = """
import sys
from tenwise_qt import cli
from tenwise_qt.ui import launch

launch._LONGEST_WAIT_MS, wait = 500, launch.wait_for_paint
launch.wait_for_paint = lambda window: (wait(window), sys.stdin.readline(), wait(window))
sys.exit(cli.main())
"""


@contextmanager
def relaunched_and_stalled(earlier, data_dir, *asked):
    """The input sent meanwhile, and then Ctrl+Q, reach a window that has only just been painted."""
    desktop = earlier.desktop
    desktop.stop(earlier.process)
    earlier.wait_until(lambda: not desktop.look(), "the window to go")
    command = [sys.executable, "-c", _STALLED, *asked, "--data-dir", data_dir]
    process = desktop.start(command, source=PIPE, errors=sys.stderr)
    earlier.wait_until(desktop.painted, "the window")
    yield
    desktop.press("Control_L", "q")
    desktop.look()  # the server has now sent it all
    process.stdin.close()
    assert process.wait(60) == 0


@pytest.mark.parametrize("asked", [["--mode", "tenwise"], []], ids=["whole window", "board alone"])
def test_keys_and_shortcuts_pressed_at_the_first_paint_count(start, desktop, data_dir, asked):
    earlier = start("tenwise")
    earlier.press("Left", "Right", "Up", "Down")
    before = earlier.moves()
    with relaunched_and_stalled(earlier, data_dir, *asked):
        for key in ("Up", "Down", "Up"):
            desktop.press(key)
    assert earlier.moves() >= before + 2


def test_a_click_on_blank_paper_presses_no_button_that_is_still_to_come(start, desktop, data_dir):
    earlier = start("tenwise", locator=True)
    earlier.press("Left", "Right", "Up", "Down")
    buttons, before = [earlier.box_of("Undo"), earlier.box_of("New game")], earlier.games()
    with relaunched_and_stalled(earlier, data_dir):
        for x, y, width, height in buttons:
            desktop.click(x + width // 2, y + height // 2)
    assert earlier.games() == before
