import threading
from array import array
from contextlib import closing
from itertools import pairwise
from typing import get_args

import pytest

from tenwise_qt.kit.scene.stage import Sound
from tenwise_qt.ui.sound import speaker
from tenwise_qt.ui.sound.device import Device
from tenwise_qt.ui.sound.synth import RATE, samples


def pitch(wave):
    start = wave[: RATE // 25]
    return sum(a < 0 <= b for a, b in pairwise(start))


@pytest.mark.parametrize("name", get_args(Sound))
def test_sounds_are_short_and_soft_and_do_not_click(name):
    wave = samples(name, 0)
    assert len(wave) < 0.75 * RATE and 0.05 < max(map(abs, wave)) < 0.5
    assert abs(wave[0]) < 0.001 and abs(wave[-1]) < 0.001


def test_pitch_rises_along_a_chain():
    pitches = [pitch(samples("clear", rise)) for rise in range(6)]
    assert pitches == sorted(set(pitches))


def test_a_chain_gains_notes_and_never_clips():
    waves = [samples("clear", rise) for rise in range(5)]
    energies = [sum(sample**2 for sample in wave) for wave in waves]
    assert energies == sorted(set(energies)) and max(max(map(abs, wave)) for wave in waves) < 0.9


def test_sounds_overlap_at_their_volume(monkeypatch, tmp_path, qtbot):
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording := tmp_path / "heard.raw"))
    with closing(Device("disk")) as device:
        device.play(array("f", [1] * 60 * RATE), 0.25)
        device.play(array("f", [1] * 100), 0.5)
        written = recording.stat().st_size
        qtbot.waitUntil(lambda: recording.stat().st_size > written + 20_000, timeout=30_000)
    heard = [sample for sample in array("f", recording.read_bytes()) if sample]
    assert set(heard) == {0.25, 0.75} and heard.count(0.75) == 100


def test_a_real_stream_plays_off_the_windows_thread_and_closes_when_idle(monkeypatch):
    calls = []

    class Watched(Device):
        def play(self, sound, gain):
            super().play(sound, gain)
            calls.append((gain, threading.current_thread()))

        def close(self):
            super().close()
            calls.append("closed")

    monkeypatch.setattr(speaker, "open_device", lambda: Watched("dummy"))
    monkeypatch.setattr(speaker, "LINGER_SECONDS", 0.3)
    monkeypatch.setattr(speaker, "_TOO_LATE_SECONDS", 60)
    voice = speaker.Speaker()
    voice.play("slide", 0, 0.5)
    thread = voice._thread
    thread.join(30)
    assert calls == [(0.25, thread), "closed"] and not voice._silent_until


def test_a_missing_driver_is_an_error_that_names_it():
    with pytest.raises(OSError, match="gramophone"):
        Device("gramophone")


def test_with_no_device_it_is_silent_and_does_not_keep_trying(monkeypatch, capfd):
    tries = []
    monkeypatch.setattr(speaker, "open_device", lambda: tries.append(1) or 1 / 0)
    voice = speaker.Speaker()
    for _ in range(3):
        voice.play("land", 0, 1)
        voice.close()
    assert (tries, capfd.readouterr()) == ([1], ("", ""))
