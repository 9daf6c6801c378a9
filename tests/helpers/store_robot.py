"""The real `tenwise` command in a process of its own, with a robot at the keys that says what it sees.

Run as `store_robot.py MOVES [ARGUMENTS]`, it plays that many moves and then only watches.
"""

import json
import os
import queue
import random
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path


class Robot:
    """Starts that process and reads its reports."""

    def __init__(self, folder, moves, *words):
        self.process = subprocess.Popen(
            [sys.executable, __file__, str(moves), "--data-dir", str(folder), *words],
            stdout=subprocess.PIPE,
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        )
        self.reports = []
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def until(self, **wanted):
        """Wait for a report with these values."""
        while not wanted.items() <= (report := self._lines.get(timeout=100)).items():
            assert report, f"the window ended before {wanted}"
        return report

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdout.close()

    def _read(self):
        for line in self.process.stdout:
            if line.endswith(b"\n"):
                self.reports.append(json.loads(line))
                self._lines.put(self.reports[-1])
        self._lines.put({})


def losses(folder, reports):
    """The games in which the store lacks something that was shown, or would resume somewhere else.

    It looks at a copy, so that the next launch meets the files just as they were left.
    """
    from driver import open_host
    from store_tools import game_of, open_model
    from tenwise_qt.core.session import Session

    shown = {report["game"]: report["actions"] for report in reports if report["event"] == "move"}
    with tempfile.TemporaryDirectory() as scratch:
        host = open_host(shutil.copytree(folder, Path(scratch, "copy")))
        with closing(host.database):
            model = open_model(host)
            kept = {row.id: row for row in model.games.archive.games()}
            lost = [
                game
                for game, actions in shown.items()
                if game not in kept
                or list(model.games.archive.record(kept[game]).actions[: len(actions)]) != actions
            ]
            for game in (game_of(model, mode, "classic") for mode in host.registry.modes):
                if (
                    Session.replayed(game.session.rules, game.seed, game.session.actions).state
                    != game.session.state
                ):
                    lost.append(game.row.id)
            return lost + host.notices.posted


def _run(moves, words):
    from PySide6.QtCore import QEvent, Qt, QTimer
    from PySide6.QtGui import QKeyEvent, QKeySequence
    from PySide6.QtWidgets import QApplication

    from tenwise_qt import cli
    from tenwise_qt.kit.scene.board_scene import BoardScene
    from tenwise_qt.ui.app import launch
    from tenwise_qt.ui.play import controller as pace

    window, last_seen, animate, listen = None, None, BoardScene.animate, launch.SecondLaunches

    def say(event):
        nonlocal last_seen
        game = window.model.game
        seen = {
            "event": event,
            "player": window.model.games.player.name,
            "mode": window.model.mode,
            "game": game.row.id,
            "seed": game.seed,
            "moves": game.session.moves,
            "actions": list(game.session.actions),
            "phase": window.play.pane.controller.phase.name,
            "page": window.pages.titles()[-1] if window.pages.depth() else None,
            "notices": list(window.notices.waiting),
        }
        if seen != last_seen:
            last_seen = seen
            print(json.dumps(seen), flush=True)

    def report_then_animate(scene, before, step):
        nonlocal moves
        if step.is_move and scene is window.play.pane.view.board_scene:
            moves -= 1
            say("move")
        animate(scene, before, step)

    def act():
        controller = window.play.pane.controller
        if moves <= 0:
            say("idle")
        elif controller.game.finished:
            window.model.new_game()
        elif controller.phase.name in ("READY", "PAUSED"):
            controller.toggle_pause()
        else:
            key = QKeySequence(random.choice(controller.game.mode.actions).keys[0])[0].key()
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QApplication.sendEvent(
                    window.play.pane.view, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
                )

    def listen_then_play(shown, instance):
        nonlocal window
        listen(window := shown, instance)
        window.appearance.preferences.set("muted", True)
        say("opened")
        timer = QTimer(window, interval=2 if moves else 20)
        timer.timeout.connect(lambda: window.model.game and act())
        timer.start()

    pace.COUNT_SECONDS = 0.001
    random.seed(1)
    BoardScene.animate, launch.SecondLaunches = report_then_animate, listen_then_play
    return cli.main(words)


if __name__ == "__main__":
    sys.exit(_run(int(sys.argv[1]), sys.argv[2:]))
