"""Closes the window in good order when the system or the terminal asks the process to end."""

import signal
import socket

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier


class QuitSignals(QObject):
    """Python runs a signal's handler only while Python runs, so a socket wakes it from Qt's idle loop."""

    def __init__(self, app: QCoreApplication) -> None:
        super().__init__(app)
        self._wake, self._woken = socket.socketpair()
        self._wake.setblocking(False)
        signal.set_wakeup_fd(self._wake.fileno())
        QSocketNotifier(self._woken.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._quit)
        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: None)

    def _quit(self) -> None:
        self._woken.recv(64)
        QCoreApplication.exit(0)
