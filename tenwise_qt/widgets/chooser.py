"""A drop-down list that looks like the buttons beside it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from tenwise_qt.widgets.button import TOUCH_TARGET, button_height

_WIDEST_IN_LINES = 14


class Chooser(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the height of a row

    def offer(self, text: str, value: object) -> None:
        self.addItem(text, value)
        self.setItemData(self.count() - 1, QSize(0, TOUCH_TARGET), Qt.ItemDataRole.SizeHintRole)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the page, and must not change a choice that it passes over

    def sizeHint(self) -> QSize:
        widest = _WIDEST_IN_LINES * self.fontMetrics().height()
        return QSize(min(widest, super().sizeHint().width()), button_height(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
