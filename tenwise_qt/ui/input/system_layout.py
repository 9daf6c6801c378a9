"""Asks the system which letter its keyboard layout has at a US letter's place. Qt has no call for that."""

import ctypes
import sys
from contextlib import ExitStack
from ctypes import c_void_p
from functools import cache, partial
from typing import Any

from PySide6.QtGui import QGuiApplication

from tenwise_qt.ui.input.keymap import XKB_CODES, XKB_MINUS_WINDOWS

_CODES = {letter: code for code, letter in XKB_CODES.items()}
_SCAN_CODE_TO_VIRTUAL_KEY = 1
_KEEP_DEAD_KEYS = 4
_NO_INCLUDES = _AS_TEXT = 1


def letter_on_windows(name: str) -> str:
    if sys.platform != "win32":
        return ""
    user, scan_code = ctypes.WinDLL("user32"), _CODES[name] - XKB_MINUS_WINDOWS
    virtual_key = user.MapVirtualKeyW(scan_code, _SCAN_CODE_TO_VIRTUAL_KEY)
    nothing_held, text = ctypes.create_string_buffer(256), ctypes.create_unicode_buffer(4)
    length = user.ToUnicode(virtual_key, scan_code, nothing_held, text, len(text), _KEEP_DEAD_KEYS)
    return text.value if length == 1 else ""


def letter_on_x11(name: str) -> str:
    """Through Qt's own connection, and the library with which Qt itself reads the keyboard."""
    app: Any = QGuiApplication.instance()
    connection = c_void_p(app.nativeInterface().connection())
    xkb = ctypes.CDLL("libxkbcommon-x11.so.0")
    if (device := xkb.xkb_x11_get_core_keyboard_device_id(connection)) < 0:
        return ""
    with ExitStack() as stack:
        make = partial(_make, stack)
        context = make(xkb.xkb_context_new, xkb.xkb_context_unref, _NO_INCLUDES)
        keymap = context and make(
            xkb.xkb_x11_keymap_new_from_device, xkb.xkb_keymap_unref, context, connection, device, 0
        )
        state = keymap and make(
            xkb.xkb_x11_state_new_from_device, xkb.xkb_state_unref, keymap, connection, device
        )
        return _letter(xkb, state, name)


def letter_on_wayland(name: str) -> str:
    """In the first of the player's layouts. Only the window with the focus is told which is in use."""
    return _letters_on_wayland().get(name, "")


@cache
def _letters_on_wayland() -> dict[str, str]:
    from tenwise_qt.ui.input.wayland_keymap import wayland_keymap

    if not (text := wayland_keymap()):
        return {}
    xkb = ctypes.CDLL("libxkbcommon.so.0")
    with ExitStack() as stack:
        make = partial(_make, stack)
        context = make(xkb.xkb_context_new, xkb.xkb_context_unref, _NO_INCLUDES)
        keymap = context and make(
            xkb.xkb_keymap_new_from_string, xkb.xkb_keymap_unref, context, text, _AS_TEXT, 0
        )
        state = keymap and make(xkb.xkb_state_new, xkb.xkb_state_unref, keymap)
        return {name: _letter(xkb, state, name) for name in _CODES}


def _make(stack: ExitStack, function: Any, free: Any, *arguments: object) -> c_void_p:
    function.restype = c_void_p
    stack.callback(free, made := c_void_p(function(*arguments)))
    return made


def _letter(xkb: ctypes.CDLL, state: c_void_p, name: str) -> str:
    # Not xkb_state_key_get_utf32, which gives a control character while Ctrl is held.
    symbol = xkb.xkb_state_key_get_one_sym(state, _CODES[name]) if state else 0
    return chr(xkb.xkb_keysym_to_utf32(symbol))
