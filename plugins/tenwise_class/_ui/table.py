"""The table of pupils by pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from tenwise_class._standings import NEEDS, STARS, Standing, need_title, pair_title
from tenwise_class._work import PAIRS
from tenwise_qt.api import is_right_to_left, tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import date_text, paint_stars, write

Role = Qt.ItemDataRole

_PAIR_COLUMNS = range(1, 1 + len(PAIRS))
_STARS_ROLE = Role.UserRole
_WEAK_ROLE = Role.UserRole + 1
_ROW_PADDING = 14
_LEAST_NAME_WIDTH = 11
_STARS_WIDTH = 4.6
"""Both in heights of a line of text."""


@dataclass
class View:
    """How the table is arranged, which outlasts the page being built again."""

    column: int = 0
    descending: bool = False
    grouped: bool = False
    selected: int | None = None
    """A player's id."""


class PupilTable(QTableWidget):
    def __init__(self, standings: Sequence[Standing], view: View, theme: Theme) -> None:
        headings = [
            tr("Pupil"),
            *map(pair_title, PAIRS),
            tr("Minutes\nthis week"),
            tr("Set work", context="noun: assigned work"),
            tr("Last played"),
        ]
        super().__init__(0, len(headings))
        self._standings, self._view = standings, view
        self._rows: list[Standing | None] = []
        self.setAccessibleName(tr("Pupils"))
        self.setHorizontalHeaderLabels(headings)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.sectionClicked.connect(self.sort_by)
        self._stars = _StarsCell(self, theme)
        for column in _PAIR_COLUMNS:
            self.setItemDelegateForColumn(column, self._stars)
        self.fill()
        self.itemSelectionChanged.connect(self._remember)

    @property
    def selected(self) -> Standing | None:
        return self._rows[self.currentRow()] if self.currentRow() >= 0 else None

    def height_with(self, rows: int) -> int:
        around = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        return around + rows * (self.fontMetrics().height() + _ROW_PADDING)

    def sort_by(self, column: int) -> None:
        view = self._view
        view.column, view.descending = column, column == view.column and not view.descending
        self.fill()

    def fill(self) -> None:
        view, selected = self._view, self._view.selected
        rows = list(self._standings)  # by name
        if view.column:
            rows.sort(key=lambda standing: _figures(standing)[view.column - 1])
        rows = rows[:: -1 if view.descending else 1]
        if view.grouped:
            rows.sort(key=lambda standing: NEEDS.index(standing.need))
        self._rows = []
        self.clearSpans()
        self.setRowCount(0)
        for need, group in groupby(rows, lambda standing: standing.need if view.grouped else None):
            if need:
                self._add_heading(need_title(need))
            for standing in group:
                self._add_pupil(standing)
        for column in range(self.columnCount()):
            if heading := self.horizontalHeaderItem(column):
                arrow = "" if column != view.column else " ▾" if view.descending else " ▴"
                heading.setText(heading.text().rstrip(" ▴▾") + arrow)
        places = {each.player.id: row for row, each in enumerate(self._rows) if each}
        if places:
            self.setCurrentCell(places.get(selected or 0, min(places.values())), 0)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._share_width()
        return super().viewportEvent(event)

    def _share_width(self) -> None:
        """With little room, long names are cut, then stars give way to their number, then it scrolls."""
        metrics, room = (
            self.fontMetrics(),
            self.width() - self.verticalScrollBar().sizeHint().width() - 2 * self.frameWidth() - 2,
        )
        line, headings = metrics.height(), map(self.horizontalHeaderItem, range(self.columnCount()))
        texts = [heading.text().rstrip(" ▴▾") if heading else "" for heading in headings]
        widths = [metrics.size(0, text + " ▾").width() + 10 for text in texts]
        self.verticalHeader().setDefaultSectionSize(line + _ROW_PADDING)
        widths[0] = max(
            [widths[0], *(metrics.horizontalAdvance(each.player.name) + line for each in self._standings)]
        )
        for column, sample in (
            (-2, tr("{done} of {total} min").format(done=10, total=20)),
            (-1, date_text(date.max)),
        ):
            widths[column] = max(widths[column], metrics.horizontalAdvance(sample) + 14)
        starred = [
            int(_STARS_WIDTH * line) if n in _PAIR_COLUMNS else width for n, width in enumerate(widths)
        ]
        least_for_names = min(widths[0], _LEAST_NAME_WIDTH * line)
        widths = starred if least_for_names + sum(starred[1:]) <= room else widths
        widths[0] = max(least_for_names, room - sum(widths[1:]))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def _add_heading(self, text: str) -> None:
        self.insertRow(row := len(self._rows))
        self._rows.append(None)
        (font := self.font()).setBold(True)
        item = QTableWidgetItem(text)
        item.setFont(font)
        item.setBackground(self.palette().window())
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.setItem(row, 0, item)
        self.setSpan(row, 0, 1, self.columnCount())

    def _add_pupil(self, standing: Standing) -> None:
        self.insertRow(row := len(self._rows))
        self._rows.append(standing)
        name = standing.player.name
        if is_right_to_left():  # or the full stop of "Ann B." would come first
            name = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
        items, need = [QTableWidgetItem(name)], standing.need
        for pair, stars in standing.summary.stars.items():
            items.append(item := QTableWidgetItem())
            spoken = tr_n("{count} of {n} star", "{count} of {n} stars", STARS).format(count=stars)
            item.setData(Role.AccessibleTextRole, tr("Too soon to tell") if stars is None else spoken)
            item.setData(_STARS_ROLE, stars)
            item.setData(_WEAK_ROLE, pair == need)
        for text in (
            str(standing.minutes_this_week),
            standing.work_text(),
            standing.last_played_text(),
        ):
            items.append(item := QTableWidgetItem(text))
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        for column, item in enumerate(items):
            self.setItem(row, column, item)

    def _remember(self) -> None:
        if self.currentRow() < len(self._rows) and (standing := self.selected):
            self._view.selected = standing.player.id


def _figures(standing: Standing) -> list[float]:
    """What each column after the name sorts by. Those who need help come first, and the unknown last."""
    stars = [standing.summary.judged.get(pair, STARS + 1) for pair in PAIRS]
    done, last = standing.share_done, standing.summary.last_played
    return [*stars, standing.minutes_this_week, 2 if done is None else done, last.toordinal() if last else 0]


class _StarsCell(QStyledItemDelegate):
    def __init__(self, table: PupilTable, theme: Theme) -> None:
        super().__init__(table)
        self._theme = theme

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        theme, stars, weak = self._theme, index.data(_STARS_ROLE), index.data(_WEAK_ROLE)
        box, line = QRectF(option.rect).adjusted(2, 3, -2, -3), option.fontMetrics.height()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        ink, outline = theme.ink, theme.muted
        if weak:
            painter.setPen(QPen(ink, 1.6))
            painter.setBrush(theme.surface)  # so that it reads the same in a selected row
            painter.drawRoundedRect(box, 6, 6)
        elif option.state & QStyle.StateFlag.State_Selected:
            ink = outline = option.palette.highlightedText().color()
        if stars is not None and box.width() >= (_STARS_WIDTH - 0.5) * line:
            paint_stars(painter, box.adjusted(3, 1, -3, -1), stars, STARS, outline)
        else:
            write(painter, box, "–" if stars is None else str(stars), line * 0.8, ink, bool(weak))
        painter.restore()
