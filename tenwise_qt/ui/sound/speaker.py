"""Plays sounds from a thread of its own, which holds the device only while there is something to hear."""

import builtins
import importlib.util
import os
import queue
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator
from functools import cache
from pathlib import Path
from typing import Any

from tenwise_qt.ui.sound.synth import RATE, samples

LINGER_SECONDS = 1.2
_RETRY_SECONDS = 60
_TOO_LATE_SECONDS = 0.4
_VOICES = 6


class Speaker:
    def __init__(self) -> None:
        self._wanted: queue.SimpleQueue[tuple[str, int, float, float] | None] = queue.SimpleQueue()
        self._starting: deque[tuple[array[float], float]] = deque()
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
            with open_device() as device:
                mixer = self._mixer()
                next(mixer)
                device.start(mixer)
                self._feed()
        except Exception:
            self._silent_until = time.monotonic() + _RETRY_SECONDS
        with self._lock:
            self._thread = self._thread if self._thread is not threading.current_thread() else None

    def _feed(self) -> None:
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
                self._starting.append((samples(name, rise), gain))

    def _mixer(self) -> Generator["array[float]", int, None]:
        voices: deque[tuple[memoryview[float], float]] = deque(maxlen=_VOICES)
        frames = yield array("f")
        while True:
            while self._starting:
                sound, gain = self._starting.popleft()
                voices.append((memoryview(sound).cast("B").cast("f"), gain))
            mixed = [0.0] * frames
            for _ in range(len(voices)):
                rest, gain = voices.popleft()
                mixed[: len(rest)] = [a + b * gain for a, b in zip(mixed, rest, strict=False)]
                if len(rest) > frames:
                    voices.append((rest[frames:], gain))
            frames = yield array("f", mixed)


def open_device(backends: list[str] | None = None) -> Any:
    audio = _miniaudio()
    chosen = [audio.Backend[name] for name in backends or _backends()]
    return audio.PlaybackDevice(audio.SampleFormat.FLOAT32, 1, RATE, 20, backends=chosen, app_name="Tenwise")


def _backends() -> list[str]:
    if sys.platform == "win32":
        return ["WASAPI", "DSOUND", "WINMM"]
    if sys.platform == "darwin":
        return ["COREAUDIO"]
    # ALSA complains on standard error when it is asked for a card that is not there.
    return (
        ["PULSEAUDIO", "ALSA"]
        if any(Path("/dev/snd").glob("pcm*p")) or os.environ.get("ALSA_CONFIG_PATH")
        else ["PULSEAUDIO"]
    )


@cache
def _miniaudio() -> Any:
    """Without the NumPy and the radio client that it would import, stalling and swelling us for nothing."""

    def import_less(name: str, *arguments: Any) -> Any:
        if name == "numpy":
            raise ImportError(name)
        return builtins.__import__("urllib" if name == "urllib.request" else name, *arguments)

    spec = importlib.util.find_spec("miniaudio")
    if spec is None or spec.loader is None:
        raise ImportError("miniaudio")
    module = importlib.util.module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": import_less}
    spec.loader.exec_module(module)
    return module
