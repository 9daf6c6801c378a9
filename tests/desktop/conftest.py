"""The real program on a real X server, seen only from outside. Nothing here waits for a fixed time."""

import json
import subprocess
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from store_tools import TENWISE
from tenwise_qt.cli import main

ARROWS = ("Left", "Up", "Right", "Down")


class Program:
    def __init__(self, desktop, folder, command):
        from x_desktop import wait_until

        self.desktop, self.wait_until, self._folder = desktop, wait_until, folder
        self.process = desktop.start(
            [*command, "--data-dir", folder], subprocess.PIPE, subprocess.PIPE, sys.stderr
        )
        wait_until(lambda: self.process.poll() is not None or desktop.painted(), "the window")
        assert self.process.poll() is None
        self.window = desktop.active_window()
        self.settle()

    def settle(self):
        self.desktop.wait_for_program(self.window)

    def press(self, *chords):
        """Such as "Escape" or "Control_L+n", each once the last has been dealt with."""
        for chord in chords:
            self.desktop.press(*chord.split("+"))
            self.settle()

    def click(self, x, y, times=1):
        self.desktop.click(x, y, times)
        self.settle()

    def click_blank_space(self):
        """In the margin, at the window's bottom left corner."""
        box = self.window.get_geometry()
        corner = box.root.translate_coords(self.window, 2, box.height - 3)
        self.click(corner.x, corner.y)

    def box_of(self, text):
        """None if it is not showing. Needs `locator=True`."""
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def games(self):
        with redirect_stdout(StringIO()) as output:
            assert main(["history", "--json", "--data-dir", str(self._folder)]) == 0
        return json.loads(output.getvalue())

    def moves(self):
        return sum(game["moves"] for game in self.games())

    def arrows_move_the_board(self):
        before = self.moves()
        self.press(*ARROWS)
        return self.moves() > before

    def play_to_the_end(self):
        def is_over():
            for key in ARROWS * 50:
                self.desktop.press(key)
            self.settle()
            return self.games()[-1]["finished"]

        self.wait_until(is_over, "the end of the game")


@pytest.fixture
def desktop():
    if sys.platform != "linux":
        pytest.skip("X is Linux's")
    from x_desktop import Desktop  # `dev.py test` installs what this needs

    with Desktop(session_bus=False) as desktop:
        yield desktop


@pytest.fixture
def start(desktop, data_dir):
    def start(mode, seed=None, locator=False):
        command = [sys.executable, Path(__file__).with_name("with_locator.py")] if locator else TENWISE
        return Program(desktop, data_dir, [*command, "--mode", mode, *(["--seed", seed] if seed else [])])

    return start
