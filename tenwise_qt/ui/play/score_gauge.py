"""A score as a bar, with the player's earlier marks on it. The result says the same in words."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tenwise_qt.kit.text import text_width, write


class ScoreGauge(QWidget):
    def __init__(self, score: int, marks: dict[str, int]) -> None:
        """`marks` are by name, lowest first."""
        super().__init__()
        self._score, self._marks = score, marks
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        track = QRectF(2, line * 0.2, self.width() - 4, line * 0.6)
        per_point = track.width() / max(1, self._score, *self._marks.values())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            _bar(painter, track, palette.alternateBase().color())
            reached = max(track.height(), self._score * per_point)
            _bar(painter, QRectF(track.x(), track.y(), reached, track.height()), palette.highlight().color())
            free_until = float(self.width())
            for name, score in reversed(self._marks.items()):
                x, size = track.x() + max(0, score) * per_point, line * 0.65
                _bar(painter, QRectF(x - 1.5, 0, 3, line), palette.text().color())
                width = text_width(name, size, bold=False)
                box = QRectF(max(0, min(x - width / 2, free_until - width)), line + 2, width, line)
                write(painter, box, name, size, palette.placeholderText().color(), bold=False)
                free_until = box.x() - size / 2


def _bar(painter: QPainter, box: QRectF, colour: QColor) -> None:
    radius = min(box.width(), box.height()) / 2
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)
