"""Runs the game that is on the board: its actions, its timer and its pauses."""

from contextlib import suppress
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from tenwise_qt.core.errors import PluginError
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
    rewound = Signal()
    phase_changed = Signal()
    failed = Signal()

    def __init__(self, parent: QObject, game: Game, clock: Clock) -> None:
        super().__init__(parent)
        self.game = game
        self.count = 0
        self.phase = self._resting_phase()
        self._clock = clock
        self._alarm = clock.alarm(self, self._ring)
        self._due: tuple[float, str] | None = None
        self._postponed: str | None = None
        self._thought = 0.0
        self._thinking_since: float | None = clock.now() if self.phase is Phase.PLAYING else None

    def play(self, action: str, automatic: bool = False, due: float | None = None) -> None:
        if self.phase is not Phase.PLAYING:
            return
        if automatic and self._thinking_since is None:
            self._postponed = action  # nothing plays itself behind a page, a dialog or another window
            return
        self._postponed = None
        before, now = self.game.session.state, self._clock.now()
        seconds = self._thought + (0 if self._thinking_since is None else now - self._thinking_since)
        try:
            if (step := self.game.play(action, seconds, automatic)) is None:
                return
            self._thought, self._thinking_since = 0.0, now
            if due is not None or not step.keeps_timer:
                # Counting from when the last row was due stops drift; after a stall, count from now.
                self._arm(due if due is not None and now - due < _STALL_SECONDS else now)
        except PluginError:
            self._fail()
            return
        self.stepped.emit(before, step)
        if self.game.finished:
            self._enter(Phase.OVER)

    def rewind(self, forward: bool = False) -> None:
        with suppress(PluginError):
            if self.game.rewind(forward):
                self._enter(self._resting_phase())
                self.rewound.emit()

    def end(self) -> None:
        self.game.seal()
        self._enter(Phase.OVER)

    def toggle_pause(self) -> None:
        if self.phase is Phase.READY:
            self._enter(Phase.PLAYING)
        elif self.phase is Phase.PAUSED:
            self.count = COUNT_FROM
            self._enter(Phase.COUNTING)
        elif self.game.mode.timed:
            self.interrupt()

    def interrupt(self) -> None:
        """The player has turned away. A timed game pauses, and thinking time stops in any game."""
        now = self._clock.now()
        if self._thinking_since is not None:
            self._thought, self._thinking_since = self._thought + now - self._thinking_since, None
        if self.game.mode.timed and self.phase in (Phase.PLAYING, Phase.COUNTING):
            if self._due:
                self.game.time_left = max(0.0, self._due[0] - now)
            self.game.save()
            self._enter(Phase.PAUSED)

    def attend(self) -> None:
        if self.phase is Phase.PLAYING and self._thinking_since is None:
            self._thinking_since = self._clock.now()
            if self._postponed:
                self.play(self._postponed, automatic=True)

    def _resting_phase(self) -> Phase:
        if self.game.finished:
            return Phase.OVER
        if not self.game.mode.timed:
            return Phase.PLAYING
        return Phase.PAUSED if self.game.begun or self.game.time_left is not None else Phase.READY

    def _enter(self, phase: Phase) -> None:
        self.phase, self._due, self._postponed = phase, None, None
        self._alarm.stop()
        if phase is Phase.COUNTING:
            self._alarm.start(COUNT_SECONDS)
        elif phase is Phase.PLAYING:
            self._thinking_since = self._clock.now()
            try:
                self._arm(self._clock.now(), self.game.time_left)
            except PluginError:
                self._fail()
        self.phase_changed.emit()

    def _arm(self, start: float, time_left: float | None = None) -> None:
        session = self.game.session
        self._due = None
        self._alarm.stop()
        if self.game.mode.timed and (timer := session.rules.timer(session.state)):
            self._due = (start + (timer.seconds if time_left is None else time_left), timer.action)
            self._alarm.start(self._due[0] - self._clock.now())

    def _ring(self) -> None:
        if self.phase is Phase.COUNTING:
            self.count -= 1
            self._enter(Phase.COUNTING if self.count else Phase.PLAYING)
        elif self._due:
            (due, action), self._due = self._due, None
            self.play(action, due=due)

    def _fail(self) -> None:
        self.interrupt()
        self.failed.emit()
