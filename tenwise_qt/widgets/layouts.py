"""Rows and columns in one call."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | None


def row(*parts: Part, spacing: int = 6) -> QHBoxLayout:
    """Widgets and layouts side by side, with None for a stretch, and no margin."""
    return _filled(QHBoxLayout(), parts, spacing)


def column(*parts: Part, spacing: int = 6) -> QVBoxLayout:
    """Like `row`, from the top down."""
    return _filled(QVBoxLayout(), parts, spacing)


def in_pairs(widgets: Sequence[QWidget]) -> QVBoxLayout:
    """Two to a row where both fit half of the side column, and otherwise one."""
    rows: list[list[QWidget]] = []
    room_for_more = False
    for widget in widgets:
        short = widget.sizeHint().width() <= min(max(130, 6 * widget.fontMetrics().height()), 180)
        if short and room_for_more:
            rows[-1].append(widget)
        else:
            rows.append([widget])
        room_for_more = short and len(rows[-1]) == 1
    layouts = [row(*each, spacing=4) for each in rows]
    for layout in layouts:
        for index in range(layout.count()):
            layout.setStretch(index, 1)
    return column(*layouts, spacing=4)


def in_reading_order(widget: QWidget, box: QRect) -> QRect:
    """A box in a widget, mirrored if it reads right to left. Naming QStyle for this would slow the launch."""
    return box.translated(widget.width() - box.width() - 2 * box.x(), 0) if widget.isRightToLeft() else box


def discard(widget: QWidget | None) -> None:
    """Take a widget away at once. Qt frees it once the slot that is running has returned."""
    if widget:
        widget.close()
        widget.hide()
        widget.deleteLater()


def _filled(layout: Box, parts: tuple[Part, ...], spacing: int) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
