"""Turns key events into key names, whatever the layout and Caps Lock."""

import sys
from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

PAUSE_KEYS = ("Esc", "Space")

COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM"
_XKB_CODES = dict(zip((*range(24, 34), *range(38, 47), *range(52, 59)), _LATIN, strict=True))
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


def canonical(name: str) -> str:
    """One spelling for each key. The keypad's Enter counts as Return."""
    spelled = QKeySequence(name).toString()
    return "Return" if spelled == "Enter" else spelled


def key_name(event: QKeyEvent, bound: Collection[str]) -> str | None:
    """The name of a key pressed with no command modifier.

    An unbound key that is no Latin letter stands for the letter at its place on a US keyboard.
    Where digits are bound, a digit's key needs neither Shift, as on AZERTY, nor Num Lock.
    """
    if event.modifiers() & COMMAND_MODIFIERS:
        return None
    key = event.key()
    name = "Return" if key == Qt.Key.Key_Enter else QKeySequence(key).toString()
    if name not in bound and (digit := _digit_at_place(event, name)) and digit in bound:
        return digit
    if name in bound or not Qt.Key.Key_Space < key < Qt.Key.Key_Escape or (name.isascii() and name.isalnum()):
        return name
    return _letter_at_place(event) or _known_letter(event) or name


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


def _letter_at_place(event: QKeyEvent) -> str | None:
    code = event.nativeVirtualKey()
    if sys.platform == "win32":
        return chr(code) if ord("A") <= code <= ord("Z") else None
    if sys.platform == "darwin":
        # Code 0 is the A key, and is also what an on-screen keyboard sends with any letter.
        return _MAC_CODES.get(code) if code or not _known_letter(event) else None
    return _XKB_CODES.get(event.nativeScanCode())
