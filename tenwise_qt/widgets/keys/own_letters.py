"""The letters on the player's own keyboard, for showing keys that are named as on a US one."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QKeyEvent, QKeySequence

from tenwise_qt.api import Mode
from tenwise_qt.widgets.keys.key_names import (
    COMMAND_MODIFIERS,
    has_place,
    is_of_another_script,
    letter_at_place,
)

_typed: dict[str, str] = {}
"""The letter that each place gave when it was last pressed."""


def learn_from(event: QKeyEvent) -> None:
    plain = event.text().isalpha() and not event.modifiers() & COMMAND_MODIFIERS
    if plain and has_place(event) and (place := letter_at_place(event)):
        _typed[place] = event.text()


def own_letter(name: str) -> str:
    """What is printed on the key at a US letter's place. Any other name stays as it is."""
    if not (len(name) == 1 and "A" <= name <= "Z"):
        return name
    letter = _typed.get(name, name)
    return QKeySequence(letter).toString() if len(letter) == 1 and letter.isalpha() else name


def key_text(name: str) -> str:
    """A key's name in the player's language. A Latin letter that the keyboard lacks gives way to its own."""
    if is_of_another_script(own := own_letter(name)):
        return own
    return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)


def keys_to_show(mode: Mode, keys: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """Each action's keys. A mode's own letters are chosen for their places, so W A S D shows as Z Q S D."""
    bound = {name for names in keys.values() for name in names}
    return {
        action.id: [_to_show(name, name in action.keys, bound) for name in keys[action.id]]
        for action in mode.actions
    }


def _to_show(name: str, chosen_for_its_place: bool, bound: set[str]) -> str:
    own = own_letter(name)
    return own if is_of_another_script(own) or (chosen_for_its_place and own not in bound) else name
