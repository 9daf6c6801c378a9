"""Fetches the compositor's keymap over a connection of its own, since Qt keeps its copy private."""

import ctypes
import os
from contextlib import ExitStack
from ctypes import CFUNCTYPE, addressof, c_char_p, c_int, c_uint32, c_void_p
from typing import Any

# The numbers of requests and flags in Wayland's core protocol.
_BIND, _GET_REGISTRY, _GET_KEYBOARD = 0, 1, 1
_HAS_KEYBOARD = 2
_MOST_EVENTS = 6
_IGNORE = CFUNCTYPE(None)(lambda: None)


def wayland_keymap() -> bytes:
    """In XKB's text form. It is empty if there is no keyboard."""
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = wayland.wl_proxy_marshal_constructor_versioned.restype = c_void_p
    if not (display := c_void_p(wayland.wl_display_connect(None))):
        return b""
    with ExitStack() as stack:
        stack.callback(wayland.wl_display_disconnect, display)

        def ask(
            owner: c_void_p, request: int, kind: str, first_event: list[type], *arguments: object
        ) -> tuple[c_void_p, list[Any]]:
            """Make an object. Gives it, and the values of each event of its first kind that it sends."""
            interface = c_void_p(addressof(c_int.in_dll(wayland, f"{kind}_interface")))
            make = wayland.wl_proxy_marshal_constructor_versioned
            made = c_void_p(make(owner, request, interface, 1, *arguments, None))
            stack.callback(wayland.wl_proxy_destroy, made)
            events: list[Any] = []
            handler_type = CFUNCTYPE(None, c_void_p, c_void_p, *first_event)
            handlers = [handler_type(lambda *values: events.append(values[2:])), *[_IGNORE] * _MOST_EVENTS]
            listener = (c_void_p * len(handlers))(*(ctypes.cast(each, c_void_p) for each in handlers))
            stack.callback(lambda: (handlers, listener))  # they must outlive the object's events
            wayland.wl_proxy_add_listener(made, listener, None)
            wayland.wl_display_roundtrip(display)
            return made, events

        registry, offered = ask(display, _GET_REGISTRY, "wl_registry", [c_uint32, c_char_p])
        for name in (name for name, kind in offered if kind == b"wl_seat"):
            seat, abilities = ask(registry, _BIND, "wl_seat", [c_uint32], name, b"wl_seat", 1)
            if any(each & _HAS_KEYBOARD for (each,) in abilities):
                for _format, file, size in ask(
                    seat, _GET_KEYBOARD, "wl_keyboard", [c_uint32, c_int, c_uint32]
                )[1]:
                    stack.callback(os.close, file)
                    return os.pread(file, size, 0)
    return b""
