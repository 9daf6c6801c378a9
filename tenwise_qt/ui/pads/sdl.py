"""Reads pads through SDL's controller API, which gives every make the same buttons."""

import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from tenwise_qt.ui.pads.axes import Axes

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # it announces which copy of the library it has found
    import sdl2

_AXIS_RANGE = 32767
_HINTS = {
    b"SDL_NO_SIGNAL_HANDLERS": b"1",  # Tenwise closes on signals by itself
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # SDL has no window, so it never has the focus
    b"SDL_JOYSTICK_THREAD": b"1",  # and on Windows no message loop, without this
}


class Press(NamedTuple):
    pad: int
    button: str
    down: bool


class Unplugged(NamedTuple):
    pad: int


class _Pad(NamedTuple):
    number: int
    handle: Any
    axes: Axes


class SdlPads:
    """A pad's number, from 0, is the lowest that was free when it came, and stays while others go."""

    def __init__(self) -> None:
        for name, value in _HINTS.items():
            sdl2.SDL_SetHint(name, value)
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) < 0:
            raise OSError(_text(sdl2.SDL_GetError()))
        self._pads: dict[int, _Pad] = {}
        self._event = sdl2.SDL_Event()

    def __len__(self) -> int:
        return len(self._pads)

    def names(self) -> list[str]:
        pads = sorted(self._pads.values(), key=lambda pad: pad.number)
        return [_text(sdl2.SDL_GameControllerName(pad.handle)) for pad in pads]

    def poll(self, dead_zone: float) -> list[Press | Unplugged]:
        happened: list[Press | Unplugged] = []
        tilted: dict[int, _Pad] = {}
        while sdl2.SDL_PollEvent(self._event):
            happened += self._read(self._event, tilted)
        # The two axes of a stick come as separate events, so its direction is judged after both.
        for id_, pad in tilted.items():
            if id_ in self._pads:
                happened += [Press(pad.number, *change) for change in pad.axes.changes(dead_zone)]
        return happened

    def close(self) -> None:
        while self._pads:
            sdl2.SDL_GameControllerClose(self._pads.popitem()[1].handle)
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def _read(self, event: Any, tilted: dict[int, _Pad]) -> Iterator[Press | Unplugged]:
        kind = event.type
        if kind == sdl2.SDL_CONTROLLERDEVICEADDED:
            self._open(event.cdevice.which)
        elif kind == sdl2.SDL_CONTROLLERDEVICEREMOVED:
            if pad := self._pads.pop(event.cdevice.which, None):
                sdl2.SDL_GameControllerClose(pad.handle)
                yield Unplugged(pad.number)
        elif kind in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
            if pad := self._pads.get(event.cbutton.which):
                name = _text(sdl2.SDL_GameControllerGetStringForButton(event.cbutton.button))
                yield Press(pad.number, name.removeprefix("dp"), kind == sdl2.SDL_CONTROLLERBUTTONDOWN)
        elif kind == sdl2.SDL_CONTROLLERAXISMOTION and (pad := self._pads.get(event.caxis.which)):
            axis = _text(sdl2.SDL_GameControllerGetStringForAxis(event.caxis.axis))
            pad.axes.tilts[axis] = event.caxis.value / _AXIS_RANGE
            tilted[event.caxis.which] = pad

    def _open(self, index: int) -> None:
        id_ = sdl2.SDL_JoystickGetDeviceInstanceID(index)
        if id_ not in self._pads and (handle := sdl2.SDL_GameControllerOpen(index)):
            free = set(range(len(self._pads) + 1)) - {pad.number for pad in self._pads.values()}
            self._pads[id_] = _Pad(min(free), handle, Axes())


def _text(value: bytes | None) -> str:
    return (value or b"").decode("utf-8", "replace")
