"""Runs the window, and ties it to the system: signals, log-out, files and second launches."""

import gc
import linecache
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from tenwise_qt.api import tr
from tenwise_qt.core.errors import PluginError, UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.plugins.faults import describe
from tenwise_qt.core.system.instance import Instance, Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.collector import collect_in_event_loop
from tenwise_qt.kit.overrides import guard_overrides_on_import
from tenwise_qt.ui.application import prepare_for_input, show_icon, start_qt_to_draw
from tenwise_qt.ui.style import dress_controls
from tenwise_qt.ui.window import MainWindow

_NO_INPUT = QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents
_LONGEST_WAIT_MS = 2000


def run_window(host: Host, instance: Instance, request: Request, platform: str | None) -> int:
    app = start_qt_to_draw(platform)
    catch_stray_exceptions(host)
    try:
        window = MainWindow(host, Clock(), request, in_steps=True)
    except Exception as error:
        raise _cannot_start(host, error) from error
    ties, failures = SystemTies(app, window, instance), []

    def open_window() -> None:
        window.show()
        wait_for_paint(window)
        try:
            window.complete()
        except Exception as error:
            failures.append(error)
            app.exit()
        else:
            app.processEvents(_NO_INPUT)  # paints what that has added
            ties.finish()
            if window.first_pane:
                from tenwise_qt.ui.input.early_clicks import deliver_early_input

                deliver_early_input(window.first_pane)

    QTimer.singleShot(0, open_window)
    status = app.exec()
    if failures:
        raise _cannot_start(host, failures[0]) from failures[0]
    window.close()
    return status


def _cannot_start(host: Host, error: Exception) -> UserError:
    """With no whole window, a notice would never be seen."""
    message = tr("Tenwise cannot start ({cause}). The details are in tenwise.log in the data folder.")
    host.faults.log(message := message.format(cause=describe(error)), error)
    return UserError(message)


def catch_stray_exceptions(host: Host) -> None:
    """Qt sends exceptions in slots and paint methods here, and a plugin's widgets have no other guard."""

    def catch(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, PluginError):
            return
        if plugin := host.faults.culprit(error.with_traceback(trace)):
            host.faults.report(plugin, error)
        else:
            message = tr("Something went wrong ({cause}). The details are in tenwise.log in the data folder.")
            host.faults.log(message := message.format(cause=describe(error)), error)
            host.notices.post(message)

    sys.excepthook = catch
    guard_overrides_on_import(lambda name: name.startswith("tenwise_qt.") or host.faults.owner_of(name))


def wait_for_paint(window: MainWindow) -> None:
    """Keys and clicks stay in the system's queue meanwhile, until there are menus to answer them."""
    loop = QEventLoop()
    QTimer.singleShot(_LONGEST_WAIT_MS, loop, loop.quit)  # a window that starts minimised is not painted
    window.painted.connect(loop.quit)
    loop.exec(_NO_INPUT)


class SystemTies(QObject):
    """Its methods import what they use, since PySide builds a class when it is first named."""

    def __init__(self, app: QApplication, window: MainWindow, instance: Instance) -> None:
        super().__init__(app)
        self._app, self._window, self._instance = app, window, instance
        app.commitDataRequest.connect(lambda: window.keep())
        if sys.platform == "darwin":
            app.installEventFilter(self)

    def finish(self) -> None:
        """Everything that can wait until the board is on the screen."""
        from PySide6.QtCore import QFileSystemWatcher

        linecache.clearcache()  # PySide has read the source of every module imported, which is megabytes
        dress_controls()
        prepare_for_input(self._app)
        self._window.menus.fill()
        gc.freeze()  # collections then stay short enough to fit in a frame
        collect_in_event_loop()
        show_icon()
        self._close_on_signals()
        self._window.play.pane.expose_to_screen_readers()
        self._window.model.host.database.back_up(only_if_stale=True)
        if self._instance.inbox.is_dir():
            QFileSystemWatcher([str(self._instance.inbox)], self).directoryChanged.connect(self._read_inbox)
            self._read_inbox()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS opens files by event, not by argument. Every event of the app passes through here."""
        if event.type() != QEvent.Type.FileOpen:
            return False
        from PySide6.QtGui import QFileOpenEvent

        if isinstance(event, QFileOpenEvent) and event.file():
            self._window.complete()
            self._window.tools.open_file(Path(event.file()))
            return True
        return False

    def _read_inbox(self) -> None:
        from PySide6.QtWidgets import QDialog

        window = self._window
        for request in self._instance.collect():
            if request != Request():
                # An open question may be about a game or a player that the request is going to replace.
                for dialog in reversed(window.findChildren(QDialog)):
                    dialog.close()
                window.handle_request(request)
            window.setWindowState(window.windowState() & ~window.windowState().WindowMinimized)
            window.raise_()
            window.activateWindow()

    def _close_on_signals(self) -> None:
        """Python runs handlers only while it runs, so a socket wakes it from Qt's idle loop."""
        import signal
        import socket

        from PySide6.QtCore import QSocketNotifier

        self._wake, self._woken = socket.socketpair()
        self._wake.setblocking(False)
        signal.set_wakeup_fd(self._wake.fileno())
        QSocketNotifier(self._woken.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._stop)
        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: None)

    def _stop(self) -> None:
        self._woken.recv(64)
        QApplication.exit(0)
