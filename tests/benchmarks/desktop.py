"""A private X desktop on which a program can be started, watched and typed at from outside."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack, suppress

from Xlib import XK, X, display, error
from Xlib.ext import xtest


class Desktop(ExitStack):
    """Xvfb with a window manager and a session bus. Needs Debian's xvfb, openbox and dbus."""

    def __init__(self, size="1280x900"):
        super().__init__()
        hidden = ("XDG_", "QT_", "TENWISE_", "WAYLAND_", "PYTHONDONTWRITEBYTECODE")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
        server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
        self.env["DISPLAY"] = ":" + self._first_line(server)
        self._x = display.Display(self.env["DISPLAY"])
        self.start(["openbox"])
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            ["dbus-daemon", "--session", "--print-address"]
        )
        time.sleep(1)

    def start(self, command, output=subprocess.DEVNULL, **env):
        process = subprocess.Popen(
            command, env=self.env | env, stdout=output, stderr=subprocess.DEVNULL, start_new_session=True
        )
        self.callback(self.stop, process)
        return process

    def stop(self, process):
        for ending in (signal.SIGTERM, signal.SIGKILL):
            if process.poll() is None:
                os.killpg(process.pid, ending)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(5)

    def look(self):
        """Every 24th line of the active window's pixels; empty while there is no such window."""
        with suppress(error.XError):
            active = self._x.screen().root.get_full_property(self._x.get_atom("_NET_ACTIVE_WINDOW"), 0)
            if active and active.value[0]:
                window = self._x.create_resource_object("window", active.value[0])
                box = window.get_geometry()
                lines = (
                    window.get_image(0, y, box.width, 1, X.ZPixmap, 2**32 - 1)
                    for y in range(4, box.height, 24)
                )
                return b"".join(line.data for line in lines)
        return b""

    def painted(self):
        return len(set(memoryview(self.look()).cast("I")[::4])) >= 8

    def press(self, *keys):
        """Press keys together, by their X names."""
        codes = [self._x.keysym_to_keycode(XK.string_to_keysym(key)) for key in keys]
        for kind, order in ((X.KeyPress, codes), (X.KeyRelease, codes[::-1])):
            for code in order:
                xtest.fake_input(self._x, kind, code)
        self._x.flush()

    def _first_line(self, command):
        return self.start(command, subprocess.PIPE).stdout.readline().decode().strip()


def seconds_until(happened, limit, pause=0.0):
    """None if it does not happen in time."""
    start = time.perf_counter()
    while not happened():
        if time.perf_counter() - start > limit:
            return None
        time.sleep(pause)
    return time.perf_counter() - start
