"""Look, sound, keys and controllers. Every change applies at once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSlider, QSpinBox, QWidget

from tenwise_qt.api import Mode, tr
from tenwise_qt.ui.dialogs.key_editor import KeyEditor
from tenwise_qt.ui.dialogs.pad_editor import PadEditor
from tenwise_qt.ui.pads.switch import PadSwitch
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.ui.sound.speaker import has_sound_library
from tenwise_qt.widgets.button import TOUCH_TARGET
from tenwise_qt.widgets.dialogs import Dialog, Tabs
from tenwise_qt.widgets.labels import menu_text


class PreferencesDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        player: str,
        modes: Sequence[Mode],
        appearance: Appearance,
        pads: PadSwitch,
        language: QComboBox,
    ) -> None:
        super().__init__(parent, tr("Preferences for {name}").format(name=player))
        self.language = language
        self._preferences = preferences = appearance.preferences
        system = {"system": tr("Follow the system")}
        self.theme = self._choice(
            "theme",
            system
            | {"light": tr("Light", context="theme"), "dark": tr("Dark"), "contrast": tr("High contrast")},
        )
        self.animation = self._choice(
            "animation",
            system
            | {
                "off": tr("Off", context="animation"),
                "slow": tr("Slow"),
                "normal": tr("Normal"),
                "fast": tr("Fast"),
            },
        )
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setValue(preferences["volume"])
        self.volume.valueChanged.connect(partial(preferences.set, "volume"))
        self.volume.valueChanged.connect(lambda: appearance.sound("carry"))
        self.muted = QCheckBox(tr("&Mute"))
        self.muted.setChecked(preferences["muted"])
        self.muted.toggled.connect(partial(preferences.set, "muted"))
        self.repeat_delay = self._milliseconds("repeat_delay", 50, 1000)
        self.repeat_rate = self._milliseconds("repeat_rate", 10, 500)
        general = QWidget()
        form = QFormLayout(general)
        for label, widget in (
            (tr("&Language"), self.language),
            (tr("&Theme"), self.theme),
            (tr("&Animation"), self.animation),
            (tr("&Volume"), self.volume),
            ("", self.muted),
            (tr("A held key &repeats after"), self.repeat_delay),
            (tr("and then &every"), self.repeat_rate),
        ):
            widget.setMinimumHeight(TOUCH_TARGET)
            form.addRow(label, widget)
            if caption := form.labelForField(widget):
                caption.setMinimumHeight(TOUCH_TARGET)
        if not has_sound_library():
            form.setRowVisible(self.volume, False)
            form.setRowVisible(self.muted, False)
            form.addRow(QLabel(tr("Tenwise has no sound on this kind of computer.")))
        self.tabs = Tabs()
        self.tabs.addTab(general, tr("General"))
        self.editors = {}
        for mode in modes:
            if mode.actions:
                self.editors[mode.id] = KeyEditor(mode, preferences)
                self.tabs.addTab(self.editors[mode.id], menu_text(tr("{game} keys").format(game=mode.title)))
        self.pads = PadEditor([mode for mode in modes if mode.actions], pads)
        self.tabs.insertTab(1, self.pads, tr("Controllers"))
        self.body.addWidget(self.tabs)
        self.theme.setFocus()

    def _choice(self, key: str, choices: dict[str, str]) -> QComboBox:
        box = QComboBox()
        for value, label in choices.items():
            box.addItem(label, value)
        box.setCurrentIndex(max(0, box.findData(self._preferences[key])))
        box.currentIndexChanged.connect(lambda: self._preferences.set(key, box.currentData()))
        return box

    def _milliseconds(self, key: str, least: int, most: int) -> QSpinBox:
        # Translators: milliseconds, after a number. Keep the space.
        box = QSpinBox(minimum=least, maximum=most, singleStep=10, suffix=tr(" ms"))
        box.setValue(self._preferences[key])
        box.valueChanged.connect(partial(self._preferences.set, key))
        return box
