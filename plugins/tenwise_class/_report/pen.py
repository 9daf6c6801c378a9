"""Draws in black and white, in points from the corner of a strip of paper."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF, QTextLayout, QTextOption

from tenwise_progress.results import STARS
from tenwise_qt.api.widgets import write

WIDTH, HEIGHT = 507, 704
"""The room that A4 and Letter both have within their margins."""

_BLACK, _GREY = QColor("black"), QColor("#a8a8a8")
_MEASURING_SIZE = 100


class Pen:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def text(self, box: QRectF, text: str, size: float, *, bold: bool = False, align: float = 0) -> None:
        write(self.painter, box, text, size, _BLACK, bold, align)

    def upright_text(self, box: QRectF, text: str, size: float) -> None:
        self.painter.save()
        self.painter.translate(box.bottomLeft())
        self.painter.rotate(-90)
        self.text(QRectF(0, 0, box.height(), box.width()), text, size, bold=True)
        self.painter.restore()

    def rule(self, y: float, thickness: float = 0.4) -> None:
        self._ink(thickness, None)
        self.painter.drawLine(QLineF(0, y, WIDTH, y))

    def box(self, box: QRectF, *, filled: bool = False) -> None:
        self._ink(1, _BLACK if filled else None)
        self.painter.drawRect(box)

    def stars(self, box: QRectF, earned: int, earlier: int) -> None:
        """Grey for those that were earned earlier, black for new ones, and in outline for the rest."""
        step = box.width() / STARS
        corners = [(n * math.pi / 5, step * (0.2 if n % 2 else 0.47)) for n in range(10)]
        for number in range(STARS):
            centre = QPointF(box.left() + (number + 0.5) * step, box.center().y())
            self._ink(step / 30, None if number >= earned else _GREY if number < earlier else _BLACK)
            self.painter.drawPolygon(
                QPolygonF([centre + QPointF(math.sin(turn), -math.cos(turn)) * far for turn, far in corners])
            )

    def _ink(self, thickness: float, fill: QColor | None) -> None:
        self.painter.setPen(QPen(_BLACK, thickness, j=Qt.PenJoinStyle.MiterJoin))
        self.painter.setBrush(fill or Qt.BrushStyle.NoBrush)


class Strip(NamedTuple):
    """A part of a page, as wide as the page, that is never split."""

    height: float
    paint: Callable[[Pen], object]
    keeps_with_next: bool = False


def line(text: str, size: float, *, bold: bool = False) -> Strip:
    return Strip(
        size * 1.45, lambda pen: pen.text(QRectF(0, 0, WIDTH, size * 1.45), text, size, bold=bold), bold
    )


def heading(text: str) -> Strip:
    return Strip(
        30, lambda pen: pen.text(QRectF(0, 10, WIDTH, 20), text, 13, bold=True), keeps_with_next=True
    )


def paragraphs(text: str, size: float, *, bold: bool = False) -> Iterator[Strip]:
    (font := QFont()).setPixelSize(_MEASURING_SIZE)
    font.setBold(bold)
    (wrapping := QTextOption()).setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in text.splitlines():
        units = paragraph.encode("utf-16-le", "replace")  # which are what Qt counts
        (layout := QTextLayout(paragraph, font)).setTextOption(wrapping)
        layout.beginLayout()
        while (part := layout.createLine()).isValid():
            part.setLineWidth(WIDTH * _MEASURING_SIZE / size)
            start, end = 2 * part.textStart(), 2 * (part.textStart() + part.textLength())
            yield line(units[start:end].decode("utf-16-le", "replace").strip(), size, bold=bold)
        layout.endLayout()
