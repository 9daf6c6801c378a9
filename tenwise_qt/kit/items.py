"""A scene item that paints with a function."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget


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
