"""Holds what a narrow window has folded away, in front of the board."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.layouts import column, row

_MARGIN = 10


class Drawer(QWidget):
    """Its owner keeps it over the whole of its parent. A click beside the content, or Escape, shuts it."""

    closed = Signal()

    def __init__(self, parent: QWidget, side: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self._side = side
        self._sheet: QWidget | None = None
        self._content = column()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hide()

    def open(self, content: QWidget, width: int) -> None:
        self._sheet = self._sheet or self._make_sheet()
        self._sheet.setFixedWidth(min(self.width() - _MARGIN, width + 2 * _MARGIN))
        self._content.addWidget(content)
        content.show()
        self.raise_()
        self.show()
        self.setFocus()

    def shut(self) -> None:
        if not self.isHidden():
            self.hide()
            self.closed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._sheet and not self._sheet.geometry().contains(event.position().toPoint()):
            self.shut()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.shut()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(10, 15, 35, 110))
            if self._sheet:  # an edge, since on black the dimming shows none
                painter.fillRect(self._sheet.geometry().adjusted(-1, 0, 1, 0), self.palette().mid())

    def _make_sheet(self) -> QWidget:
        sheet, close = QWidget(autoFillBackground=True), Button(tr("Close"), self.shut, icon="close")
        close.setFixedWidth(TOUCH_TARGET)
        sheet.setLayout(layout := column(row(None, close), self._content))
        layout.setContentsMargins(_MARGIN, 4, _MARGIN, _MARGIN)
        layout.setStretch(1, 1)
        self.setLayout(row(sheet, None) if self._side == Qt.AlignmentFlag.AlignLeft else row(None, sheet))
        return sheet
