"""A private X desktop on which a program can be started, watched and typed at from outside."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from Xlib import XK, X, display, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

PATIENCE_SECONDS = 60

# With no bindings, the window manager holds back no click or key, so they arrive in the order sent.
_OPENBOX_SETTINGS = '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>'


class Desktop(ExitStack):
    """Xvfb with a window manager. Needs Debian's xvfb and openbox, and for a session bus, dbus."""

    def __init__(self, size="1280x900", session_bus=True):
        super().__init__()
        hidden = ("XDG_", "QT_", "TENWISE_", "WAYLAND_", "PYTHONDONTWRITEBYTECODE")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
        self.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        try:
            self._start_x(size)
            if session_bus:
                bus = self.start(["dbus-daemon", "--session", "--print-address"], subprocess.PIPE)
                self.env["DBUS_SESSION_BUS_ADDRESS"] = _first_line(bus)
        except BaseException:
            self.close()
            raise

    def start(self, command, output=subprocess.DEVNULL, source=subprocess.DEVNULL, errors=None, **env):
        streams = {"stdin": source, "stdout": output, "stderr": errors or subprocess.DEVNULL}
        process = subprocess.Popen(command, env=self.env | env, start_new_session=True, **streams)
        self.enter_context(process)
        self.callback(self.stop, process)
        return process

    def stop(self, process):
        for ending in (signal.SIGTERM, signal.SIGKILL):
            if process.poll() is None:
                os.killpg(process.pid, ending)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(5)

    def active_window(self):
        ids = self._property(self._root, "_NET_ACTIVE_WINDOW")
        return self._x.create_resource_object("window", ids[0]) if ids and ids[0] else None

    def look(self):
        """Every 24th line of the active window's pixels; empty while there is no such window."""
        with suppress(error.XError):
            if window := self.active_window():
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
        """Press keys together, by their X names or codes."""
        self._send_keys(X.KeyPress, keys)
        self._send_keys(X.KeyRelease, keys[::-1])
        self._x.flush()

    @contextmanager
    def holding(self, *keys):
        """Hold keys down. Gives a function that waits for so many repeats of the last one."""
        window, code = self.active_window(), self._code(keys[-1])

        def wait_for_repeats(count):
            for _ in range(count):
                self._wait_for_event(lambda event: event.type == X.KeyPress and event.detail == code, "a key")

        window.change_attributes(event_mask=X.KeyPressMask)
        self._send_keys(X.KeyPress, keys)
        try:
            wait_for_repeats(1)  # the press itself
            yield wait_for_repeats
        finally:
            self._send_keys(X.KeyRelease, keys[::-1])
            window.change_attributes(event_mask=0)
            self._x.sync()

    def forget_events(self):
        """So that repeats are counted from now."""
        while self._x.pending_events():
            self._x.next_event()

    def click(self, x, y, times=1, gap_ms=60):
        """The server keeps the gap between clicks, so a busy test cannot stretch it."""
        xtest.fake_input(self._x, X.MotionNotify, x=x, y=y)
        for _ in range(times):
            xtest.fake_input(self._x, X.ButtonPress, 1, time=gap_ms)
            xtest.fake_input(self._x, X.ButtonRelease, 1)
        self._x.sync()

    def wait_for_program(self, window):
        """Until it has dealt with all input so far. Qt answers a ping in turn, but a moment early."""
        protocols, ping = self._x.get_atom("WM_PROTOCOLS"), self._x.get_atom("_NET_WM_PING")
        for _ in range(3):
            data = (32, [ping, X.CurrentTime, window.id, 0, 0])
            window.send_event(ClientMessage(window=window, client_type=protocols, data=data))
            self._wait_for_event(
                lambda event: event.type == X.ClientMessage and event.data[1][0] == ping, "an answer"
            )

    def _start_x(self, size):
        options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
        options += ["-ardelay", "200"]  # milliseconds until a held key repeats
        self.server = self.start(["Xvfb", *options], subprocess.PIPE)
        self.env["DISPLAY"] = ":" + _first_line(self.server)
        self._x = self.enter_context(closing(display.Display(self.env["DISPLAY"])))
        self._root = self._x.screen().root
        self._root.change_attributes(event_mask=X.StructureNotifyMask)  # where pings are answered
        home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        (home / "rc.xml").write_text(_OPENBOX_SETTINGS)
        self.start(["openbox", "--config-file", home / "rc.xml"], HOME=str(home))
        wait_until(lambda: self._property(self._root, "_NET_WORKAREA"), "the window manager")

    def _property(self, window, name):
        found = window.get_full_property(self._x.get_atom(name), X.AnyPropertyType)
        return found and found.value

    def _code(self, key):
        return key if isinstance(key, int) else self._x.keysym_to_keycode(XK.string_to_keysym(key))

    def _send_keys(self, kind, keys):
        for key in keys:
            xtest.fake_input(self._x, kind, self._code(key))

    def _wait_for_event(self, wanted, what):
        def arrived():
            return any(wanted(self._x.next_event()) for _ in range(self._x.pending_events()))

        self._x.flush()
        wait_until(arrived, what, pause=0.002)


def _first_line(process):
    return process.stdout.readline().decode().strip()


def wait_until(happened, what, pause=0.02):
    if seconds_until(happened, PATIENCE_SECONDS, pause) is None:
        raise TimeoutError(f"Still waiting for {what} after {PATIENCE_SECONDS} s")


def seconds_until(happened, limit, pause=0.0):
    """None if it does not happen in time."""
    start = time.perf_counter()
    while not happened():
        if time.perf_counter() - start > limit:
            return None
        time.sleep(pause)
    return time.perf_counter() - start
