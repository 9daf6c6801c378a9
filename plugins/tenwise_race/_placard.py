"""A notice that lies over a board."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from tenwise_qt.api.widgets import FittedLabel, column


class Placard(QWidget):
    """A `festive` one has large letters on the accent colour."""

    def __init__(self, parent: QWidget, festive: bool = False) -> None:
        super().__init__(parent)
        self._festive = festive
        self.label = FittedLabel(bold=festive)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(layout := column(self.label))
        layout.setContentsMargins(8, 4, 8, 4)
        if festive:
            self.label.setForegroundRole(QPalette.ColorRole.HighlightedText)
            font = self.label.font()
            font.setPointSizeF(font.pointSizeF() * 3)
            self.label.setFont(font)

    def say(self, text: str) -> None:
        """With no text it is hidden."""
        self.label.setText(text)
        self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.mid().color())
            painter.setBrush(palette.highlight() if self._festive else palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
