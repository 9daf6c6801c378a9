"""What other programs ask of the open window."""

from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, Qt
from PySide6.QtGui import QFileOpenEvent

from tenwise_qt.core.system.instance import Instance, Request
from tenwise_qt.ui.shell.window import MainWindow


class SecondLaunches(QObject):
    """Does what a second launch has left in the inbox, and brings the window forward."""

    def __init__(self, window: MainWindow, instance: Instance) -> None:
        super().__init__(window)
        self._window, self._instance = window, instance
        if instance.inbox.is_dir():
            QFileSystemWatcher([str(instance.inbox)], self).directoryChanged.connect(self._read_inbox)
            self._read_inbox()

    def _read_inbox(self) -> None:
        window = self._window
        for request in self._instance.collect():
            if request != Request():
                # An open question may be about a game or a player that the request is going to replace.
                window.close_dialogs()
                window.handle_request(request)
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()


class FinderFiles(QObject):
    """An event filter for the application, since macOS opens files by event and not by argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._window.tools.open_file(Path(event.file()))
            return True
        return False
