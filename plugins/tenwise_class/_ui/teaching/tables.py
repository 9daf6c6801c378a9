"""What the page's tables and lists share."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QMargins, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from tenwise_qt.api import is_right_to_left

YELLOW, GREEN, PINK, BLUE = range(4)
"""The places of the theme's highlighters."""

_ROW_PADDING = 9
_MARGINS = QMargins(6, 3, 6, 3)
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def as_table(table: QTableWidget, name: str, headings: Sequence[str]) -> None:
    table.setAccessibleName(name)
    table.setColumnCount(len(headings))
    for column, heading in enumerate(headings):
        table.setHorizontalHeaderItem(column, cell(heading, heading))
    table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setTabKeyNavigation(False)
    table.setWordWrap(False)
    table.horizontalHeader().setHighlightSections(False)
    table.verticalHeader().hide()
    table.verticalHeader().setMinimumSectionSize(1)
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + _ROW_PADDING)


def cell(text: str, spoken: str = "", *, centred: bool = True) -> QTableWidgetItem:
    """`spoken` is for a screen reader, and for the tooltip."""
    item = QTableWidgetItem(text if centred else isolated(text))
    if centred:
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    if spoken:
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        item.setToolTip(f"<p>{html.escape(spoken)}</p>")
    return item


def isolated(name: str) -> str:
    """In a language that runs from the right, the full stop of "Ann B." would otherwise come first."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left() else name


def wrapping_list(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setWordWrap(True)
    made.setItemDelegate(_WrappedText(made))
    made.setResizeMode(QListWidget.ResizeMode.Adjust)
    made.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


class _WrappedText(QStyledItemDelegate):
    """Qt's own measures a line at another width than it paints it, and then cuts off the last words."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        self.initStyleOption(own := QStyleOptionViewItem(option), index)
        room = QRect(0, 0, self._view.viewport().width(), 0).marginsRemoved(_MARGINS)
        height = own.fontMetrics.boundingRect(room, _WRAPPED, index.data()).height()
        return QSize(room.width(), height).grownBy(_MARGINS)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        self.initStyleOption(own := QStyleOptionViewItem(option), index)
        own.text = ""
        self._view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, own, painter, self._view)
        selected = own.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setFont(own.font)
        painter.setLayoutDirection(own.direction)
        painter.setPen((own.palette.highlightedText() if selected else own.palette.text()).color())
        painter.drawText(own.rect.marginsRemoved(_MARGINS), _WRAPPED, index.data())
        painter.restore()
