"""Draws in black and white, in points from the corner of a page's margins."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from tenwise_class._standings import STARS
from tenwise_qt.api.widgets import write

_BLACK = QColor("black")


class Pen:
    def __init__(self, painter: QPainter, width: float, height: float) -> None:
        self.painter, self.width, self.height = painter, width, height

    def text(self, box: QRectF, text: str, size: float, *, bold: bool = False, align: float = 0) -> None:
        write(self.painter, box, text, size, _BLACK, bold, align)

    def line(self, y: float, text: str, size: float, *, bold: bool = False, align: float = 0) -> None:
        self.text(QRectF(0, y, self.width, size * 1.5), text, size, bold=bold, align=align)

    def rule(self, y: float, thickness: float = 0.4) -> None:
        self._ink(thickness, filled=False)
        self.painter.drawLine(QLineF(0, y, self.width, y))

    def box(self, box: QRectF, thickness: float = 0.8, *, filled: bool = False) -> None:
        self._ink(thickness, filled)
        self.painter.drawRect(box)

    def dot(self, centre: QPointF, radius: float, *, filled: bool) -> None:
        self._ink(1, filled)
        self.painter.drawEllipse(centre, radius, radius)

    def stars(self, box: QRectF, earned: int) -> None:
        """Solid for those earned, and in outline for the rest."""
        step = box.width() / STARS
        for number in range(STARS):
            centre = QPointF(box.left() + (number + 0.5) * step, box.center().y())
            corners = [(n * math.pi / 5, step * (0.2 if n % 2 else 0.47)) for n in range(10)]
            self._ink(step / 30, filled=number < earned)
            self.painter.drawPolygon(
                QPolygonF([centre + QPointF(math.sin(turn), -math.cos(turn)) * far for turn, far in corners])
            )

    def _ink(self, thickness: float, filled: bool) -> None:
        self.painter.setPen(QPen(_BLACK, thickness, j=Qt.PenJoinStyle.MiterJoin))
        self.painter.setBrush(_BLACK if filled else Qt.BrushStyle.NoBrush)
