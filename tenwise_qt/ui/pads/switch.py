"""Whether game controllers are on, and their settings. Both belong to the computer, not to a player."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.base.errors import excerpt
from tenwise_qt.core.host import Host
from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.play.page import PlayPage

if TYPE_CHECKING:
    from tenwise_qt.ui.pads.poller import Poller

_DEFAULTS: dict[str, Any] = {"on": False, "dead_zone": 40, "buttons": {}}
_LAUNCH_SECONDS = 0.3
"""SDL takes a while to load, so the board is drawn first."""


class PadSwitch:
    def __init__(self, window: QWidget, play: Callable[[], PlayPage], host: Host, clock: Clock) -> None:
        self.poller: Poller | None = None
        self.problem = ""
        self._window, self._play, self._host, self._clock = window, play, host, clock
        self.settings: dict[str, Any] = _DEFAULTS | host.shared_settings.get("pads", {})
        if self.settings["on"]:
            self._launch = clock.alarm(window, self._follow_setting)
            self._launch.start(_LAUNCH_SECONDS)

    def set(self, key: str, value: object) -> None:
        self.settings[key] = value
        self._host.shared_settings["pads"] = self.settings
        if key == "on":
            self._follow_setting()

    def close(self) -> None:
        if self.poller:
            self.poller.close()
            self.poller = None

    def _follow_setting(self) -> None:
        if not (self.settings["on"] and self._window.isVisible()):
            self.close()
        elif not self.poller:
            try:
                from tenwise_qt.ui.pads.poller import Poller

                self.poller = Poller(self._window, self._play, self._clock, self.settings)
                self.problem = ""
            except (ImportError, OSError) as error:
                problem = tr("Game controllers are off, because the SDL2 library could not be used: {cause}")
                self.problem = problem.format(cause=excerpt(error, 120))
                self._host.notices.post(self.problem)
                self.set("on", False)  # or it would be said again at every launch
