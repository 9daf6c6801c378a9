"""Weston, in a window of the private X server, takes its keyboard from that server."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

_LETTERS = """
from tenwise_qt.ui.application import start_qt
from tenwise_qt.ui.input.own_letters import own_letter

start_qt("wayland")
print(*map(own_letter, "WASD"))
"""


@pytest.mark.skipif(not all(map(shutil.which, ("weston", "setxkbmap"))), reason="needs weston and setxkbmap")
def test_the_keyboards_own_letters_are_known_before_any_is_pressed(desktop):
    from benchmarks.desktop import wait_until

    subprocess.run(["setxkbmap", "fr"], env=desktop.env, check=True)
    folder = desktop.enter_context(tempfile.TemporaryDirectory())  # a socket's path must be short
    wayland = {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "ours"}
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=ours"]
    desktop.start(weston, XDG_RUNTIME_DIR=folder)
    wait_until(Path(folder, "ours").exists, "Weston")
    printed = subprocess.check_output([sys.executable, "-c", _LETTERS], env=desktop.env | wayland, timeout=60)
    assert printed.split() == [b"Z", b"Q", b"S", b"D"]
