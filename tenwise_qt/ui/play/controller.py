"""Runs the game that is on the board: its actions, its timer and its pauses."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.play.game import Game
from tenwise_qt.kit.clock import Clock

COUNT_FROM = 3
COUNT_SECONDS = 0.4
_STALL_SECONDS = 0.05


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    COUNTING = auto()
    OVER = auto()


class Controller(QObject):
    stepped = Signal(object, object)
    """The state before, and the Step."""
    refused = Signal(str)
    """The rules would not have an action of the player's."""
    rewound = Signal()
    phase_changed = Signal()

    def __init__(self, parent: QObject, game: Game, clock: Clock, may_play: Callable[[], bool]) -> None:
        """Nothing happens to the game while `may_play` says no. Time runs only from the first `attend`."""
        super().__init__(parent)
        self._may_play = may_play
        self.game = game
        self.count = 0
        self.phase = self._resting_phase()
        self._clock = clock
        self._alarm = clock.alarm(self, self._ring)
        self._resuming = clock.alarm(self, self._play_postponed)
        self._due: tuple[float, str] | None = None
        self._postponed: str | None = None
        self._rest_ends = clock.now()
        self._thought = 0.0
        self._thinking_since: float | None = None

    def play(self, action: str, automatic: bool = False, due: float | None = None) -> None:
        if self._is_between_questions() and not automatic and due is None:
            return
        if not self._may_play():
            self.interrupt()
        elif not automatic and self._thinking_since is None:
            self._postponed = None  # the player has come back with a move of their own
            self.attend()
        if self.phase is not Phase.PLAYING:
            return
        if self._thinking_since is None:
            if automatic:  # nothing plays itself behind a page, a dialog or another window
                self._postponed = action
            return
        self._postponed = None
        before, now = self.game.session.state, self._clock.now()
        seconds = self._thought + now - self._thinking_since
        try:
            if (step := self.game.play(action, seconds, automatic, by_timer=due is not None)) is None:
                return
            self._thought, self._thinking_since = 0.0, now
            if step.is_move:
                rests = (each.rest for each in self.game.mode.actions if each.id == action)
                self._rest_ends = max(self._rest_ends, now + next(rests, 0))
            if due is not None or not step.keeps_timer:
                # Counting from when the last row was due stops drift; after a stall, count from now.
                self._arm(due if due is not None and now - due < _STALL_SECONDS else now)
        except PluginError:
            self.interrupt()
            return
        self.stepped.emit(before, step)
        if self.game.finished:
            self._enter(Phase.OVER)

    def press(self, action: str) -> None:
        """Play an action that the player has just asked for, and say if it could not be done."""
        if self._is_between_questions():
            return
        before = len(self.game.session.actions)
        self.play(action)
        if (
            self.phase is Phase.PLAYING
            and self._thinking_since is not None
            and len(self.game.session.actions) == before
        ):
            self.refused.emit(action)

    def rewind(self, forward: bool = False) -> None:
        with suppress(PluginError):
            if self._may_play() and self.game.rewind(forward):
                self._enter(self._resting_phase())
                self.rewound.emit()

    def end(self) -> None:
        self.game.seal("ended")
        self._enter(Phase.OVER)

    def toggle_pause(self) -> None:
        if not self._may_play():
            self.interrupt()
        elif self.phase is Phase.READY:
            self._enter(Phase.PLAYING)
        elif self.phase is Phase.PAUSED:
            self.count = COUNT_FROM
            self._enter(Phase.COUNTING)
        elif self.game.pauses:
            self.interrupt()

    def interrupt(self) -> None:
        """The player has turned away. The timer and thinking time stop, and a timed game pauses."""
        now, was_attending = self._clock.now(), self._thinking_since is not None
        if self._thinking_since is not None:
            self._thought, self._thinking_since = self._thought + now - self._thinking_since, None
        pausing = self.game.pauses and self.phase in (Phase.PLAYING, Phase.COUNTING)
        if self._due:
            self.game.time_left, self._due = max(0.0, self._due[0] - now), None
            self._alarm.stop()
        if pausing or (was_attending and self.game.mode.timed):
            self.game.save()
        if pausing:
            self._enter(Phase.PAUSED)

    def attend(self) -> None:
        if self.phase is Phase.PLAYING and self._thinking_since is None:
            self._start_time()
            if self._postponed:
                self._resuming.start(0)  # not at once: the board may be in view only on the way elsewhere

    def close(self) -> None:
        """It may be in the middle of a move, whose end must not be shown on the next game's board."""
        self.blockSignals(True)
        self._may_play = lambda: False
        self.deleteLater()

    def _is_between_questions(self) -> bool:
        return self._clock.now() < self._rest_ends

    def _resting_phase(self) -> Phase:
        if self.game.finished:
            return Phase.OVER
        if not self.game.pauses:
            return Phase.PLAYING
        return Phase.PAUSED if self.game.begun or self.game.time_left is not None else Phase.READY

    def _enter(self, phase: Phase) -> None:
        self.phase, self._due, self._postponed = phase, None, None
        self._alarm.stop()
        if phase is Phase.COUNTING:
            self._alarm.start(COUNT_SECONDS)
        elif phase is Phase.PLAYING:
            self._start_time()
        self.phase_changed.emit()

    def _start_time(self) -> None:
        self._thinking_since = self._clock.now()
        try:
            self._arm(self._clock.now(), self.game.time_left)
        except PluginError:
            self.interrupt()

    def _arm(self, start: float, time_left: float | None = None) -> None:
        session = self.game.session
        self._due = None
        self._alarm.stop()
        if self.game.mode.timed and (timer := session.rules.timer(session.state)):
            self._due = (start + (timer.seconds if time_left is None else time_left), timer.action)
            self._alarm.start(self._due[0] - self._clock.now())

    def _play_postponed(self) -> None:
        if self._postponed:
            self.play(self._postponed, automatic=True)

    def _ring(self) -> None:
        if not self._may_play():
            self.interrupt()
        elif self.phase is Phase.COUNTING:
            self.count -= 1
            self._enter(Phase.COUNTING if self.count else Phase.PLAYING)
        elif self._due:
            (due, action), self._due = self._due, None
            self.play(action, due=due)
