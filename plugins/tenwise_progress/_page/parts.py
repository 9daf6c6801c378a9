"""What both of Progress's pages are made of."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontInfo, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QScrollArea, QScroller, QWidget

from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import Card, column

_MARGIN = 14
_WIDEST = 104
"""In heights of ordinary text."""
_SQUARE = 20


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


class PaperPage(QScrollArea):
    """A column on squared paper, which scrolls down and never sideways."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(widgetResizable=True)
        self.body = column(spacing=10)
        self.setWidget(sheet := Picture(lambda painter, box: _paint_paper(painter, box.toRect(), theme)))
        sheet.setLayout(self.body)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def arrange(self, width: int, unit: int) -> None:
        """Lay the parts out in this width. `unit` is the height of ordinary text."""

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            # The scroll bar always has room, or its coming could change the layout that called for it.
            unit, width = text_size(self), self.width() - self.verticalScrollBar().sizeHint().width()
            side = max(_MARGIN, (width - _WIDEST * unit) // 2)
            self.body.setContentsMargins(side, _MARGIN, side, _MARGIN)
            self.arrange(width - 2 * side, unit)
        return super().viewportEvent(event)


def _paint_paper(painter: QPainter, area: QRect, theme: Theme) -> None:
    """Squared like the board's, except in high contrast, where lines are as strong as ink."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(area, theme.paper)
    if theme.line != theme.ink:
        ruling = QColor(theme.line)
        ruling.setAlphaF(0.22)
        painter.setPen(ruling)
        for x in range(0, area.right() + 1, _SQUARE):
            painter.drawLine(x, area.top(), x, area.bottom())
        for y in range(0, area.bottom() + 1, _SQUARE):
            painter.drawLine(area.left(), y, area.right(), y)
