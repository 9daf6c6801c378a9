"""The things that stand in a scene. Each is painted once for each size, then drawn from Qt's cache."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from tenwise_qt.kit.text import grouped, text_width, write
from tenwise_qt.kit.theme import Theme
from tenwise_qt.kit.tile import SIDE, Tile, fill_of, paint_tile


class Drawing(QGraphicsRectItem):
    """Built on a rectangle item, whose geometry Qt can read without calling Python."""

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


class TileItem(Drawing):
    def __init__(self, theme: Theme, ruled: bool) -> None:
        super().__init__(QRectF(-SIDE / 2, -SIDE / 2, SIDE, SIDE))
        self.tile = Tile("")
        self._fill = 0.0
        self._theme = theme
        self._ruled = ruled

    def set_tile(self, tile: Tile, fill: float | None = None) -> None:
        fill = fill_of(tile) if fill is None else fill
        if (tile, fill) != (self.tile, self._fill):
            self.tile, self._fill = tile, fill
            self.update()

    def draw(self, painter: QPainter) -> None:
        paint_tile(painter, self.tile, self._theme, self._fill, self._ruled)


class CaptionItem(Drawing):
    SIZE = 19
    HEIGHT = 34

    def __init__(self, text: str, theme: Theme, widest: float) -> None:
        width = min(widest, text_width(text, self.SIZE) + self.HEIGHT * 0.8)
        super().__init__(QRectF(-width / 2, -self.HEIGHT / 2, width, self.HEIGHT))
        self.text = text
        self._theme = theme

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._theme.ink)
        painter.drawRoundedRect(self.rect(), self.HEIGHT / 2, self.HEIGHT / 2)
        write(painter, self.rect().adjusted(10, 0, -10, 0), self.text, self.SIZE, self._theme.paper)


class Readout:
    """A label over a figure, 56 units tall. Screen readers can read it."""

    def __init__(self, label: str, rect: QRectF, theme: Theme) -> None:
        self._label = label
        self._text = ""
        self._strong = False
        self._theme = theme
        self._item = Drawing(rect, self._draw)

    def set(self, value: int | str, *, strong: bool = False) -> None:
        """Show a value, in the accent colour if `strong`."""
        text = grouped(value) if isinstance(value, int) else str(value)
        if (text, strong) != (self._text, self._strong):
            self._text, self._strong = text, strong
            self._item.update()

    def _draw(self, painter: QPainter) -> None:
        box, theme = self._item.rect(), self._theme
        write(painter, box.adjusted(0, 0, 0, -38), self._label.upper(), 13, theme.muted, align=0)
        colour = theme.accent if self._strong else theme.ink
        write(painter, box.adjusted(0, 18, 0, 0), self._text, 30, colour, align=0)
