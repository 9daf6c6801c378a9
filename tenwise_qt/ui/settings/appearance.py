"""The theme, motion and sound in use, which follow the player's preferences and the system's."""

from PySide6.QtCore import QObject, Qt, Signal

from tenwise_qt.core.play.model import Model
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.ui.settings import style
from tenwise_qt.ui.settings.preferences import Preferences, accessibility_hints, style_hints
from tenwise_qt.ui.sound.speaker import Speaker


class Appearance(QObject):
    changed = Signal()
    theme_changed = Signal()

    def __init__(self, parent: QObject, clock: Clock, model: Model) -> None:
        super().__init__(parent)
        self.clock = clock
        self.preferences = Preferences(self)
        self.speaker: Speaker | None = None
        self._theme_name = ""
        self._model = model
        self._load()
        model.player_arrived.connect(self._load)
        self.preferences.changed.connect(self._apply)
        style_hints().colorSchemeChanged.connect(self._apply, Qt.ConnectionType.QueuedConnection)
        for name in ("contrastPreferenceChanged", "motionPreferenceChanged"):
            if signal := getattr(accessibility_hints(), name, None):
                signal.connect(self._apply)

    def sound(self, name: str, rise: int = 0) -> None:
        if self.preferences["volume"] and not self.preferences["muted"]:
            self.speaker = self.speaker or Speaker()
            self.speaker.play(name, rise, self.preferences["volume"] / 100)

    def close(self) -> None:
        if self.speaker:
            self.speaker.close()

    def _load(self) -> None:
        self.preferences.load(self._model.games.settings, self._model.shared_settings)
        self._apply()

    def _apply(self, *_: object) -> None:
        name = style.theme_name(self.preferences["theme"])
        if name != self._theme_name:
            self._theme_name, self.theme = name, theme_named(name)
            style.dress_widgets(self.theme)
            self.theme_changed.emit()
        self.changed.emit()
