"""The things that stand in a scene."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from tenwise_qt.kit.theme import Theme
from tenwise_qt.kit.tile import FACE, SIDE, Tile, fill_of, paint_tile

_RULED_FROM = 72


class Drawing(QGraphicsRectItem):
    """Painted once for each size, then drawn from Qt's cache.

    It is built on a rectangle item, whose geometry Qt can read without calling Python.
    """

    def __init__(self, rect: QRectF, draw: Callable[[QPainter], object] | None = None) -> None:
        super().__init__(rect)
        self._draw = draw
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        if self._draw:
            self._draw(painter)


class TileItem(QGraphicsRectItem):
    """Drawn from shared sprites, so that swelling and filling repaint no vectors."""

    def __init__(self, theme: Theme, square: float) -> None:
        super().__init__(-square / 2, -square / 2, square, square)
        self.tile = Tile("")
        self._fill: float | None = None
        self._theme = theme
        self._square = square

    def set_tile(self, tile: Tile, fill: float | None = None) -> None:
        """`fill` overrides the tile's own level, while that rises or drains."""
        if (tile, fill) != (self.tile, self._fill):
            self.tile, self._fill = tile, fill
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        to_pixels, swell = painter.deviceTransform(), self.scale()
        pixels = max(1, int(self._square * to_pixels.m11() / swell))
        # Whole pixels keep a tile sharp. The sprite's margin is clear, so rounding clips nothing.
        side = round(pixels * swell)
        left, top = round(to_pixels.dx() - side / 2), round(to_pixels.dy() - side / 2)
        level, own = self._fill, fill_of(self.tile)
        bands = [(0.0, 1.0, own)]
        if level is not None and level != own:
            # Between the two levels, the tile is a strip of one that is full, or empty.
            upper, lower = (_height_of(each) for each in sorted((level, own), reverse=True))
            bands = [(0, upper, own), (upper, lower, float(level > own)), (lower, 1, own)]
        painter.setWorldTransform(to_pixels.inverted()[0], combine=True)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, side != pixels)
        for start, end, fill in bands:
            sprite = _sprite(self.tile, fill, self._theme, pixels, self._square >= _RULED_FROM)
            first, last = round(start * side), round(end * side)
            source = QRectF(0, first * pixels / side, pixels, (last - first) * pixels / side)
            if last > first:
                painter.drawImage(QRectF(left, top + first, side, last - first), sprite, source)


def _height_of(fill: float) -> float:
    """Where a level of fill lies in a sprite, from 0 at its top to 1."""
    return 0.5 + (FACE.bottom() - FACE.height() * fill) / SIDE


@lru_cache(maxsize=128)
def _sprite(tile: Tile, fill: float, theme: Theme, pixels: int, ruled: bool) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / SIDE, pixels / SIDE)
        painter.translate(SIDE / 2, SIDE / 2)
        paint_tile(painter, tile, theme, fill, ruled)
    return image
