"""How a tile is painted."""

from collections.abc import Mapping
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QPolygonF

from tenwise_qt.api import Cell, tr
from tenwise_qt.api._tile import LIGHTS, LOOKS, Tile, Tiles
from tenwise_qt.api.tiles import Theme
from tenwise_qt.kit.text import cap_height, text_width, write, write_at
from tenwise_qt.kit.tiles.styles import (
    TileStyle,
    active_style,
    ghost_style,
    graded_style,
    lit_style,
    place_style,
    ring_colour,
)

SIDE = 100
"""Tiles are painted in a square of this side about the origin, gap included, and then scaled."""

FACE = QRectF(-45.5, -45.5, 91, 91)
RADIUS = 13

_STAR_PLACES = ((31, -31), (-31, -31), (31, 29), (-31, 29))


def tiles_by_cell(tiles: Tiles) -> dict[Cell, Tile]:
    if not isinstance(tiles, Mapping):
        tiles = {(r, c): value for r, row in enumerate(tiles) for c, value in enumerate(row)}
    return {(row, column): _as_tile(value) for (row, column), value in tiles.items() if value}


def _as_tile(value: int | str | Tile) -> Tile:
    if type(value) is int:
        return _plain_tile(value)
    return value if isinstance(value, Tile) else Tile(value)


_plain_tile = lru_cache(maxsize=256)(Tile)


def place_of(tile: Tile) -> int:
    return len(str(abs(tile.value))) - 1 if isinstance(tile.value, int) else 0


def fill_of(tile: Tile) -> float:
    return int(str(abs(tile.value))[0]) / 10 if isinstance(tile.value, int) else 0


def prominence(tile: Tile) -> int:
    """Of the tiles on one square, that with the most lies on top."""
    return 10 * (1 + LOOKS.index(tile.look)) + LIGHTS.index(tile.light)


def spoken(tile: Tile) -> str:
    # Translators: spoken, of a tile with this number.
    look = {
        "active": tr("{value} moving"),
        "ghost": tr("{value} lands here"),
        "settling": tr("{value} settles here"),
    }
    text = look.get(tile.look, "{value}").format(value=tile.value)
    return text if tile.light == "off" else tr("{tile}, lit").format(tile=text)


def style_of(tile: Tile, theme: Theme, graded: bool = False) -> TileStyle:
    if tile.light == "bright":
        return lit_style(theme)
    if tile.look in ("ghost", "settling"):
        return ghost_style(theme)
    if graded and tile.look == "plain" and isinstance(tile.value, int) and 0 < tile.value < 10:
        return graded_style(theme, tile.value)
    return active_style(theme) if tile.look == "active" else place_style(theme, place_of(tile))


def star(radius: float) -> QPolygonF:
    """Four-pointed, about the origin."""
    waist = 0.3
    points = (
        (0, -1),
        (waist, -waist),
        (1, 0),
        (waist, waist),
        (0, 1),
        (-waist, waist),
        (-1, 0),
        (-waist, -waist),
    )
    return QPolygonF([QPointF(x * radius, y * radius) for x, y in points])


def paint_tile(
    painter: QPainter, tile: Tile, theme: Theme, fill: float, ruled: bool, graded: bool = False
) -> None:
    style = style_of(tile, theme, graded)
    if tile.look == "settling":
        _paint_settling(painter, tile, style)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    if tile.look != "ghost":
        painter.setBrush(QColor(10, 15, 35, 110 if theme.dark else 34))
        painter.drawRoundedRect(FACE.translated(0, 2 + style.rim / 3), RADIUS, RADIUS)
    painter.setBrush(style.body)
    painter.drawRoundedRect(FACE, RADIUS, RADIUS)
    if isinstance(tile.value, int) and style.fill != style.body:
        _paint_fill(painter, style, fill)
        if ruled and not style.stars:
            _paint_ruler(painter, style)
    _paint_outline(painter, tile, style, theme, style.rim if ruled else max(style.rim, 2.2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(style.edge.lighter(125))
    for x, y in _STAR_PLACES[: style.stars]:
        painter.drawPolygon(star(8).translated(x, y))
    _paint_value(painter, tile, style.ink, 48 if ruled else 64 if graded else 56)


def _paint_fill(painter: QPainter, style: TileStyle, fill: float) -> None:
    painter.save()
    painter.setClipRect(QRectF(-SIDE, FACE.bottom() - FACE.height() * fill, 2 * SIDE, 2 * SIDE))
    painter.setBrush(style.fill)
    painter.drawRoundedRect(FACE, RADIUS, RADIUS)
    painter.restore()


def _paint_ruler(painter: QPainter, style: TileStyle) -> None:
    painter.setPen(QPen(style.edge if style.body.lightness() < 128 else style.fill.darker(130), 1))
    for tenth in range(1, 10):
        y = FACE.bottom() - FACE.height() * tenth / 10
        painter.drawLine(QLineF(FACE.left() + 1, y, FACE.left() + (10 if tenth == 5 else 6), y))


def _paint_outline(painter: QPainter, tile: Tile, style: TileStyle, theme: Theme, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if tile.light == "soft":
        painter.setPen(QPen(ring_colour(theme), 8))
        painter.drawRoundedRect(FACE.adjusted(1, 1, -1, -1), RADIUS, RADIUS)
    elif tile.look != "ghost" or tile.light == "bright":
        painter.setPen(QPen(_gilding(style.edge) if style.stars else style.edge, width))
        painter.drawRoundedRect(FACE, RADIUS, RADIUS)
    if tile.look == "ghost":
        inset = 9 if tile.light != "off" else 1
        pen = QPen(style.ink, 3.5, Qt.PenStyle.CustomDashLine)
        pen.setDashPattern([2.5, 2.5])
        painter.setPen(pen)
        painter.drawRoundedRect(
            FACE.adjusted(inset, inset, -inset, -inset), RADIUS - inset / 2, RADIUS - inset / 2
        )


def _gilding(gold: QColor) -> QBrush:
    sheen = QLinearGradient(FACE.topLeft(), FACE.bottomRight())
    for place, lightness in ((0, 150), (0.3, 100), (0.5, 85), (0.7, 135), (1, 85)):
        sheen.setColorAt(place, gold.lighter(lightness))
    return QBrush(sheen)


def _paint_settling(painter: QPainter, tile: Tile, style: TileStyle) -> None:
    """A small digit under an arrowhead."""
    painter.setPen(QPen(style.edge, 6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF([QPointF(-14, -34), QPointF(0, -22), QPointF(14, -34)]))
    write(painter, QRectF(-38, -12, 76, 50), str(tile.value), 46, style.ink)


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
