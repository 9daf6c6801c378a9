"""Real processes: kills, signals, second launches, and readers beside the window."""

import json
import signal
import sys
import threading
from contextlib import closing

import pytest

from positions import FIXTURES
from store_robot import Robot, losses
from store_tools import play, tenwise
from tenwise_qt.api import seed_from_text
from tenwise_qt.base.errors import UserError
from tenwise_qt.cli import main
from tenwise_qt.core.system import instance
from tenwise_qt.core.system.instance import Instance, Request
from tenwise_qt.ui.app.outside_requests import SecondLaunches


def test_a_kill_loses_no_move_or_landing_that_was_shown(data_dir):
    reports = []
    for mode, moves in (("tenwise", 20), ("sumstack", 2), ("tenwise", 9)):
        with Robot(data_dir, 10**9, "--mode", mode) as robot:
            opened = robot.until(event="opened")
            for _ in range(moves):
                robot.until(event="move")
        earlier = [report["actions"] for report in reports if report["game"] == opened["game"]]
        assert all(opened["actions"][: len(actions)] == actions for actions in earlier)
        reports += robot.reports
        assert losses(data_dir, reports) == []
    invented = reports[-1] | {"actions": ["never played"]}
    assert losses(data_dir, [invented | {"event": "move"}]) == [invented["game"]]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_closes_in_good_order_and_keeps_the_falling_piece(data_dir, launch):
    with Robot(data_dir, 1, "--mode", "sumstack") as robot:
        landed = robot.until(event="move")
        while len(seen := robot.until(event="idle")["actions"]) == len(landed["actions"]):
            pass
        robot.process.send_signal(signal.SIGTERM)
        assert robot.process.wait(60) == 0
    assert not (data_dir / "store.sqlite-wal").exists()
    app = launch()
    assert (app.game.session.actions[: len(seen)], app.phase) == (seen, "PAUSED")


def test_a_second_launch_hands_over_and_readers_work_meanwhile(data_dir, capsys):
    with Robot(data_dir, 5, "--mode", "tenwise") as robot:
        own = robot.until(event="idle")
        assert main(["history", "--json"]) == 0
        assert [(game["moves"], game["seed"]) for game in json.loads(capsys.readouterr().out)] == [(5, None)]
        assert main(["--mode", "absent"]) == 2
        second = tenwise("--player", "Ann", "--mode", "sumstack", "--seed", "x")
        assert (second.returncode, "already open" in second.stderr) == (0, True)
        robot.until(player="Ann", mode="sumstack", seed=seed_from_text("x"))
        assert tenwise("--player", "Player", "tenwise.tenwise", cwd=FIXTURES / "frozen" / "1").returncode == 0
        robot.until(page="tenwise.tenwise", game=own["game"], actions=own["actions"], notices=[])
    assert losses(data_dir, robot.reports) == []


def test_a_data_folder_that_cannot_be_made_gets_one_warning(tmp_path):
    (tmp_path / "file").write_text("")
    with Robot(tmp_path / "file" / "data", 3, "--mode", "tenwise") as robot:
        (warning,) = robot.until(event="idle", moves=3)["notices"]
    assert "not being saved" in warning


def test_a_read_only_folder_with_an_old_lock_file_is_not_taken_as_locked(data_dir, monkeypatch):
    with closing(Instance(data_dir)) as earlier:
        earlier.claim()
    monkeypatch.setattr(instance.os, "access", lambda *_: False)  # permissions do not bind root
    with closing(Instance(data_dir)) as later:
        assert (later.claim(), later.locked) == (True, False)


def test_a_window_that_does_not_answer_is_reported(data_dir, monkeypatch):
    monkeypatch.setattr(instance, "_PATIENCE_SECONDS", 0.1)
    with closing(Instance(data_dir)) as first, closing(Instance(data_dir)) as second:
        assert (first.claim(), second.claim()) == (True, False)
        with pytest.raises(UserError, match="not answering"):
            second.hand_over(Request(mode="sumstack"))
        assert list(first.inbox.iterdir()) == []


def test_a_second_launch_takes_over_from_a_window_that_is_closing(data_dir):
    with closing(Instance(data_dir)) as first:
        first.claim()
        outcome = []

        def launch_again():
            with closing(Instance(data_dir)) as second:
                outcome.extend([second.hand_over(Request()), second.locked])

        (thread := threading.Thread(target=launch_again)).start()
        while thread.is_alive() and not list(first.inbox.glob("*.json")):
            thread.join(0.01)
    thread.join()
    assert outcome == [False, True]


def test_rubbish_in_the_lock_or_the_inbox_does_no_harm(data_dir):
    data_dir.mkdir()
    (data_dir / "lock").write_bytes(b"rubbish" * 999)
    with closing(Instance(data_dir)) as first:
        assert (first.claim(), first.locked) == (True, True)
        for number, text in enumerate(["{", "[]", '{"unknown": 1}', '{"seed": 4}']):
            (first.inbox / f"{number}.json").write_text(text)
        assert (first.collect(), first.collect()) == ([Request(seed=4)], [])


def test_a_handed_over_request_closes_a_question_that_it_makes_stale(launch, data_dir):
    app = launch()
    game = play(app.game, 20)
    app.menu("Game", "New game")
    with closing(Instance(data_dir)) as first:
        first.claim()
        (first.inbox / "1.json").write_text('{"player": "Ann"}')
        SecondLaunches(app.window, first)
    assert (app.dialog, app.games.player.name, game.finished) == (None, "Ann", False)
