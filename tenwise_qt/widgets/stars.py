"""A row of stars, some earned."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from tenwise_qt.api import tr
from tenwise_qt.widgets.icons import icon_lines

_GOLD, _GOLD_EDGE = "#ffcf33", "#b98700"


class Stars(QLabel):
    """A label, so that a screen reader speaks it."""

    def __init__(self, earned: int, total: int = 3, *, size: float = 1.0) -> None:
        """`size` is in lines of text."""
        super().__init__(tr("Stars: {earned} of {total}").format(earned=earned, total=total))
        self._earned, self._total, self._size = earned, total, size

    def sizeHint(self) -> QSize:
        side = round(self.fontMetrics().height() * self._size)
        return QSize(side * self._total, side)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_stars(
                painter,
                QRectF(self.rect()),
                self._earned,
                self._total,
                self.palette().placeholderText().color(),
            )


def paint_stars(painter: QPainter, box: QRectF, earned: int, total: int, outline: QColor) -> None:
    """As large as fits, in the middle of `box`. Those not earned are only outlined."""
    side = min(box.height(), box.width() / max(1, total))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index in range(total):
        middle = box.center() + QPointF((index - (total - 1) / 2) * side, 0)
        painter.setPen(
            QPen(
                QColor(_GOLD_EDGE) if index < earned else outline,
                max(1, side / 28),
                j=Qt.PenJoinStyle.RoundJoin,
            )
        )
        painter.setBrush(QColor(_GOLD) if index < earned else QColor(Qt.GlobalColor.transparent))
        painter.drawPolygon(
            QPolygonF([middle + QPointF(*point) * side / 21 for point in icon_lines("star")[0]])
        )
    painter.restore()
