"""Rebinds one mode's keys."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from tenwise_qt.api import Mode, tr
from tenwise_qt.ui.settings.preferences import Preferences
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.keys.key_button import KeyButton
from tenwise_qt.widgets.keys.key_names import canonical
from tenwise_qt.widgets.keys.own_letters import key_text
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import row

_SLOTS = 3
_RESERVED = {f"F{number}" for number in (1, 2, 3, 4, 5, 6, 8, 11)}


class KeyEditor(QWidget):
    def __init__(self, mode: Mode, preferences: Preferences) -> None:
        super().__init__()
        self._mode, self._preferences = mode, preferences
        self.slots: dict[str, list[KeyButton]] = {}
        grid = QGridLayout()
        for line, action in enumerate(mode.actions):
            grid.addWidget(label(action.label, wrap=False), line, 0)
            self.slots[action.id] = [
                KeyButton(partial(self._bind, action.id, slot)) for slot in range(_SLOTS)
            ]
            for slot, button in enumerate(self.slots[action.id]):
                button.setAccessibleDescription(action.label)
                grid.addWidget(button, line, slot + 1)
        self.message = label()
        self.reset = Button(tr("Reset"), partial(self._store, None))
        footer = row(self.message, self.reset)
        footer.setStretch(0, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(grid)
        layout.addStretch()
        layout.addLayout(footer)
        self._show()

    def _keys(self) -> dict[str, list[str]]:
        return {
            action: list(map(canonical, keys)) for action, keys in self._preferences.keys(self._mode).items()
        }

    def _bind(self, action: str, slot: int, name: str) -> None:
        if name in _RESERVED:
            self.message.setText(tr("Conflict: {key} belongs to a menu.").format(key=key_text(name)))
            return
        keys = self._keys()
        keys[action][slot : slot + 1] = [name] if name else []
        keys[action] = list(dict.fromkeys(keys[action]))
        self._store(keys)

    def _store(self, keys: dict[str, list[str]] | None) -> None:
        others = {mode: each for mode, each in self._preferences["keys"].items() if mode != self._mode.id}
        self._preferences.set("keys", others | ({self._mode.id: keys} if keys else {}))
        self._show()

    def _show(self) -> None:
        keys, users = self._keys(), dict[str, list[str]]()
        for action in self._mode.actions:
            for name in keys[action.id]:
                users.setdefault(name, []).append(action.label)
        for action_id, buttons in self.slots.items():
            for button, name in zip(buttons, keys[action_id] + [""] * _SLOTS, strict=False):
                button.show_key(name)
                font = button.font()
                font.setBold(len(users.get(name, ())) > 1)
                font.setUnderline(font.bold())
                button.setFont(font)
        conflict = tr("Conflict: {key} is set for {actions}; only the first will work.")
        conflicts = [
            conflict.format(key=key_text(name), actions=", ".join(labels))
            for name, labels in users.items()
            if labels[1:]
        ]
        self.message.setText(
            "\n".join(conflicts) or tr("Choose a slot, then press a key. Backspace empties it.")
        )
