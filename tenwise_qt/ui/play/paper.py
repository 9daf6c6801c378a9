"""What a live board lies on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.ui.play.live_pane import LivePane


class Paper(QWidget):
    """Carries the board's squared paper on to its own edges."""

    def __init__(self, pane: LivePane) -> None:
        super().__init__()
        self.pane = pane
        pane.setParent(self)
        self.setFocusProxy(pane)

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.pane.view
        with QPainter(self) as painter:
            painter.translate(self.pane.pos())
            painter.setTransform(view.viewportTransform(), combine=True)
            view.drawBackground(painter, painter.transform().inverted()[0].mapRect(QRectF(event.rect())))
