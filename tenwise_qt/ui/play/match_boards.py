"""The API's `LiveBoards`: a match's panes on a plugin's page, with one countdown and one pause."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tenwise_qt.api import tr
from tenwise_qt.api._game import Outcome
from tenwise_qt.api._match import MatchPhase
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.matches import MatchGame
from tenwise_qt.core.play.ways import owner_of
from tenwise_qt.ui.input.gate import InputGate
from tenwise_qt.ui.play.confetti import celebrate
from tenwise_qt.ui.play.controller import COUNT_FROM
from tenwise_qt.ui.play.match_pane import CaptionTurns, MatchPane
from tenwise_qt.ui.play.play_timers import PlayTimers
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.keys.key_names import key_name

COUNT_SECONDS = 0.7
"""Longer than for one player, since everyone must find their keys."""
_FLURRY_SECONDS = 0.8
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)


class MatchBoards(QObject):
    def __init__(
        self,
        page: QWidget,
        host: Host,
        appearance: Appearance,
        games: Sequence[MatchGame],
        again: Callable[[], object],
    ) -> None:
        super().__init__(page)
        self._pauses = games[0].way.pauses
        self.phase: MatchPhase = "paused" if self._pauses else "playing"
        if all(game.finished for game in games):
            self.phase = "over"
        self._host, self._appearance, self._games, self._again = host, appearance, games, again
        self._plugin = owner_of(host.registry, games[0].way)
        self._watchers: list[Callable[[], object]] = []
        self._count = 0
        self._last_press = -math.inf
        self._countdown = appearance.clock.alarm(self, self._count_down)
        self._timers = PlayTimers(self, appearance.clock)
        followed = next((game for game in games if not game.seat.automatic), games[0])
        turns = CaptionTurns(appearance.clock)
        self.widgets = [MatchPane(host, appearance, game, game is followed, turns) for game in games]
        self.followed = self.widgets[games.index(followed)]
        self.played_by_people = [pane for pane in self.widgets if not pane.seat.automatic]
        self.gate = InputGate(self.followed.view)
        """Unlike the panes' own, it is not locked during a pause."""
        self._join(page)
        self._enter(self.phase)

    def toggle_pause(self) -> None:
        if self.phase == "paused" and self.gate.is_open():
            self.followed.setFocus()
            self._count = COUNT_FROM
            self._enter("counting")
        else:
            self.pause()

    def pause(self) -> None:
        if self._pauses and self.phase in ("counting", "playing"):
            self._enter("paused")

    def send(self, seat: int, action: str) -> None:
        if self.phase == "playing" and (controller := self.widgets[seat].controller):
            controller.play(action, automatic=True)

    def later(self, seconds: float, then: Callable[[], object]) -> None:
        self._timers.add(seconds, partial(self._call_plugin, then))

    def end(self, outcome: Outcome) -> None:
        for game in self._games:
            game.seal(outcome)
        self._after_action()

    def watch(self, refresh: Callable[[], object]) -> None:
        self._watchers.append(refresh)

    def announce(self, text: str) -> None:
        self.followed.reader.announce(text)

    def play_again(self) -> None:
        if not self.is_late_press():
            self._call_plugin(self._again)

    def is_late_press(self) -> bool:
        """Notes a press. One that goes on from the game's last flurry must not take the result away."""
        if self.phase != "over":
            return False
        earlier, now = self._last_press, self._appearance.clock.now()
        self._last_press = now if now - earlier < _FLURRY_SECONDS else earlier
        return self._last_press == now

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            for pane in self.played_by_people:
                pane.inputs.key_released(event)
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            taken = self._pane_for(event) is not None  # a seat's key outranks a menu's shortcut
        else:
            taken = self.gate.is_open() and self._key_pressed(event)
        event.setAccepted(taken)
        return taken

    def _join(self, page: QWidget) -> None:
        """One view holds the focus for all, so that its gate sees every menu and dialog that opens."""
        view = self.followed.view
        self.followed.expose_to_screen_readers()
        for widget in (page, *(pane.view for pane in self.widgets if pane is not self.followed)):
            widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            widget.setFocusProxy(view)
        for pane in self.widgets:
            pane.setParent(page)
            if pane.controller:
                pane.controller.stepped.connect(self._after_action)
        page.installEventFilter(self)
        self.gate.closed.connect(self.pause)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self) -> None:
        if self.phase in ("counting", "playing") and not self.followed.view.hasFocus():
            self.pause()

    def _pane_for(self, event: QKeyEvent) -> MatchPane | None:
        """A key's own letter on one board comes before its place on another."""
        panes = [pane for pane in self.played_by_people if pane.inputs.is_bound(event)]
        name = key_name(event, ()) or ""
        return min(panes, key=lambda pane: not pane.inputs.plays_with(name), default=None)

    def _key_pressed(self, event: QKeyEvent) -> bool:
        name, pane = key_name(event, ()), self._pane_for(event)
        if self.phase == "over":
            if name == "Return":
                self.play_again()
            return name == "Return"
        if (name == "Esc" and self._pauses) or (name == "Space" and self.phase == "paused"):
            self.toggle_pause()
        elif self.phase == "paused":
            return pane is not None
        elif not (pane or self.followed).inputs.key_pressed(event):
            if name != "Space":
                return False
            self.toggle_pause()
        return True

    def _count_down(self) -> None:
        self._count -= 1
        self._enter("paused" if not self.gate.is_open() else "counting" if self._count else "playing")

    def _enter(self, phase: MatchPhase) -> None:
        self.phase = phase
        self._timers.run(phase == "playing")
        self._countdown.stop()
        cover = {"paused": tr("Paused"), "counting": str(self._count)}.get(phase, "")
        for pane in self.widgets:
            pane.run(phase == "playing", cover)
        if phase == "counting":
            self._countdown.start(COUNT_SECONDS)
            self._appearance.sound("join")
        elif phase == "playing" and self._pauses:
            self._appearance.sound("carry")
        scene = self.followed.scene
        self.announce(scene.description() if scene and phase == "playing" else cover)
        self._tell_watchers()

    def _after_action(self) -> None:
        if self.phase == "over" or not all(game.finished for game in self._games):
            self._tell_watchers()
            return
        self._last_press = self._appearance.clock.now()
        self._enter("over")
        winners = [pane for pane in self.played_by_people if pane.game and pane.game.outcome == "won"]
        self._appearance.sound(*(("level", 2) if winners else ("over", 0)))
        for pane in winners:
            if pane.scene:
                celebrate(pane.scene)

    def _tell_watchers(self) -> None:
        for refresh in self._watchers:
            self._call_plugin(refresh)

    def _call_plugin(self, call: Callable[[], object]) -> None:
        with self._host.faults.contain(self._plugin):
            call()
