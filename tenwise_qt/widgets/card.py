"""A rounded panel that groups what is on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QWidget

_RADIUS = 12


class Card(QWidget):
    def __init__(self, content: QLayout | None = None, *, marked: bool = False) -> None:
        """A `marked` card has an outline in the accent colour."""
        super().__init__()
        self._marked = marked
        if content is not None:
            content.setContentsMargins(14, 12, 14, 12)
            self.setLayout(content)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        strong = self._marked or self.hasFocus()
        edge = palette.text() if self.hasFocus() else palette.highlight() if self._marked else palette.mid()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge.color(), 2 if strong else 1))
            painter.setBrush(palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), _RADIUS, _RADIUS)
