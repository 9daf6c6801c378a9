"""Each variant of the mode being practised, with the settings of those that are on."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tenwise_qt.api import Setting, Variant, tr
from tenwise_qt.core.play.model import Model
from tenwise_qt.ui.play.even_rows import EvenRows
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.labels import FittedLabel, label
from tenwise_qt.widgets.layouts import column
from tenwise_qt.widgets.tick_box import TickBox

_MARGIN = 12
_GAP = 4


class PracticePanel(Card):
    """It shows the game on the board, and remembers only the choices that the player makes in it.

    One line describes the variant that the player points at, which lets them all be seen at once.
    """

    def __init__(self, model: Model, mode: str) -> None:
        super().__init__(layout := column(spacing=_GAP))
        layout.setContentsMargins(_MARGIN, 6, _MARGIN, 8)
        self._model, self._mode = model, mode
        self.ticks: dict[str, TickBox] = {}
        self.choices: dict[tuple[str, str, str], Button] = {}
        self.explanation = FittedLabel(tr("This game has no practice variants."), centred=False)
        self.explanation.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.explanation.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._settings: dict[str, QWidget] = {}
        self._rows: list[EvenRows] = []
        declared = model.registry.variants(mode).values()
        self._variants = sorted(declared, key=lambda variant: (not variant.default, variant.title))
        for variant in self._variants:
            tick = self.ticks[variant.id] = TickBox(variant.title)
            tick.setAccessibleDescription(variant.description)
            tick.clicked.connect(partial(self._tick, variant))
            tick.installEventFilter(self)
        layout.addWidget(self._in_rows(list(self.ticks.values())))
        layout.addWidget(self.explanation)
        self.refresh()
        if self._variants:
            self._explain(min(self._variants, key=lambda variant: variant.id not in self._options()))

    def refresh(self) -> None:
        options = self._options()
        for variant in self._variants:
            self.ticks[variant.id].setChecked(on := variant.id in options)
            if on and variant.settings and variant.id not in self._settings:
                self._add_settings(variant)
        for id_, box in self._settings.items():
            box.setVisible(id_ in options)
        for (id_, setting, choice), button in self.choices.items():
            value = options.get(id_, {}).get(setting, ())
            button.setChecked(choice == value if isinstance(value, str) else choice in value)
        if self.isVisible():
            self.fit_to(self.width())

    def fit_to(self, width: int) -> None:
        self.explanation.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        for rows in self._rows:
            rows.resize(width - 2 * _MARGIN, rows.height())
            rows.fit_to(rows.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_to(self.width())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._explain(next(each for each in self._variants if self.ticks[each.id] is watched))
        return False

    def _in_rows(self, widgets: Sequence[QWidget]) -> EvenRows:
        self._rows.append(EvenRows(widgets))
        return self._rows[-1]

    def _explain(self, variant: Variant) -> None:
        self.explanation.setText(" · ".join(filter(None, (variant.title, variant.description))))

    def _options(self) -> dict[str, Any]:
        return dict(self._model.game.options) if self._model.game else {}

    def _add_settings(self, variant: Variant) -> None:
        box = self._settings[variant.id] = QWidget()
        box.setLayout(layout := column(spacing=2))
        for setting in variant.settings:
            buttons: list[QWidget] = []
            for choice, text in setting.choices.items():
                buttons.append(button := Button(text, partial(self._choose, variant, setting, choice)))
                button.setCheckable(True)
                button.setAccessibleDescription(setting.label)
                self.choices[variant.id, setting.id, choice] = button
            layout.addWidget(label(setting.label, bold=True))
            layout.addWidget(self._in_rows(buttons))
        if own_layout := self.layout():
            own_layout.addWidget(box)

    def _tick(self, variant: Variant, *_: object) -> None:
        options, choices = self._options(), self._model.games.choices
        on = options.pop(variant.id, None) is None
        wanted = options | {variant.id: {}} if on else options
        self._explain(variant)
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
