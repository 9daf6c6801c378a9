"""Asks SDL for news no more often than the moment needs, and not at all while another app is in front."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.pads.router import Router
from tenwise_qt.ui.pads.sdl import Press, SdlPads
from tenwise_qt.ui.play.page import PlayPage

IN_USE_SECONDS, AT_REST_SECONDS, NO_PAD_SECONDS = 0.008, 0.05, 1.0
_RESTS_AFTER_SECONDS = 10


class Poller(QObject):
    pads_changed = Signal()

    def __init__(
        self, window: QWidget, play: Callable[[], PlayPage], clock: Clock, settings: Mapping[str, Any]
    ) -> None:
        self.pads = SdlPads()
        super().__init__(window)
        self._clock, self._settings = clock, settings
        self._router = Router(window, play, settings)
        self._last_use = -math.inf
        self._listening = False
        self._alarm = clock.alarm(self, self._poll)
        self._app = QGuiApplication.instance()
        assert isinstance(self._app, QGuiApplication)
        self._connection = self._app.focusWindowChanged.connect(self._follow_focus)
        self._follow_focus()

    def close(self) -> None:
        QObject.disconnect(self._connection)
        self._alarm.stop()
        self._listening = False
        self.pads.close()
        self.deleteLater()

    def _follow_focus(self) -> None:
        was_listening, self._listening = self._listening, QGuiApplication.focusWindow() is not None
        if not self._listening:
            self._alarm.stop()
        elif not was_listening:
            self._poll(stale=True)

    def _poll(self, stale: bool = False) -> None:
        """Presses are `stale` if they were made while another app was in front."""
        count, events = len(self.pads), self.pads.poll(self._settings["dead_zone"] / 100)
        if events:
            self._last_use = self._clock.now()
        self._alarm.start(self._interval())
        if len(self.pads) != count:
            self.pads_changed.emit()
        for event in events:
            if not isinstance(event, Press):
                self._router.unplugged()
            elif not event.down:
                self._router.release(event.pad, event.button)
            elif self._listening and not stale:
                self._router.press(event.pad, event.button)

    def _interval(self) -> float:
        if not self.pads:
            return NO_PAD_SECONDS
        in_use = self._clock.now() - self._last_use < _RESTS_AFTER_SECONDS or self._router.is_timed_play()
        return IN_USE_SECONDS if in_use else AT_REST_SECONDS
