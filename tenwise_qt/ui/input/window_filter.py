"""Checks keys and clicks as they reach any of the app's windows, before a widget or shortcut sees them."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPointerEvent, QWindow

from tenwise_qt.ui.input.double_clicks import POINTER_EVENTS, DoubleClicks
from tenwise_qt.ui.input.held_keys import KEY_EVENTS, HeldKeys
from tenwise_qt.ui.input.latin_shortcuts import press_as_latin
from tenwise_qt.widgets.keys.own_letters import learn_from


class WindowFilter(QObject):
    """On the application itself, a filter would run Python for every event of every object."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._keys, self._clicks = HeldKeys(), DoubleClicks()
        # A menu never takes the focus, and no signal tells of it, so look for one after each input.
        self._after_input = QTimer(self, singleShot=True)
        self._after_input.timeout.connect(self._watch_all_windows)
        app.focusWindowChanged.connect(self._watch_all_windows)
        self._watch_all_windows()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in KEY_EVENTS and isinstance(event, QKeyEvent):
            self._after_input.start()
            if self._keys.intercept(watched, event):
                return True
            if kind != QEvent.Type.KeyPress:
                return False
            learn_from(event)
            return press_as_latin(event)
        if kind in POINTER_EVENTS and isinstance(event, QPointerEvent) and isinstance(watched, QWindow):
            self._after_input.start()
            return self._clicks.intercept(watched, event)
        return False

    def _watch_all_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)  # Qt keeps one copy, however often it is installed
