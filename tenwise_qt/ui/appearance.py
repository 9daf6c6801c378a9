"""The theme, motion and sound in use, which follow the player's preferences and the system's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from tenwise_qt.core.store.players import Settings
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.ui import style
from tenwise_qt.ui.preferences import Preferences, accessibility_hints, style_hints

if TYPE_CHECKING:
    from tenwise_qt.ui.sound.speaker import Speaker


class Appearance(QObject):
    changed = Signal()
    theme_changed = Signal()

    def __init__(self, parent: QObject, clock: Clock, settings: Settings) -> None:
        super().__init__(parent)
        self.clock = clock
        self.preferences = Preferences(self)
        self.speaker: Speaker | None = None
        self._theme_name = ""
        self.load(settings)
        self.preferences.changed.connect(self._apply)
        style_hints().colorSchemeChanged.connect(self._apply, Qt.ConnectionType.QueuedConnection)
        for name in ("contrastPreferenceChanged", "motionPreferenceChanged"):
            if signal := getattr(accessibility_hints(), name, None):
                signal.connect(self._apply)

    def load(self, settings: Settings) -> None:
        self.preferences.load(settings)
        self._apply()

    def sound(self, name: str, rise: int = 0) -> None:
        if self.preferences["volume"] and not self.preferences["muted"]:
            from tenwise_qt.ui.sound.speaker import Speaker

            self.speaker = self.speaker or Speaker()
            self.speaker.play(name, rise, self.preferences["volume"] / 100)

    def close(self) -> None:
        if self.speaker:
            self.speaker.close()

    def _apply(self, *_: object) -> None:
        name = style.theme_name(self.preferences["theme"])
        if name != self._theme_name:
            self._theme_name, self.theme = name, theme_named(name)
            style.dress_widgets(self.theme)
            self.theme_changed.emit()
        self.changed.emit()
