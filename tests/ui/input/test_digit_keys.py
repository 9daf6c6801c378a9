"""A digit's key gives that digit on every layout."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from tenwise_qt.widgets.keys import key_names as keymap

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.mark.parametrize(
    ("platform", "key", "modifier", "scan_code", "virtual_key", "name"),
    [
        ("linux", Key.Key_Egrave, Modifier.NoModifier, 16, 0, "7"),  # AZERTY
        ("linux", Key.Key_7, Modifier.ShiftModifier, 16, 0, "7"),
        ("win32", Key.Key_Ampersand, Modifier.NoModifier, 2, ord("1"), "1"),
        ("darwin", Key.Key_ParenLeft, Modifier.NoModifier, 0, 23, "5"),
        ("linux", Key.Key_3, Modifier.KeypadModifier, 89, 0, "3"),
        ("linux", Key.Key_PageDown, Modifier.KeypadModifier, 89, 0, "3"),
        ("win32", Key.Key_Clear, Modifier.KeypadModifier, 76, 12, "5"),
        ("linux", Key.Key_Left, Modifier.NoModifier, 113, 0, "Left"),
        ("darwin", Key.Key_Left, Modifier.KeypadModifier, 0, 123, "Left"),
    ],
)
def test_digits(qapp, monkeypatch, platform, key, modifier, scan_code, virtual_key, name):
    monkeypatch.setattr(keymap, "sys", SimpleNamespace(platform=platform))
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifier, scan_code, virtual_key, 0)
    assert keymap.key_name(event, set("123456789")) == name


def test_the_keypad_stays_arrows_where_no_digit_is_bound(qapp):
    event = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Left, Modifier.KeypadModifier, 83, 0, 0)
    assert keymap.key_name(event, {"A"}) == "Left"
