"""Switches game controllers on, and rebinds their buttons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QVBoxLayout, QWidget

from tenwise_qt.api import Mode, tr
from tenwise_qt.ui.pads.buttons import bindings, button_titles
from tenwise_qt.ui.pads.switch import PadSwitch
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column
from tenwise_qt.widgets.scroller import Scroller


class PadEditor(QWidget):
    """It lists buttons and not actions, so no button can be given two things to do."""

    def __init__(self, modes: Sequence[Mode], switch: PadSwitch) -> None:
        super().__init__()
        self._modes, self._switch = modes, switch
        self.on = QCheckBox(tr("&Use game controllers"))
        self.on.setMinimumHeight(TOUCH_TARGET)
        self.on.setChecked(switch.settings["on"])
        self.on.clicked.connect(self._switch_pads)
        self.status = label(muted=True)
        self.dead_zone = QSpinBox(minimum=10, maximum=90, singleStep=5, suffix="%")
        self.dead_zone.setValue(switch.settings["dead_zone"])
        self.dead_zone.valueChanged.connect(partial(switch.set, "dead_zone"))
        self.game = QComboBox()
        self.game.addItems([mode.title for mode in modes])
        self.game.currentIndexChanged.connect(self._show_buttons)
        self.buttons = {button: QComboBox() for button in button_titles()}
        self.reset = Button(tr("Reset"), partial(self._store, {}))
        rows: list[tuple[str, QWidget]] = [(tr("Stick’s &dead zone"), self.dead_zone)]
        if modes:
            # Translators: followed by a list of the games.
            rows += [(tr("Buttons &in"), self.game)]
            rows += [*zip(button_titles().values(), self.buttons.values(), strict=True), ("", self.reset)]
        form = QFormLayout()
        for title, widget in rows:
            widget.setMinimumHeight(TOUCH_TARGET)
            form.addRow(title, widget)
            if caption := form.labelForField(widget):
                caption.setMinimumHeight(TOUCH_TARGET)
        for button, box in self.buttons.items():
            box.activated.connect(partial(self._bind, button))
        # Translators: Start and Back are printed on the controller, so keep them.
        fixed = label(tr("Start begins, pauses and plays again. Back undoes."), muted=True)
        QVBoxLayout(self).addWidget(Scroller(column(self.on, self.status, fixed, form, None)))
        self._show_buttons()
        self._follow_poller()

    def sizeHint(self) -> QSize:
        return QSize(30 * self.fontMetrics().height(), 0)  # it scrolls, so other tabs decide the height

    def _switch_pads(self, on: bool) -> None:
        self._switch.set("on", on)
        self.on.setChecked(self._switch.settings["on"])
        self._follow_poller()

    def _follow_poller(self) -> None:
        if self._switch.poller:
            self._switch.poller.pads_changed.connect(self._show_status)
        self._show_status()

    def _show_status(self) -> None:
        poller, text = self._switch.poller, self._switch.problem
        if poller:
            found = tr("Connected: {names}").format(names=", ".join(poller.pads.names()))
            text = found if poller.pads else tr("No controller is connected.")
        self.status.setText(text)
        self.status.setVisible(bool(text))

    def _show_buttons(self) -> None:
        if not self._modes:
            return
        mode = self._modes[self.game.currentIndex()]
        bound = bindings(mode, self._switch.settings["buttons"])
        for button, box in self.buttons.items():
            box.clear()
            box.addItem(tr("Nothing", context="no action"), "")
            for action in mode.actions:
                box.addItem(action.label, action.id)
            box.setCurrentIndex(box.findData(bound.get(button, "")))

    def _bind(self, button: str, _index: int) -> None:
        chosen = self._switch.settings["buttons"].get(self._modes[self.game.currentIndex()].id, {})
        self._store(chosen | {button: self.buttons[button].currentData()})

    def _store(self, chosen: dict[str, str]) -> None:
        mode = self._modes[self.game.currentIndex()]
        self._switch.set("buttons", self._switch.settings["buttons"] | {mode.id: chosen})
        if not chosen:
            self._show_buttons()
