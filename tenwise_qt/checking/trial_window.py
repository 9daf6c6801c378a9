"""The real window, played by `tenwise check-plugin`, so that panels, results and pages are built too."""

from contextlib import suppress
from itertools import islice

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from tenwise_qt.api import Dice, GameRecord, GameTool, MenuItem, Setup
from tenwise_qt.base.errors import PluginError
from tenwise_qt.checking.findings import Findings
from tenwise_qt.checking.random_player import random_actions
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.ways import ways_of
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.worker import finish_all_work
from tenwise_qt.ui.play.controller import Phase
from tenwise_qt.ui.shell.window import MainWindow

_ACTIONS = 80
_TRIES = 2000


class TrialWindow:
    def __init__(self, host: Host, findings: Findings) -> None:
        self._host, self._findings = host, findings
        self._window = MainWindow(host, Clock(), Request(mode=next(iter(host.registry.modes), None)))
        self._model = self._window.model
        self._model.ask_to_give_up = lambda game, go_on: go_on()
        self.games = self._model.games
        self._window.appearance.preferences.set("muted", True)
        self._window.show()
        self.settle()

    def close(self) -> None:
        self._window.close()
        self._window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_way(self, mode: str, way_id: str) -> Setup | None:
        """Choose a way as from the side bar. Gives the set-up of its game, if it shows one."""
        self._model.show(mode)
        if way := ways_of(self._host.registry, mode).get(way_id):
            self._window.commands.open_way(way)
            self.settle()
            self._model.show(mode, way_id)
        game = self._model.game
        if not game or game.way.id != way_id:
            return None
        if game.finished:
            self._model.new_game()
        return game.setup

    def play_to_result(self) -> GameRecord | None:
        """Play the game on the board for a while, take back a move, and end it."""
        controller, scene = self._window.play.pane.controller, self._window.play.pane.scene
        if not (controller and scene):
            return None
        game, subject, failed = controller.game, self._findings.place, len(self._host.faults.causes)
        first = len(game.session.actions)
        with suppress(PluginError):
            for action in islice(random_actions(game.mode, game.session, scene, Dice(0)), _TRIES):
                number = len(game.session.actions) + 1
                if game.finished or number > first + _ACTIONS or len(self._host.faults.causes) > failed:
                    break
                if controller.phase is Phase.READY:
                    controller.toggle_pause()
                self._findings.place = f"{subject}, seed {game.seed}, action {number}, “{action}”"
                controller.play(action, due=0.0)  # as the timer does, which waits for no action's rest
        self._findings.place = f"{subject}, seed {game.seed}, at the end"
        controller.rewind()
        controller.end()
        self.settle()
        self._findings.place = subject
        return game.record()

    def offers(self, item: MenuItem) -> bool:
        return item in self._window.commands.menu_items()

    def run(self, item: MenuItem | GameTool, *arguments: GameRecord) -> None:
        self._window.commands.run_plugin(item, *arguments)
        self.settle()

    def settle(self) -> None:
        """Let work end and be drawn, then close whatever stands in front of the board."""
        finish_all_work()
        QApplication.processEvents()
        self._window.grab()
        for dialog in self._window.findChildren(QDialog):
            dialog.reject()
        self._window.pages.close_all()
