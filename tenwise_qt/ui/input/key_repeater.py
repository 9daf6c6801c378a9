"""Repeats held keys and buttons on our own timer, the same on every system."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tenwise_qt.api import Action
from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.settings.preferences import Preferences


class KeyRepeater:
    def __init__(
        self, owner: QObject, clock: Clock, preferences: Preferences, send: Callable[[str], object]
    ) -> None:
        self._clock = clock
        self._preferences = preferences
        self._send = send
        self._held: dict[object, Action] = {}
        """By key or button, oldest first."""
        self._last_released: dict[object, Action] = {}
        self._due: dict[str, float] = {}
        self._alarm = clock.alarm(owner, self._repeat)

    def press(self, source: object, action: Action) -> None:
        self._last_released.pop(source, None)
        if action.repeat:
            self._held.pop(source, None)
            self._held[source] = action
            self._due[action.id] = self._clock.now() + self._preferences["repeat_delay"] / 1000
            self._schedule()

    def release(self, source: object) -> None:
        if action := self._held.pop(source, None):
            self._last_released = {source: action}
            if action.opposite in self._due:  # its turn comes a beat later, in case of a `resume`
                beat = self._clock.now() + self._preferences["repeat_rate"] / 1000
                self._due[action.opposite] = max(self._due[action.opposite], beat)
            self._schedule()

    def resume(self, source: object) -> None:
        """The system has repeated a key, so if it reported a release just before, that was false."""
        if action := self._last_released.pop(source, None):
            self._held[source] = action
            self._schedule()

    def release_all(self) -> None:
        self._held.clear()
        self._last_released.clear()
        self._schedule()

    def _active(self) -> list[Action]:
        active: dict[str | None, Action] = {}
        for action in self._held.values():
            active.pop(action.opposite, None)
            active[action.id] = action
        return list(active.values())

    def _repeat(self) -> None:
        now, rate = self._clock.now(), self._preferences["repeat_rate"] / 1000
        for action in self._active():
            if action.repeat and (due := self._due[action.id]) <= now:
                self._due[action.id] = (due if now - due < rate else now) + rate
                self._send(action.repeat)
        self._schedule()

    def _schedule(self) -> None:
        if active := self._active():
            self._alarm.start(min(self._due[action.id] for action in active) - self._clock.now())
        else:
            self._alarm.stop()
