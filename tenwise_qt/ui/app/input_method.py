"""Connects Qt on Linux to the input method with which Chinese, Japanese and Korean are typed."""

from collections.abc import Mapping


def input_method_settings(env: Mapping[str, str]) -> dict[str, str]:
    """The environment variables to set before Qt starts.

    PySide6 has a plugin for IBus but none for Fcitx. Fcitx 5 also answers as IBus, through IBus's portal.
    """
    wanted = env.get("QT_IM_MODULES") or env.get("QT_IM_MODULE") or ""
    if not wanted and not env.get("WAYLAND_DISPLAY"):  # Wayland brings the input method to Qt by itself
        wanted = env.get("XMODIFIERS", "").removeprefix("@im=")
    if "fcitx" in wanted:
        return {"QT_IM_MODULES": f"{wanted};ibus", "IBUS_USE_PORTAL": "1"}
    return {"QT_IM_MODULES": wanted} if wanted == "ibus" else {}
