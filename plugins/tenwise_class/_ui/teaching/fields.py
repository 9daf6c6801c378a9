"""Fields for the teacher's dialogs. The wheel scrolls past them, and changes none."""

import math
from collections.abc import Collection, Iterable, Mapping
from datetime import date

from PySide6.QtCore import QDate, QSize, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QDateEdit, QLayout, QListWidget, QListWidgetItem, QSpinBox, QWidget

from tenwise_class._set_work import terms
from tenwise_class._ui.prompt import FINGER
from tenwise_qt.api import tr
from tenwise_qt.api.widgets import Chooser, column, label

_ID = Qt.ItemDataRole.UserRole
_GAP = 10


class Minutes(QSpinBox):
    def __init__(self, value: int) -> None:
        super().__init__(minimum=1, maximum=terms.MOST_MINUTES, value=value)
        self.setAccessibleName(tr("Minutes"))
        self.setMinimumHeight(FINGER)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Since(QDateEdit):
    def __init__(self, day: date) -> None:
        super().__init__(QDate(day.year, day.month, day.day))
        self.setAccessibleName(tr("Growth since"))
        self.setMinimumHeight(FINGER)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCalendarPopup(True)
        self.setKeyboardTracking(False)
        self.setDisplayFormat(self.displayFormat().replace("yyyy", "yy").replace("yy", "yyyy"))

    def day(self) -> date:
        return date(self.date().year(), self.date().month(), self.date().day())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TickList(QListWidget):
    """Many short choices, side by side. A click anywhere on one ticks it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def offer(self, choices: Mapping[str, str], ticked: Collection[str]) -> None:
        self.clear()
        self.setGridSize(QSize())
        for id_, text in choices.items():
            (item := QListWidgetItem(text)).setData(_ID, id_)
            item.setCheckState(Qt.CheckState.Checked if id_ in ticked else Qt.CheckState.Unchecked)
            self.addItem(item)
        self.setGridSize(QSize(self.sizeHintForColumn(0) + _GAP, self.sizeHintForRow(0) + _GAP))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """It is as tall as all its choices, so only the dialog scrolls."""
        columns = max(1, (self.maximumViewportSize().width() - _GAP) // max(1, self.gridSize().width()))
        self.setFixedHeight(
            math.ceil(self.count() / columns) * self.gridSize().height() + 2 * self.frameWidth() + 2
        )

    def ticked(self) -> list[str]:
        items = map(self.item, range(self.count()))
        return [item.data(_ID) for item in items if item.checkState() == Qt.CheckState.Checked]

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if item := self.itemAt(event.position().toPoint()):
            ticked = item.checkState() == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked)


def chooser(name: str, choices: Iterable[tuple[str, str]], chosen: str = "") -> Chooser:
    made = Chooser(name)
    for value, text in choices:
        made.offer(text, value)
    made.setCurrentIndex(max(0, made.findData(chosen)))
    return made


def titled(field: QWidget) -> QLayout:
    return column(label(field.accessibleName(), bold=True), field, spacing=2)
