import json
import os
import signal
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from tenwise_coach import _autoplay
from tenwise_coach._coaches import coach_for
from tenwise_coach._selfplay import play, real_rules
from tenwise_qt.api import seed_from_text

SCRIPT = """
import argparse, sys
from tenwise_coach._autoplay import add_arguments, run
add_arguments(parser := argparse.ArgumentParser())
args = parser.parse_args()
assert "numpy" not in sys.modules and "PySide6" not in sys.modules
sys.exit(run(None, args))
"""


def parse(*words):
    _autoplay.add_arguments(parser := ArgumentParser())
    return parser.parse_args(words)


def test_json_lists_the_games_that_the_seeds_give(capsys):
    assert _autoplay.run(None, parse("tenwise", "--games=3", "--seed=é", "--max-moves=20", "--json")) == 0
    out, err = capsys.readouterr()
    expected = []
    for seed in ("é/1", "é/2", "é/3"):
        steps = play(coach_for("tenwise"), real_rules("tenwise"), seed_from_text(seed))
        state = next(step.state for _, step in steps if step.state.moves == 20)
        biggest = max(map(max, state.board))
        expected.append({"seed": seed, "moves": 20, "score": state.score, "biggest": biggest, "capped": True})
    assert json.loads(out) == expected
    assert "3 of 3 games" in err


def test_the_summary_says_how_many_games_hit_the_cap_and_numpy_loads_late():
    command = [sys.executable, "-c", SCRIPT, "sumstack", "--games=2", "--max-moves=3"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [line.split()[0] for line in lines[1:-1]] == ["Moves", "Score", "Level"]
    assert lines[-1] == "Stopped at move 3: 2 of 2"


def test_the_command_line_has_the_command():
    words = ["autoplay", "sumstack", "--games", "2", "--seed", "a b", "--max-moves", "4", "--json"]
    command = [sys.executable, "-m", "tenwise_qt", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    games = json.loads(done.stdout)
    assert [(game["seed"], game["moves"]) for game in games] == [("a b/1", 4), ("a b/2", 4)]
    assert games[0].keys() == {"seed", "moves", "score", "level", "capped"}
    assert "2 of 2 games" in done.stderr


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (["chess"], "invalid choice"),
        (["tenwise", "--games=0"], "whole number from 1"),
        (["tenwise", "--games=many"], "whole number from 1"),
        (["tenwise", "--games=9999999999"], "whole number from 1"),
        (["sumstack", "--max-moves=-4"], "whole number from 1"),
    ],
)
def test_bad_arguments_are_explained(words, problem, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(*words)
    assert problem in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one group of processes")
def test_ctrl_c_stops_every_worker_without_a_traceback():
    command = [sys.executable, "-c", SCRIPT, "tenwise", "--games=10", "--max-moves=50"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        assert "0 of 10" in process.stderr.readline()
        assert "1 of 10" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)  # the workers share these pipes, so they have ended too
    assert (process.returncode, out) == (130, "")
    assert err.endswith("Stopped.\n")
    assert "Traceback" not in err


def test_the_summary_of_tenwise_says_how_many_games_reached_the_goal():
    games = [
        {"moves": 9, "score": 9, "biggest": biggest, "capped": False} for biggest in (9000, 10_000, 20_000)
    ]
    assert "Made 10000: 2 of 3" in _autoplay._summary(games, 50)
