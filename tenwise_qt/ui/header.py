"""The mode selector and the Practice switch."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Mode, tr
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.labels import tooltip
from tenwise_qt.widgets.layouts import row


class Header(QWidget):
    mode_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.mode_buttons: dict[str, Button] = {}
        self.practice = Button(tr("Practice"))
        self.practice.setCheckable(True)
        self.variants = Button(tr("Practice variants"), icon="menu")
        self.variants.setFixedWidth(TOUCH_TARGET)
        self._modes = row(spacing=2)
        layout = row(None, self.practice, self.variants, spacing=2)
        layout.insertLayout(0, self._modes)
        layout.setContentsMargins(10, 6, 10, 6)
        self.setLayout(layout)

    def set_modes(self, modes: Iterable[Mode]) -> None:
        for button in self.mode_buttons.values():
            button.hide()
            button.deleteLater()
        self.mode_buttons = {}
        for mode in modes:
            button = self.mode_buttons[mode.id] = Button(mode.title, partial(self.mode_chosen.emit, mode.id))
            button.setCheckable(True)
            button.setToolTip(tooltip(mode.title))
            self._modes.addWidget(button)

    def show_state(self, mode: str | None, practice: bool) -> None:
        for mode_id, button in self.mode_buttons.items():
            button.setChecked(mode_id == mode)
        self.practice.setChecked(practice)
