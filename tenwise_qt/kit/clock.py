"""The one source of time for play and animation, so that a test can replace it."""

import math
import time
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer


class Alarm(Protocol):
    def start(self, seconds: float) -> None:
        """Ring once, in place of any earlier setting."""

    def stop(self) -> None: ...


class Clock:
    def now(self) -> float:
        return time.perf_counter()

    def alarm(self, owner: QObject, ring: Callable[[], object]) -> Alarm:
        """An alarm that ends with its owner."""
        return _QtAlarm(owner, ring)


class _QtAlarm:
    def __init__(self, owner: QObject, ring: Callable[[], object]) -> None:
        self._timer = QTimer(owner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(ring)

    def start(self, seconds: float) -> None:
        self._timer.start(max(0, math.ceil(seconds * 1000)))

    def stop(self) -> None:
        self._timer.stop()
