"""The ways to play and the pages, down one side of the window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent

from tenwise_qt.api._mode import IconName
from tenwise_qt.widgets.button import Button, label_of, paint_face
from tenwise_qt.widgets.icons import paint_icon
from tenwise_qt.widgets.layouts import column, discard, in_reading_order
from tenwise_qt.widgets.scroller import Scroller
from tenwise_qt.widgets.zoom import zoom_of

_ICON_ROOM = 42
_BADGE_ROOM = "00/00"
_MARGIN = 8
_SPARE = 24  # a margin, and room for the scroll bar of a low window
_USUAL_TITLE = 116


class Entry(NamedTuple):
    title: str
    icon: IconName
    run: Callable[[], object]
    current: bool = False
    badge: str = ""


class SideBar(Scroller):
    def __init__(self) -> None:
        self._column = column(spacing=0)
        super().__init__(self._column)
        self.buttons: dict[str, _EntryButton] = {}
        self._titles: list[list[str]] = []
        self._column.setContentsMargins(_MARGIN, 2, _MARGIN, _MARGIN)

    def show_entries(self, *groups: Sequence[Entry]) -> None:
        """The buttons are kept while the titles stay the same, so one that has the focus keeps it."""
        if (titles := [[entry.title for entry in group] for group in groups]) != self._titles:
            self._titles = titles
            while item := self._column.takeAt(0):
                discard(item.widget())
            self._in_order = [_EntryButton() for group in groups for _ in group]
            buttons = iter(self._in_order)
            for group in groups:
                for _ in group:
                    self._column.addWidget(next(buttons))
                self._column.addSpacing(12 if group is not groups[-1] else 0)
            self._column.addStretch()
        entries = [entry for group in groups for entry in group]
        for button, entry in zip(self._in_order, entries, strict=True):
            button.show_entry(entry)
        self.buttons = {label_of(button): button for button in self._in_order}

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_current()

    def _show_current(self) -> None:
        if current := next((button for button in self.buttons.values() if button.isChecked()), None):
            self.ensureWidgetVisible(current, 0, current.height() // 2)

    def wanted_width(self) -> int:
        """The same for all usual titles, so that a change of mode does not move the board."""
        least = min(self.fontMetrics().height() * 6, _USUAL_TITLE) * zoom_of(self) + 76
        return (
            max([int(least), *(button.sizeHint().width() for button in self.buttons.values())]) + 2 * _MARGIN
        )


class _EntryButton(Button):
    _entry: Entry

    def __init__(self) -> None:
        super().__init__("", self._choose)
        self.setCheckable(True)

    def show_entry(self, entry: Entry) -> None:
        self._entry = entry
        self.set_label(entry.title)
        self.setAccessibleDescription(entry.badge)
        self.setChecked(entry.current)
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        badge = metrics.horizontalAdvance(_BADGE_ROOM) if self._entry.badge else 0
        return QSize(
            self._icon_room() + int(metrics.horizontalAdvance(label_of(self)) * 1.14) + badge + _SPARE,
            super().sizeHint().height(),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(_ICON_ROOM, self.sizeHint().height())

    def _shows_whole_text(self) -> bool:
        font = self.font()
        font.setBold(self.isChecked())
        title = QFontMetrics(font).horizontalAdvance(self._entry.title)
        return (
            self._icon_room() + title + self.fontMetrics().horizontalAdvance(self._entry.badge) + 10
            <= self.width()
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, entry, font = self.palette(), self._entry, self.font()
        accent, ink = palette.highlight().color(), palette.text().color()
        with QPainter(self) as painter:
            if self.isChecked() or self.underMouse() or self.hasFocus():
                edge = accent if self.isChecked() else palette.mid().color()
                paint_face(painter, self, edge, palette.base().color(), ink, self.isDown())
            icon, text = self.rect(), self.rect().adjusted(self._icon_room(), 0, -10, 0)
            icon.setWidth(self._icon_room() + 2)
            icon, text = (in_reading_order(self, box) for box in (icon, text))
            paint_icon(painter, entry.icon, QRectF(icon), accent, scale=0.9 * zoom_of(self))
            painter.setPen(palette.placeholderText().color())
            painter.drawText(
                text, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignTrailing, entry.badge
            )
            font.setBold(self.isChecked())
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(text, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeading, entry.title)

    def _icon_room(self) -> int:
        return round(_ICON_ROOM * zoom_of(self))

    def _choose(self) -> None:
        self.setChecked(self._entry.current)  # a click has toggled it, but what is on show decides
        self._entry.run()
