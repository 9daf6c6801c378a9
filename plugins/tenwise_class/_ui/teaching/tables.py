"""What the page's tables and lists share."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QTableWidget, QTableWidgetItem

from tenwise_qt.api import is_right_to_left

YELLOW, GREEN, PINK, BLUE = range(4)
"""The places of the theme's highlighters."""

_ROW_PADDING = 9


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
    made.setSpacing(2)
    made.setTextElideMode(Qt.TextElideMode.ElideNone)
    made.setResizeMode(QListWidget.ResizeMode.Adjust)
    made.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made
