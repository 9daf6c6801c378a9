"""The sound device, through SDL's queue, so that no Python runs on the system's sound thread.

The few calls are made directly, since importing PySDL2 takes 100 ms and 4 MB.
"""

import ctypes
import os
import sys
from array import array
from ctypes import c_int, c_uint8, c_uint16, c_uint32, c_void_p
from functools import cache
from pathlib import Path

import sdl2dll

from tenwise_qt.ui.sound.synth import RATE

_FLOATS = 0x8120 if sys.byteorder == "little" else 0x9120
_FULL_VOLUME = 128
_BUFFER_SAMPLES = 512
_FILES = {"win32": "SDL2.dll", "darwin": "SDL2.framework/Versions/A/SDL2"}


class _Format(ctypes.Structure):
    """SDL_AudioSpec."""

    _fields_ = (
        ("rate", c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("samples", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("userdata", c_void_p),
    )


class Device:
    """Raises OSError if there is none. Only one may be open at a time."""

    def __init__(self, drivers: str | None = None) -> None:
        self._sdl = sdl = _library()
        self._queued = b""
        sdl.SDL_SetHint(b"SDL_AUDIO_DEVICE_APP_NAME", b"Tenwise")
        if sdl.SDL_AudioInit((drivers or _usual_drivers()).encode() or None) < 0:
            raise OSError(sdl.SDL_GetError())
        wanted = _Format(RATE, _FLOATS, channels=1, samples=_BUFFER_SAMPLES)
        self._id = sdl.SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, 0)
        if not self._id:
            error = OSError(sdl.SDL_GetError())
            sdl.SDL_AudioQuit()
            raise error
        sdl.SDL_PauseAudioDevice(self._id, 0)

    def play(self, sound: "array[float]", gain: float) -> None:
        """At once, over whatever is still to be heard."""
        sdl, new = self._sdl, sound.tobytes()
        volume = max(1, round(gain * _FULL_VOLUME))
        sdl.SDL_LockAudioDevice(self._id)
        try:
            unheard = self._queued[len(self._queued) - sdl.SDL_GetQueuedAudioSize(self._id) :]
            mixed = ctypes.create_string_buffer(unheard, max(len(unheard), len(new)))
            sdl.SDL_MixAudioFormat(mixed, new, _FLOATS, len(new), volume)
            self._queued = mixed.raw
            sdl.SDL_ClearQueuedAudio(self._id)
            sdl.SDL_QueueAudio(self._id, mixed, len(mixed))
        finally:
            sdl.SDL_UnlockAudioDevice(self._id)

    def close(self) -> None:
        self._sdl.SDL_CloseAudioDevice(self._id)
        self._sdl.SDL_AudioQuit()


def _usual_drivers() -> str:
    """Empty leaves the choice to SDL, which follows SDL_AUDIODRIVER."""
    if sys.platform != "linux" or os.environ.get("SDL_AUDIODRIVER"):
        return ""
    # ALSA complains on standard error when it is asked for a card that is not there.
    has_card = any(Path("/dev/snd").glob("pcm*p")) or os.environ.get("ALSA_CONFIG_PATH")
    return "pulseaudio,alsa" if has_card else "pulseaudio"


@cache
def _library() -> ctypes.CDLL:
    """The copy that PySDL2 uses for controllers."""
    own = Path(sdl2dll.get_dllpath(), _FILES.get(sys.platform, "libSDL2-2.0.so"))
    sdl = ctypes.CDLL(str(own) if own.exists() else "libSDL2-2.0.so.0")
    sdl.SDL_GetError.restype = ctypes.c_char_p
    return sdl
