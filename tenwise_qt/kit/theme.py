"""Colours: a squared exercise book, ink, and a highlighter for each place."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from tenwise_qt.api.tiles import Theme


class Marker(NamedTuple):
    """A place's hue, pale, strong and as an outline. The theme's ink can be read on the first two."""

    body: QColor
    fill: QColor
    edge: QColor


class HostColours(NamedTuple):
    """The colours that only the host draws with."""

    chrome: QColor
    """Around the paper: the header and the side bars."""
    ruling: QColor
    slot: QColor
    """An empty square."""
    active: Marker
    markers: tuple[Marker, ...]

    def marker(self, place: int) -> Marker:
        return self.markers[place % len(self.markers)]


class _NamedTheme(Theme):
    def __init__(self, dark: bool, colours: dict[str, str]) -> None:
        self.dark = dark
        self.paper = QColor(colours["paper"])
        self.surface = QColor(colours["surface"])
        self.line = QColor(colours["line"])
        self.ink = QColor(colours["ink"])
        self.muted = QColor(colours["muted"])
        self.accent = QColor(colours["accent"])
        self.on_accent = QColor(colours["on_accent"])

    def highlighter(self, place: int = 0) -> QColor:
        return QColor(host_colours(self).marker(place).fill)


_host_colours: dict[Theme, HostColours] = {}


def host_colours(theme: Theme) -> HostColours:
    return _host_colours[theme]


@cache
def theme_named(name: str) -> Theme:
    pairs, markers = _THEMES[name]
    colours = dict(pair.split("=") for pair in pairs.split())
    theme = _NamedTheme(name != "light", colours)
    chrome, ruling, slot = (QColor(colours[each]) for each in ("chrome", "ruling", "slot"))
    active, *places = (Marker(*map(QColor, marker.split())) for marker in markers)
    _host_colours[theme] = HostColours(chrome, ruling, slot, active, tuple(places))
    return theme


# The markers are: the falling piece, then ones, tens, hundreds and so on.
_THEMES = {
    "light": (
        "paper=#fcfbf6 ruling=#e3eaf3 slot=#edf0f4 chrome=#f2f0e9 surface=#ffffff line=#c5cdda"
        " ink=#1b2844 muted=#59657e accent=#2456d0 on_accent=#ffffff",
        [
            "#eef6ff #9ccdff #2456d0",
            "#fffdf2 #ffe784 #d9b227",
            "#dff9ec #74e0b0 #22a872",
            "#ffe6ee #ff9fbf #e0588a",
            "#dfeeff #8cc4ff #3f8be0",
            "#eee3ff #c3a2ff #8a5ce0",
            "#ffe7d1 #ffae66 #e07b1f",
            "#d8f8fb #67dbe8 #159fb0",
        ],
    ),
    "dark": (
        "paper=#1a2030 ruling=#222a3d slot=#252d40 chrome=#131826 surface=#272f44 line=#465168"
        " ink=#fffdf5 muted=#a7b1c6 accent=#8db8ff on_accent=#101a30",
        [
            "#243a60 #2f6bc9 #a9cbff",
            "#38352e #a06600 #f5c042",
            "#1c423b #0e7d58 #4fdca6",
            "#4a2a3e #b8346a #ff8fb7",
            "#213a5c #1f68bd #7dbcff",
            "#382d5c #7448d1 #c2a4ff",
            "#4d2f26 #b84a14 #ff9f66",
            "#1b404b #0b7787 #56d6e8",
        ],
    ),
    "contrast": (
        "paper=#000000 ruling=#000000 slot=#1f1f1f chrome=#000000 surface=#000000 line=#ffffff"
        " ink=#ffffff muted=#ffffff accent=#ffff00 on_accent=#000000",
        [
            "#000000 #003fb3 #00ffff",
            "#000000 #4d4d4d #ffffff",
            "#000000 #005c33 #4dff9f",
            "#000000 #99004d #ff80bf",
            "#000000 #004a99 #66c2ff",
            "#000000 #5c1fb8 #d1a8ff",
            "#000000 #8a3800 #ffa64d",
            "#000000 #00575c #4df3ff",
        ],
    ),
}
