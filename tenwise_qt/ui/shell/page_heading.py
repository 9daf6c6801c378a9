"""Back, and the title of the page that it leaves."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import FittedLabel
from tenwise_qt.widgets.layouts import in_reading_order

_GAP = 12
_TITLE_SCALE = 1.4


class PageHeading(QWidget):
    def __init__(self, parent: QWidget, back: Callable[[], object]) -> None:
        super().__init__(parent)
        self.back = Button(
            tr("Back", context="to the page before"), back, icon="right" if self.isRightToLeft() else "left"
        )
        self.title = FittedLabel(bold=True, centred=False)
        self.used_width = 0
        for part in (self.back, self.title):
            part.setParent(self)

    def show_title(self, title: str, with_back: bool) -> None:
        self.back.setVisible(with_back)
        self.title.setText(title)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        font, left = self.font(), _GAP + (0 if self.back.isHidden() else self.back.sizeHint().width())
        font.setPointSizeF(font.pointSizeF() * _TITLE_SCALE)
        font.setBold(True)
        self.title.setFont(font)
        self.used_width = left + QFontMetrics(font).horizontalAdvance(self.title.text())
        self.back.setGeometry(in_reading_order(self, QRect(0, 0, left - _GAP, self.height())))
        self.title.setGeometry(in_reading_order(self, self.rect().adjusted(left, 0, 0, 0)))
