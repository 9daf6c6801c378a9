"""The variants of one game, with their settings, as its plugins declare them."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from tenwise_class._set_work.playing import value_of
from tenwise_class._ui.teaching.fields import TickList, chooser
from tenwise_qt.api import Options, Setting, Variant
from tenwise_qt.api.widgets import Chooser, TickBox, column


class VariantChoices(QWidget):
    def __init__(self, variants: Mapping[str, Variant], options: Options) -> None:
        super().__init__()
        self._variants = variants
        self._not_installed = {id_: settings for id_, settings in options.items() if id_ not in variants}
        self.ticks = {id_: TickBox(each.title, each.description) for id_, each in variants.items()}
        self.fields = {
            id_: {each.id: _field(each, options.get(id_, {}).get(each.id)) for each in variant.settings}
            for id_, variant in variants.items()
        }
        self.setLayout(
            column(
                *(part for id_ in variants for part in (self.ticks[id_], *self.fields[id_].values())),
                spacing=2,
            )
        )
        for id_, tick in self.ticks.items():
            tick.toggled.connect(partial(self._switch, id_))
            tick.setChecked(id_ in options)
            self._switch(id_, id_ in options)

    def options(self) -> Options:
        """A setting with nothing ticked gets its default."""
        chosen = {
            id_: {each.id: value_of(each, _value(self.fields[id_][each.id])) for each in variant.settings}
            for id_, variant in self._variants.items()
            if self.ticks[id_].isChecked()
        }
        return self._not_installed | chosen

    def _switch(self, id_: str, on: bool) -> None:
        for field in self.fields[id_].values():
            field.setVisible(on)
        for other in self._variants.values() if on else ():
            if other.id != id_ and (id_ in other.conflicts or other.id in self._variants[id_].conflicts):
                self.ticks[other.id].setChecked(False)


def _field(setting: Setting, stored: object) -> Chooser | TickList:
    if isinstance(value := value_of(setting, stored), str):
        return chooser(setting.label, setting.choices.items(), value)
    (ticks := TickList(setting.label)).offer(setting.choices, value)
    return ticks


def _value(field: Chooser | TickList) -> object:
    return field.currentData() if isinstance(field, Chooser) else field.ticked()
