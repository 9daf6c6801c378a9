"""Plays sounds from a thread of its own, which holds the device only while there is something to hear."""

import importlib.util
import queue
import threading
import time
from contextlib import closing
from typing import TYPE_CHECKING

from tenwise_qt.ui.sound.synth import samples

if TYPE_CHECKING:
    from tenwise_qt.ui.sound.device import Device

LINGER_SECONDS = 1.2
_RETRY_SECONDS = 60
_TOO_LATE_SECONDS = 0.4

_device_in_use = threading.Lock()
"""A new thread may start while the last is still closing the device."""


class Speaker:
    def __init__(self) -> None:
        self._wanted: queue.SimpleQueue[tuple[str, int, float, float] | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._silent_until = 0.0

    def play(self, name: str, rise: int, volume: float) -> None:
        """Returns at once, and never fails: with no device there is simply no sound."""
        if time.monotonic() < self._silent_until:
            return
        with self._lock:
            self._wanted.put((name, rise, volume**2, time.monotonic()))
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
                self._thread.start()

    def close(self) -> None:
        if thread := self._thread:
            self._wanted.put(None)
            thread.join(1)

    def _run(self) -> None:
        try:
            with _device_in_use, closing(open_device()) as device:
                self._feed(device)
        except Exception:
            self._silent_until = time.monotonic() + _RETRY_SECONDS
        with self._lock:
            self._thread = self._thread if self._thread is not threading.current_thread() else None

    def _feed(self, device: "Device") -> None:
        while True:
            try:
                if (wanted := self._wanted.get(timeout=LINGER_SECONDS)) is None:
                    return
            except queue.Empty:
                with self._lock:
                    if self._wanted.empty():
                        self._thread = None
                        return
                continue
            name, rise, gain, asked = wanted
            if time.monotonic() - asked < _TOO_LATE_SECONDS:
                device.play(samples(name, rise), gain)


def has_sound_library() -> bool:
    """SDL2 has no wheel for Windows on ARM."""
    return importlib.util.find_spec("sdl2dll") is not None


def open_device() -> "Device":
    from tenwise_qt.ui.sound.device import Device  # here, so that the window's thread does not wait for it

    return Device()
