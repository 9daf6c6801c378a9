"""The colours and trimmings of tiles. Each place is richer than the last, ending in gold and stars."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from tenwise_qt.api.tiles import Theme
from tenwise_qt.kit.theme import host_colours

GOLD = "#ffc933"
GOLD_FROM = 3
"""The first place to have a gold rim and a star. Each later one has a star more."""

_RIMS = (1.4, 2.8, 4.2, 5.2)
_MOST_STARS = 4
_DARK_INK, _WHITE = "#1b2844", "#ffffff"


class TileStyle(NamedTuple):
    body: QColor
    """Above the fill."""
    fill: QColor
    edge: QColor
    ink: QColor
    rim: float = 2
    stars: int = 0


# Body, fill and edge for ones, tens and so on. A dark page gets bright tiles too.
_JEWELS = ["#15298a #3169f2", "#350f70 #9139ee", "#4d0913 #d42a24", "#071a20 #07808a"]
_PLACES = {
    "light": ["#fffef7 #ffe784 #dfc052", "#d7f8e8 #5fdca5 #17a06a", "#ffcddf #ff77aa #d6246e", *_JEWELS],
    "dark": ["#fffbee #ffdf6b #fff3c4", "#d2f9e6 #4fdc9f #1fc785", "#ffcbde #ff70a6 #ff3d8b", *_JEWELS],
}


@cache
def place_style(theme: Theme, place: int) -> TileStyle:
    """Places beyond the last look like the last."""
    place = min(place, GOLD_FROM + _MOST_STARS - 1)
    rim, stars = _RIMS[min(place, GOLD_FROM)], max(0, place - GOLD_FROM + 1)
    if _high_contrast(theme):
        body, fill, edge = host_colours(theme).marker(place)
        return TileStyle(body, fill, QColor(GOLD) if stars else edge, theme.ink, rim, stars)
    body, fill, edge, *_ = map(QColor, [*_PLACES["dark" if theme.dark else "light"][place].split(), GOLD])
    return TileStyle(body, fill, edge, QColor(_WHITE if stars else _DARK_INK), rim, stars)


@cache
def graded_style(theme: Theme, digit: int) -> TileStyle:
    """Ones, on a crowded board. The fill deepens with the digit, and so says nothing of partners."""
    style = place_style(theme, 0)
    if _high_contrast(theme):
        return style
    fill = QColor.fromHsv(56 - 2 * digit, 60 + 18 * digit, 255)
    return style._replace(fill=fill, edge=fill.darker(125))


@cache
def active_style(theme: Theme) -> TileStyle:
    """Of what the player is steering."""
    if _high_contrast(theme):
        return TileStyle(*host_colours(theme).active, theme.ink, 4)
    return TileStyle(QColor("#eef6ff"), QColor("#92c6ff"), ring_colour(theme), QColor(_DARK_INK), 4)


@cache
def lit_style(theme: Theme) -> TileStyle:
    """Of a tile that is about to clear: solid, and in the hue of tens."""
    if _high_contrast(theme):
        return TileStyle(theme.accent, theme.accent, theme.ink, theme.on_accent, 7)
    return TileStyle(QColor("#008549"), QColor("#008549"), QColor("#22ec92"), QColor(_WHITE), 9)


def ghost_style(theme: Theme) -> TileStyle:
    return TileStyle(theme.paper, theme.paper, theme.accent, theme.accent)


def ring_colour(theme: Theme) -> QColor:
    """The dark theme's own accent is too pale to stand out against a bright tile."""
    return QColor("#3b86ff") if theme.dark and not _high_contrast(theme) else theme.accent


def _high_contrast(theme: Theme) -> bool:
    return theme.line == theme.ink
