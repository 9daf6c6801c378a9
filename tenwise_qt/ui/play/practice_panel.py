"""Each variant of the mode being practised, with its description and settings."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Setting, Variant, tr
from tenwise_qt.core.play.model import Model
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column, in_pairs
from tenwise_qt.widgets.tick_box import TickBox


class PracticePanel(Card):
    """It shows the game on the board, and remembers only the choices that the player makes in it."""

    def __init__(self, model: Model, mode: str) -> None:
        super().__init__(layout := column(spacing=4))
        self._model, self._mode = model, mode
        self.ticks: dict[str, TickBox] = {}
        self.choices: dict[tuple[str, str, str], Button] = {}
        self._settings: dict[str, QWidget] = {}
        variants = model.registry.variants(mode).values()
        for variant in sorted(variants, key=lambda variant: (not variant.default, variant.title)):
            tick = self.ticks[variant.id] = TickBox(variant.title, variant.description)
            tick.clicked.connect(partial(self._tick, variant))
            layout.addWidget(tick)
            layout.addWidget(self._settings_of(variant))
        if not variants:
            layout.addWidget(label(tr("This game has no practice variants."), muted=True))
        self.refresh()

    def refresh(self) -> None:
        options = self._options()
        for variant, tick in self.ticks.items():
            tick.setChecked(variant in options)
            self._settings[variant].setVisible(variant in options)
        for (variant, setting, choice), button in self.choices.items():
            value = options.get(variant, {}).get(setting, ())
            button.setChecked(choice == value if isinstance(value, str) else choice in value)

    def _options(self) -> dict[str, Any]:
        return dict(self._model.game.options) if self._model.game else {}

    def _settings_of(self, variant: Variant) -> QWidget:
        box = self._settings[variant.id] = QWidget()
        box.setLayout(layout := column(spacing=4))
        for setting in variant.settings:
            buttons = []
            for choice, text in setting.choices.items():
                buttons.append(Button(text, partial(self._choose, variant, setting, choice)))
                buttons[-1].setCheckable(True)
                buttons[-1].setAccessibleDescription(setting.label)
                self.choices[variant.id, setting.id, choice] = buttons[-1]
            layout.addWidget(label(setting.label, muted=True))
            layout.addLayout(in_pairs(buttons))
        return box

    def _tick(self, variant: Variant, *_: object) -> None:
        options, choices = self._options(), self._model.games.choices
        on = options.pop(variant.id, None) is None
        wanted = options | {variant.id: {}} if on else options
        self._model.change_variants(wanted, partial(choices.tick_one, self._mode, variant.id, on))
        self.refresh()

    def _choose(self, variant: Variant, setting: Setting, choice: str) -> None:
        options, choices = self._options(), self._model.games.choices
        old = options[variant.id][setting.id]
        new = (
            choice
            if isinstance(old, str)
            else [each for each in setting.choices if (each in old) != (each == choice)]
        )
        if new and new != old:
            settings = {**choices.settings_in(self._mode, options)[variant.id], setting.id: new}
            self._model.change_variants(
                options | {variant.id: settings}, partial(choices.choose, variant, setting, new)
            )
        self.refresh()
