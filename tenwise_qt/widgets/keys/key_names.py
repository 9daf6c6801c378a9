"""Turns key events into key names, whatever the layout and Caps Lock."""

import sys
from collections.abc import Collection
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

PAUSE_KEYS = ("Esc", "Space")

COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM"
XKB_CODES = dict(zip((*range(24, 34), *range(38, 47), *range(52, 59)), _LATIN, strict=True))
XKB_MINUS_WINDOWS = 8
"""Both number the keys alike, from different starts."""
_LAST_LATIN = 0x24F
_MAC_CODES = {
    code: letter
    for code, letter in enumerate("ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM")
    if letter != "."
}
_XKB_DIGITS = dict(zip(range(10, 20), "1234567890", strict=True))
_MAC_DIGITS = dict(zip((18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "1234567890", strict=True))
_KEYPAD_WITHOUT_NUM_LOCK = ("Ins", "End", "Down", "PgDown", "Left", "Clear", "Right", "Home", "Up", "PgUp")
# For on-screen and remote keyboards, which send a letter with no place.
_RUSSIAN = "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ"
_GREEK = "\u037eςΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ"  # noqa: RUF001
_BY_LETTER = dict(zip(_RUSSIAN + _GREEK, _LATIN * 2, strict=True))


@cache
def canonical(name: str) -> str:
    """One spelling for each key. The keypad's Enter counts as Return."""
    spelled = QKeySequence(name).toString()
    return "Return" if spelled == "Enter" else spelled


def key_name(event: QKeyEvent, bound: Collection[str]) -> str | None:
    """The name of a key pressed with no command modifier.

    An unbound key that is no Latin letter stands for the letter at its place on a US keyboard.
    So does an unbound Latin letter, if that other letter is bound.
    Where digits are bound, a digit's key needs neither Shift, as on AZERTY, nor Num Lock.
    """
    if event.modifiers() & COMMAND_MODIFIERS:
        return None
    key = event.key()
    name = "Return" if key == Qt.Key.Key_Enter else QKeySequence(key).toString()
    if name not in bound and (digit := _digit_at_place(event, name)) and digit in bound:
        return digit
    if name in bound or not Qt.Key.Key_Space < key < Qt.Key.Key_Escape:
        return name
    if name.isascii() and name.isalnum():
        letter = letter_at_place(event) if has_place(event) else None
        return letter if letter and letter in bound else name
    return latin_letter(event) or name


def is_of_another_script(name: str) -> bool:
    return len(name) == 1 and ord(name) > _LAST_LATIN


def has_place(event: QKeyEvent) -> bool:
    """An on-screen keyboard's keys have none, though on a Mac they all seem to be at that of A."""
    return bool(event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode())


def latin_letter(event: QKeyEvent) -> str | None:
    return letter_at_place(event) or _known_letter(event)


def _digit_at_place(event: QKeyEvent, name: str) -> str | None:
    code = event.nativeVirtualKey()
    if sys.platform == "darwin":  # it has no Num Lock, and calls the arrows a keypad
        return _MAC_DIGITS.get(code)
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier and name in _KEYPAD_WITHOUT_NUM_LOCK:
        return str(_KEYPAD_WITHOUT_NUM_LOCK.index(name))
    if sys.platform == "win32":
        return chr(code) if ord("0") <= code <= ord("9") else None
    return _XKB_DIGITS.get(event.nativeScanCode())


def _known_letter(event: QKeyEvent) -> str | None:
    return _BY_LETTER.get(event.text()) or _BY_LETTER.get(QKeySequence(event.key()).toString())


def letter_at_place(event: QKeyEvent) -> str | None:
    code = event.nativeVirtualKey()
    if sys.platform == "win32":
        by_layout = chr(code) if ord("A") <= code <= ord("Z") and not event.text().isascii() else None
        return XKB_CODES.get(event.nativeScanCode() + XKB_MINUS_WINDOWS, by_layout)
    if sys.platform == "darwin":
        # Code 0 is the A key, and is also what an on-screen keyboard sends with any letter.
        return _MAC_CODES.get(code) if code or not _known_letter(event) else None
    return XKB_CODES.get(event.nativeScanCode())
