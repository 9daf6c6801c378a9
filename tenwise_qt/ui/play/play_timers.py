"""Calls that wait for seconds of play, and so stand still during a pause."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tenwise_qt.kit.clock import Clock


class PlayTimers:
    def __init__(self, owner: QObject, clock: Clock) -> None:
        self._clock = clock
        self._alarm = clock.alarm(owner, self._ring)
        self._waiting: list[tuple[float, Callable[[], object]]] = []
        self._played = 0.0
        self._running_since: float | None = None

    def add(self, seconds: float, then: Callable[[], object]) -> None:
        self._waiting.append((self._now() + seconds, then))
        self._waiting.sort(key=lambda each: each[0])
        self._schedule()

    def run(self, running: bool) -> None:
        self._played, self._running_since = self._now(), self._clock.now() if running else None
        self._schedule()

    def _now(self) -> float:
        return self._played + (0 if self._running_since is None else self._clock.now() - self._running_since)

    def _schedule(self) -> None:
        if self._waiting and self._running_since is not None:
            self._alarm.start(self._waiting[0][0] - self._now())
        else:
            self._alarm.stop()

    def _ring(self) -> None:
        _, then = self._waiting.pop(0)
        self._schedule()
        then()
