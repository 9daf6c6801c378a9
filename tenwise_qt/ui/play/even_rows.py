"""Ticks or buttons of one size, as many to a row as have room."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tenwise_qt.widgets.button import Button, button_height
from tenwise_qt.widgets.layouts import in_reading_order
from tenwise_qt.widgets.tick_box import BOX_ROOM

_GAP = 4
_MOST_IN_ONE_COLUMN = 2


class EvenRows(QWidget):
    def __init__(self, widgets: Sequence[QWidget]) -> None:
        super().__init__()
        self._widgets = widgets
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for widget in widgets:
            widget.setParent(self)

    def fit_to(self, width: int) -> None:
        """Its owner calls this before asking for its own height, which a resize would be too late for."""
        count = len(self._widgets)
        most = self._most_across(width, wrapped=False)
        if most == 1 and count > _MOST_IN_ONE_COLUMN:
            most = min(2, self._most_across(width, wrapped=True))
        rows = math.ceil(count / most)
        columns = math.ceil(count / rows) if rows else 1
        each = (width + _GAP) // columns - _GAP
        height = max([button_height(self), *(widget.heightForWidth(each) for widget in self._widgets)])
        self.setFixedHeight(rows * height)
        for index, widget in enumerate(self._widgets):
            row, column = divmod(index, columns)
            widget.setGeometry(
                in_reading_order(self, QRect(column * (each + _GAP), row * height, each, height))
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_to(self.width())

    def _most_across(self, width: int, wrapped: bool) -> int:
        widest = max((self._width_of(widget, wrapped) for widget in self._widgets), default=1)
        return max(1, (width + _GAP) // (widest + _GAP))

    def _width_of(self, widget: QWidget, wrapped: bool) -> int:
        if isinstance(widget, Button):
            return widget.minimumSizeHint().width() + 2 * _GAP
        lines = widget.accessibleName().split() if wrapped else [widget.accessibleName()]
        return BOX_ROOM + max(map(self.fontMetrics().horizontalAdvance, lines), default=0) + _GAP
