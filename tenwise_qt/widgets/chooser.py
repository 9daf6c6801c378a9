"""A drop-down list that looks like the buttons beside it."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from tenwise_qt.widgets.button import TOUCH_TARGET, paint_face

_ARROW_ROOM = 26
_MARGIN = 12


class Chooser(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the height of a row

    def offer(self, text: str, value: object) -> None:
        self.addItem(text, value)
        self.setItemData(self.count() - 1, QSize(0, TOUCH_TARGET), Qt.ItemDataRole.SizeHintRole)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        widest = max((metrics.horizontalAdvance(self.itemText(n)) for n in range(self.count())), default=0)
        return QSize(min(200, widest + _MARGIN + _ARROW_ROOM + 4), max(TOUCH_TARGET, metrics.height() + 16))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        ink = palette.buttonText().color()
        with QPainter(self) as painter:
            box = paint_face(painter, self, palette.mid().color(), palette.button().color(), ink)
            painter.setPen(QPen(ink, 1.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            tip = QPointF(box.right() - 15, box.center().y() + 2.5)
            painter.drawPolyline(QPolygonF([tip + QPointF(-4, -4), tip, tip + QPointF(4, -4)]))
            room = box.adjusted(_MARGIN - 1, 0, 1 - _ARROW_ROOM, 0)
            text = self.fontMetrics().elidedText(
                self.currentText(), Qt.TextElideMode.ElideRight, int(room.width())
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
