"""Puts drawings on the page, and lets a screen reader speak the cards that hold them."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from tenwise_qt.api.widgets import Card


def text_size(widget: QWidget) -> int:
    """The height of ordinary text in pixels. The page's measures follow it, and so the system's setting."""
    return max(13, QFontInfo(widget.font()).pixelSize())


class Picture(QWidget):
    def __init__(self, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._paint = paint

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(self.rect()))


class SpokenCard(Card):
    """Tab stops at an empty label that covers the card, since screen readers pass over plain panels."""

    def __init__(self, content: QLayout, spoken: str, *, marked: bool = False) -> None:
        super().__init__(content, marked=marked)
        self.tab_stop = QLabel(self)
        self.tab_stop.setAccessibleName(spoken)
        self.tab_stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.tab_stop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.tab_stop.setGeometry(self.rect())
