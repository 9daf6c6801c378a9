"""Opens the window, and runs it until it is closed."""

import linecache
import sys

from tenwise_qt.base.errors import UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.start_failure import logged
from tenwise_qt.core.system.instance import Instance, Request
from tenwise_qt.core.system.message_box import errors_are_read, show_box
from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.app.application import start_qt
from tenwise_qt.ui.app.outside_requests import FinderFiles, SecondLaunches
from tenwise_qt.ui.app.quit_signals import QuitSignals
from tenwise_qt.ui.app.stray_exceptions import catch_stray_exceptions
from tenwise_qt.ui.shell.window import MainWindow


def run_window(host: Host, instance: Instance, request: Request, platform: str | None) -> int:
    def show_if_unread(cause: str) -> None:
        if not errors_are_read():
            show_box(logged(cause, UserError(cause), host.folder))

    app = start_qt(platform, on_abort=show_if_unread)
    catch_stray_exceptions(host)
    linecache.clearcache()  # PySide has read the source of every module imported, which is megabytes
    window = MainWindow(host, Clock(), request)
    app.commitDataRequest.connect(lambda: window.keep())  # the user is logging out
    QuitSignals(app)
    if sys.platform == "darwin":
        app.installEventFilter(FinderFiles(window))
    window.show()
    SecondLaunches(window, instance)
    status = app.exec()
    window.close()
    return status
