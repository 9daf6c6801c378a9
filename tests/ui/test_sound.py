import threading
from array import array
from itertools import pairwise
from typing import get_args

import pytest

from tenwise_qt.kit.stage import Sound
from tenwise_qt.ui.sound import speaker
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


def test_sounds_are_mixed_at_their_volume():
    voice = speaker.Speaker()
    mixer = voice._mixer()
    next(mixer)
    voice._starting.extend([(array("f", [1, 1, 1]), 0.25), (array("f", [1]), 0.5)])
    assert [list(mixer.send(2)) for _ in range(3)] == [[0.75, 0.25], [0.25, 0], [0, 0]]


def test_a_real_stream_plays_off_the_windows_thread_and_closes_when_idle(monkeypatch):
    opened, open_device = [], speaker.open_device

    def open_null_device():
        opened.append((open_device(["NULL"]), threading.current_thread()))
        return opened[0][0]

    monkeypatch.setattr(speaker, "open_device", open_null_device)
    monkeypatch.setattr(speaker, "LINGER_SECONDS", 0.3)
    monkeypatch.setattr(speaker, "_TOO_LATE_SECONDS", 60)
    voice = speaker.Speaker()
    voice.play("slide", 0, 1)
    thread = voice._thread
    thread.join(30)
    assert opened[0][1] is thread and not thread.is_alive()
    assert not (opened[0][0].running or voice._starting or voice._silent_until)


def test_with_no_device_it_is_silent_and_does_not_keep_trying(monkeypatch, capfd):
    tries = []
    monkeypatch.setattr(speaker, "open_device", lambda: tries.append(1) or 1 / 0)
    voice = speaker.Speaker()
    for _ in range(3):
        voice.play("land", 0, 1)
        voice.close()
    assert (tries, capfd.readouterr()) == ([1], ("", ""))
