"""A tick box with a title and a line of explanation, all of which can be clicked."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from tenwise_qt.widgets.button import TOUCH_TARGET
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column, in_reading_order, row

_BOX = 22
BOX_ROOM = 32


class TickBox(QCheckBox):
    """Tab reaches it, but a click leaves the focus where it was."""

    def __init__(self, title: str, description: str = "") -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setAccessibleDescription(description)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        lines = [
            label(title, bold=bool(description)),
            *([label(description, muted=True)] if description else []),
        ]
        self._layout = row(column(None, *lines, None, spacing=0), spacing=0)
        self._layout.insertSpacing(0, BOX_ROOM)
        self._layout.setContentsMargins(0, 3, 0, 3)
        self.setLayout(self._layout)
        self.setMinimumHeight(TOUCH_TARGET)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, place = self.palette(), self.rect()
        place.setRect(2, (self.height() - _BOX) // 2, _BOX, _BOX)
        box = QRectF(in_reading_order(self, place))
        with QPainter(self) as painter:
            paint_tick_box(painter, box, palette, self.isChecked())
            if self.hasFocus():
                painter.setPen(QPen(palette.text().color(), 1.5, Qt.PenStyle.DotLine))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)


def paint_tick_box(painter: QPainter, box: QRectF, palette: QPalette, ticked: bool) -> None:
    unit = min(box.width(), box.height()) / _BOX
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen((palette.highlight() if ticked else palette.placeholderText()).color(), 1.5))
    painter.setBrush(palette.highlight() if ticked else palette.base())
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6 * unit, 6 * unit)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if ticked:
        painter.setPen(QPen(palette.highlightedText().color(), 2.4 * unit, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline(
            QPolygonF([box.center() + QPointF(*at) * unit for at in ((-5, 0), (-1.5, 4), (5, -4))])
        )
