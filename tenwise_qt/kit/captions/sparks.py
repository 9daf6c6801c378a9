"""A ring of stars that flies out from something won."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsPolygonItem

from tenwise_qt.kit.board.canvas import PluginItems, empty_item
from tenwise_qt.kit.tiles.painting import star
from tenwise_qt.kit.tiles.styles import GOLD, place_style

_SECONDS = 0.45
_DEPTH = 95


def throw_sparks(items: PluginItems, about: QRectF, size: float) -> None:
    ring, count, flights = empty_item(), 2 * round(5 * size), []
    ring.setPos(about.center())
    ring.setZValue(_DEPTH)
    items.add(ring)
    gold, green, pink = QColor(GOLD).darker(108), *(place_style(items.canvas.theme, n).edge for n in (1, 2))
    for index in range(count):
        spark = QGraphicsPolygonItem(star((7, 4)[index % 2] + 4 * size), ring)
        spark.setPen(Qt.PenStyle.NoPen)
        spark.setBrush((gold, green, gold, pink)[index % 4])
        angle = math.tau * (index + 0.25) / count
        flights.append((spark, math.cos(angle), math.sin(angle)))
    across, down = about.width() / 2, about.height() / 2

    def fly(time: float) -> None:
        beyond = 50 * size * (1 - (1 - time) ** 3)
        for spark, cosine, sine in flights:
            spark.setPos(QPointF(cosine * (across + beyond), sine * (down + beyond)))
            spark.setScale(1 - time**3)

    items.canvas.animator.flourish(ring, _SECONDS, fly, lambda: items.remove(ring))
