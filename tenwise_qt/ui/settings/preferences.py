"""A player's preferences, saved and announced as they change."""

from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QStyleHints

from tenwise_qt.api import Mode
from tenwise_qt.core.store.players import Settings

DEFAULTS: dict[str, Any] = {
    "theme": "system",
    "animation": "system",
    "volume": 60,
    "muted": False,
    "repeat_delay": 167,
    "repeat_rate": 33,
    "keys": {},
}
_FOR_THE_ROOM = ("volume", "muted")
"""Everyone hears the sound, so these hold for all the players on a computer."""
SPEEDS = {"off": 0.0, "slow": 0.6, "normal": 1.0, "fast": 1.8}


class Preferences(QObject):
    changed = Signal(str)

    def load(self, settings: Settings, shared: Settings) -> None:
        self._settings, self._shared = settings, shared
        self._values = {key: settings.get(key, default) for key, default in DEFAULTS.items()}
        self._values |= {key: shared[key] for key in _FOR_THE_ROOM if key in shared}

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def set(self, key: str, value: object) -> None:
        if value != self._values[key]:
            settings = self._shared if key in _FOR_THE_ROOM else self._settings
            self._values[key] = settings[key] = value
            self.changed.emit(key)

    def animation_speed(self) -> float:
        default = 0.0 if system_asks("motionPreference", "ReducedMotion") else 1.0
        return SPEEDS.get(self["animation"], default)

    def keys(self, mode: Mode) -> dict[str, list[str]]:
        """The key names of each action."""
        chosen = self["keys"].get(mode.id, {})
        return {action.id: list(chosen.get(action.id, action.keys)) for action in mode.actions}


@cache
def style_hints() -> QStyleHints:
    """Held for good: PySide ends the wrappers that came from it, and their connections, when it goes."""
    return QGuiApplication.styleHints()


def accessibility_hints() -> Any:
    """The system's contrast (Qt 6.10) and motion (Qt 6.12) preferences, where Qt offers them."""
    hints = style_hints()
    return hints.accessibility() if hasattr(hints, "accessibility") else None


def system_asks(preference: str, value: str) -> bool:
    read = getattr(accessibility_hints(), preference, None)
    return bool(read and read().name == value)
