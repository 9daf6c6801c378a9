"""SDL's virtual game controller, which reaches the app just as a real one does."""

import warnings

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import sdl2

from driver import flush
from tenwise_qt.ui.pads.poller import AT_REST_SECONDS, NO_PAD_SECONDS


def switch_pads_on(app):
    """A real controller on the tester's desk must not take a side."""
    sdl2.SDL_SetHint(b"SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", b"0x0000/0x0000")
    app.window.pads.set("on", True)


class VirtualPad:
    def __init__(self, app):
        self.app = app
        kind, axes, buttons = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15
        self.stick = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtual(kind, axes, buttons, 0))
        for trigger in ("lefttrigger", "righttrigger"):
            self._set_axis(trigger, -1)  # a joystick's trigger rests at one end
        app.wait(NO_PAD_SECONDS)

    def press(self, *buttons):
        for button in buttons:
            self.set(button, True)
            self.set(button, False)

    def set(self, button, down):
        name = f"dp{button}" if button in ("left", "right", "up", "down") else button
        sdl2.SDL_JoystickSetVirtualButton(
            self.stick, sdl2.SDL_GameControllerGetButtonFromString(name.encode()), down
        )
        self._let_the_app_poll()

    def tilt(self, **axes):
        for axis, share in axes.items():
            self._set_axis(axis, share)
        self._let_the_app_poll()

    def unplug(self):
        own = sdl2.SDL_JoystickInstanceID(self.stick)
        ids = [sdl2.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl2.SDL_NumJoysticks())]
        sdl2.SDL_JoystickDetachVirtual(ids.index(own))
        self._let_the_app_poll()

    def _set_axis(self, axis, share):
        index = sdl2.SDL_GameControllerGetAxisFromString(axis.encode())
        sdl2.SDL_JoystickSetVirtualAxis(self.stick, index, int(share * 32767))

    def _let_the_app_poll(self):
        self.app.wait(AT_REST_SECONDS)
        flush()
