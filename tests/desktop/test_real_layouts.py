"""The keys where W, A, S and D lie on an English keyboard play, whatever letters they type."""

import subprocess

import pytest

PLACES = (38, 25, 40, 39)  # X's codes for the keys A, W, D and S


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_another_layout_plays(start, desktop, layout):
    subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
    program = start("tenwise", seed="layouts")
    for code in PLACES:
        desktop.press(code)
        program.settle()
    assert program.moves() == len(PLACES)
