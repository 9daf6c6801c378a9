"""What a tile is, and how it is painted."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen

from tenwise_qt.api import Cell, tr
from tenwise_qt.kit.text import cap_height, text_width, write, write_at
from tenwise_qt.kit.theme import Marker, Theme, host_colours

SIDE = 100
"""Tiles are painted in a square of this side about the origin, gap included, and then scaled."""

FACE = QRectF(-45.5, -45.5, 91, 91)
RADIUS = 13


@dataclass(frozen=True)
class Tile:
    """A number, filled to its leading digit in the colour of its place, or a short text.

    `look` is "active" for what the player is steering and "ghost" for an outline of where it will go.
    `light` marks a tile that is about to clear or is worth noticing.
    """

    value: int | str
    _: KW_ONLY
    look: Literal["plain", "active", "ghost"] = "plain"
    light: Literal["off", "soft", "bright"] = "off"

    def __post_init__(self) -> None:
        # Checked here, where the plugin at fault is on the stack, as it would not be at paint time.
        if not isinstance(self.value, int | str):
            raise TypeError(f"a tile shows a number or a text, not {type(self.value).__name__}")
        if self.look not in ("plain", "active", "ghost") or self.light not in ("off", "soft", "bright"):
            raise ValueError(f"no tile has the look {self.look!r} and the light {self.light!r}")


Tiles: TypeAlias = Sequence[Sequence[int | str | Tile]] | Mapping[Cell, int | str | Tile]


def tiles_by_cell(tiles: Tiles) -> dict[Cell, Tile]:
    if not isinstance(tiles, Mapping):
        tiles = {(r, c): value for r, row in enumerate(tiles) for c, value in enumerate(row)}
    return {
        (row, column): value if isinstance(value, Tile) else Tile(value)
        for (row, column), value in tiles.items()
        if value
    }


def place_of(tile: Tile) -> int:
    return len(str(abs(tile.value))) - 1 if isinstance(tile.value, int) else 0


def fill_of(tile: Tile) -> float:
    return int(str(abs(tile.value))[0]) / 10 if isinstance(tile.value, int) else 0


def prominence(tile: Tile) -> int:
    """Of the tiles on one square, that with the most lies on top."""
    return 10 * (1 + ("plain", "ghost", "active").index(tile.look)) + ("off", "soft", "bright").index(
        tile.light
    )


def spoken(tile: Tile) -> str:
    look = {"plain": "{}", "active": tr("{} moving"), "ghost": tr("{} lands here")}[tile.look]
    return ("{}" if tile.light == "off" else tr("{}, lit")).format(look.format(tile.value))


def colours_of(tile: Tile, theme: Theme) -> tuple[Marker, QColor]:
    """The marker and the ink."""
    if tile.light == "bright":
        return Marker(theme.accent, theme.accent, theme.accent), theme.on_accent
    if tile.look == "ghost":
        return Marker(theme.paper, theme.paper, theme.accent), theme.accent
    colours = host_colours(theme)
    return colours.active if tile.look == "active" else colours.marker(place_of(tile)), theme.ink


def paint_tile(painter: QPainter, tile: Tile, theme: Theme, fill: float, ruled: bool) -> None:
    marker, ink = colours_of(tile, theme)
    painter.setPen(Qt.PenStyle.NoPen)
    if tile.look != "ghost":
        painter.setBrush(QColor(10, 15, 35, 90 if theme.dark else 34))
        painter.drawRoundedRect(FACE.translated(0, 2.5), RADIUS, RADIUS)
    painter.setBrush(marker.body)
    painter.drawRoundedRect(FACE, RADIUS, RADIUS)
    if isinstance(tile.value, int) and marker.fill != marker.body:
        _paint_fill(painter, marker, fill)
        if ruled:
            painter.setPen(QPen(marker.edge, 1))
            for tenth in range(1, 10):
                y = FACE.bottom() - FACE.height() * tenth / 10
                painter.drawLine(QLineF(FACE.left() + 1, y, FACE.left() + (9 if tenth == 5 else 5), y))
    _paint_outline(painter, tile, marker, theme, 1.4 if ruled else 2.2)
    _paint_value(painter, tile, ink, 48 if ruled else 56)


def _paint_fill(painter: QPainter, marker: Marker, fill: float) -> None:
    painter.save()
    painter.setClipRect(QRectF(-SIDE, FACE.bottom() - FACE.height() * fill, 2 * SIDE, 2 * SIDE))
    painter.setBrush(marker.fill)
    painter.drawRoundedRect(FACE, RADIUS, RADIUS)
    painter.restore()


def _paint_outline(painter: QPainter, tile: Tile, marker: Marker, theme: Theme, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if tile.light == "soft":
        painter.setPen(QPen(theme.accent, 7))
        painter.drawRoundedRect(FACE.adjusted(1, 1, -1, -1), RADIUS, RADIUS)
    if tile.look == "ghost":
        bright = tile.light == "bright"
        inset = 8 if tile.light != "off" else 1
        pen = QPen(QBrush(theme.on_accent if bright else theme.accent), 3.5, Qt.PenStyle.CustomDashLine)
        pen.setDashPattern([2.5, 2.5])
        painter.setPen(pen)
        painter.drawRoundedRect(
            FACE.adjusted(inset, inset, -inset, -inset), RADIUS - inset / 2, RADIUS - inset / 2
        )
    elif tile.light != "soft":
        painter.setPen(QPen(marker.edge, 4 if tile.look == "active" else width))
        painter.drawRoundedRect(FACE, RADIUS, RADIUS)


def _paint_value(painter: QPainter, tile: Tile, ink: QColor, size: float) -> None:
    text = str(tile.value)
    if len(text) < 2 or text[1:].strip("0"):
        write(painter, FACE.adjusted(7, 0, -7, 0), text, size, ink)
    elif len(text) > 6:
        write(painter, QRectF(-38, -34, 76, 44), text[0], size, ink)
        write(painter, QRectF(-38, 12, 76, 24), text[1:], 24, ink, bold=False)
    else:
        # The leading digit is what the player adds, so the zeros shrink first.
        lead_size = size * (1, 0.94, 0.8, 0.7, 0.6)[len(text) - 2]
        lead = text_width(text[0], lead_size)
        zeros_size = min(lead_size * 0.82, (76 - lead) / max(0.01, text_width(text[1:], 1, bold=False)))
        left = -(lead + text_width(text[1:], zeros_size, bold=False)) / 2
        baseline = cap_height(lead_size) / 2
        write_at(painter, QPointF(left, baseline), text[0], lead_size, ink, bold=True)
        write_at(painter, QPointF(left + lead, baseline), text[1:], zeros_size, ink, bold=False)
