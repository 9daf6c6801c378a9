"""A tile in a scene. It shows a shared picture, pixel for pixel, so that Qt paints it without Python."""

from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from tenwise_qt.api import Cell
from tenwise_qt.api.tiles import Theme, Tile
from tenwise_qt.kit.tiles.painting import FACE, SIDE, fill_of, paint_tile

_RULED_FROM = 72
_SMOOTH_BELOW_PIXELS = 160
"""A larger tile swells without smoothing, which is slow at that size and too fine to see."""


class TileItem(QGraphicsPixmapItem):
    def __init__(self, theme: Theme, square: float, pixels_per_unit: float) -> None:
        super().__init__()
        self.tile = Tile("")
        self.home: Cell | None = None
        """The square on which it was last put."""
        self._fill: float | None = None
        self._theme = theme
        self._square = square
        self._pixels = 0
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.fit_pixels(pixels_per_unit)

    def set_tile(self, tile: Tile, fill: float | None = None) -> None:
        """`fill` overrides the tile's own level, while that rises or drains."""
        if (tile, fill) != (self.tile, self._fill):
            self.tile, self._fill = tile, fill
            self._draw()

    def fit_pixels(self, pixels_per_unit: float) -> None:
        """With 0, for a scene that is not yet on a screen, nothing is drawn."""
        if pixels_per_unit:
            self._pixels = pixels = max(1, int(self._square * pixels_per_unit))
            self.setTransform(QTransform.fromScale(1 / pixels_per_unit, 1 / pixels_per_unit))
            self.setOffset(-pixels / 2, -pixels / 2)
            modes = Qt.TransformationMode
            smooth = pixels < _SMOOTH_BELOW_PIXELS
            self.setTransformationMode(modes.SmoothTransformation if smooth else modes.FastTransformation)
            self._draw()

    def _draw(self) -> None:
        if not self._pixels or self.tile.value == "":
            return
        level, own = self._fill, fill_of(self.tile)
        picture = self._picture(own)
        if level is not None and level != own:
            # Between the two levels, the tile is a strip of one that is full, or empty.
            top, bottom = sorted(round(_height_of(each) * self._pixels) for each in (level, own))
            strip, picture = QRect(0, top, self._pixels, bottom - top), picture.copy()
            with QPainter(picture) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.setClipRect(strip)
                painter.drawPixmap(0, 0, self._picture(float(level > own)))
        self.setPixmap(picture)

    def _picture(self, fill: float) -> QPixmap:
        ruled = self._square >= _RULED_FROM
        return tile_picture(self.tile, fill, self._theme, self._pixels, ruled, graded=not ruled)


def _height_of(fill: float) -> float:
    """Where a level of fill lies in a picture, from 0 at its top to 1."""
    return 0.5 + (FACE.bottom() - FACE.height() * fill) / SIDE


@lru_cache(maxsize=128)
def tile_picture(
    tile: Tile, fill: float, theme: Theme, pixels: int, ruled: bool, graded: bool = False
) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / SIDE, pixels / SIDE)
        painter.translate(SIDE / 2, SIDE / 2)
        paint_tile(painter, tile, theme, fill, ruled, graded)
    return picture
