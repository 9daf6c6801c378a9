"""The grid of pupils by skills. Each cell says in signs all that its colour says."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableWidget

from tenwise_class._model import Pupil
from tenwise_class._set_work.done import Effort, in_all
from tenwise_class._set_work.words import effort_text, facts_title
from tenwise_class._standings import Mark, Standing, growth_text, verdict
from tenwise_class._ui.teaching.tables import BLUE, GREEN, PINK, YELLOW, as_table, cell
from tenwise_class._ui.teaching.view import View
from tenwise_progress.results import STARS
from tenwise_qt.api import Skill, left_to_right, tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import date_text, write

_FEW_STARS = 2
_SMALLEST_POINTS = 6
_HEADING_FLAGS = (
    Qt.AlignmentFlag.AlignVCenter
    | Qt.AlignmentFlag.AlignLeft
    | Qt.AlignmentFlag.AlignAbsolute
    | Qt.TextFlag.TextWordWrap
)
# In heights of a line of text.
_LEAST_HEADING, _MOST_HEADING = 4.8, 8
_NAME = 10
_NARROWEST_SKILL, _LEAST_SKILL, _MOST_SKILL = 1.3, 1.5, 3


class Grid(QTableWidget):
    """It starts with only the names, and each row is filled in when its pupil has been judged."""

    def __init__(
        self, title: str, pupils: Sequence[Pupil], skills: Mapping[str, Skill], view: View, theme: Theme
    ) -> None:
        figures = [tr("Growth"), tr("Set work", context="noun: assigned work"), tr("Last played")]
        headings = [title, *(skill.name for skill in skills.values()), *figures]
        super().__init__(len(pupils), len(headings))
        self._pupils, self._skills, self._view = pupils, list(skills.values()), view
        self._rows, self._standings = list(pupils), dict[str, Standing]()
        self.setHorizontalHeader(header := _Headings(self))
        as_table(self, tr("Pupils"), headings)
        header.setSectionsClickable(True)
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.sectionClicked.connect(self.sort_by)
        self.setShowGrid(False)
        self.setItemDelegate(_Cells(self, theme))
        self.arrange()
        self.currentCellChanged.connect(self._remember)

    def standings(self) -> list[Standing]:
        """Those that are known so far, by name."""
        return [self._standings[each.id] for each in self._pupils if each.id in self._standings]

    def pupil(self) -> Pupil | None:
        return self._rows[self.currentRow()] if self.currentRow() >= 0 else None

    def standing(self, row: int) -> Standing | None:
        return self._standings.get(self._rows[row].id) if row >= 0 else None

    def skill(self, column: int | None = None) -> str | None:
        """The id of a column's skill, or by default of the chosen column's."""
        place = (self.currentColumn() if column is None else column) - 1
        return self._skills[place].id if 0 <= place < len(self._skills) else None

    def add(self, standing: Standing) -> None:
        self._standings[standing.pupil.id] = standing
        self._fill_row(self._rows.index(standing.pupil))

    def sort_by(self, column: int) -> None:
        view = self._view
        view.sorted_by, view.descending = column, column == view.sorted_by and not view.descending
        self.arrange()

    def arrange(self) -> None:
        view, chosen, rows = self._view, self._view.pupil, list(self._pupils)
        if 0 < view.sorted_by < self.columnCount() and len(self._standings) == len(rows):
            rows.sort(key=lambda pupil: _ranks(self._standings[pupil.id])[view.sorted_by - 1])
        self._rows = rows[:: -1 if view.descending else 1]
        for row in range(len(rows)):
            self._fill_row(row)
        order = Qt.SortOrder.DescendingOrder if view.descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(view.sorted_by, order)
        self.horizontalHeader().viewport().update()
        place = next((row for row, pupil in enumerate(self._rows) if chosen in pupil.ids), 0)
        self.setCurrentCell(place, max(0, self.currentColumn()))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._share_width()
        return super().viewportEvent(event)

    def _share_width(self) -> None:
        """Short of room, the last columns go first, since the line under the grid says the same."""
        metrics, count = self.fontMetrics(), len(self._skills)
        # Some fonts space their lines widely, which need not make a column wider.
        line, room = min(metrics.height(), round(1.2 * self.fontInfo().pixelSize())), self.viewport().width()
        samples = ("+00", effort_text(Effort(600, 20)), date_text(self._view.since, "short day") + "0")
        figures = [metrics.horizontalAdvance(sample) + 18 for sample in samples]
        longest = max((metrics.horizontalAdvance(pupil.name) for pupil in self._pupils), default=0)
        names, least = min(max(longest + 24, 6 * line), _NAME * line), int(_LEAST_SKILL * line)
        while figures and names + count * least + sum(figures) > room:
            figures.pop()
        room -= sum(figures)
        each = min((room - names) // max(1, count), _MOST_SKILL * line)
        if each < _NARROWEST_SKILL * line:  # it has to scroll anyway
            each = least
        widths = [max(room - count * each, names), *[each] * count, *figures]
        for column in range(self.columnCount()):
            self.setColumnHidden(column, column >= len(widths))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def _fill_row(self, row: int) -> None:
        pupil, standing = self._rows[row], self.standing(row)
        items = [cell(pupil.name, pupil.name, centred=False)]
        if standing:
            items += [
                cell(each.sign, describe(self._skills[n], each))
                for n, each in enumerate(standing.marks.values())
            ]
            last = date_text(standing.last_played, "short day") if standing.last_played else "–"
            items += map(cell, (growth_text(standing.growth), effort_text(in_all(standing.duties)), last))
        for column, item in enumerate(items):
            self.setItem(row, column, item)

    def _remember(self) -> None:
        if pupil := self.pupil():
            self._view.pupil = pupil.id


def describe(skill: Skill, mark: Mark) -> str:
    stars = tr_n("{count} of {n} star", "{count} of {n} stars", STARS).format(count=mark.stars)
    growth = f" ({growth_text(mark.growth)})" if mark.growth else ""
    parts = [
        facts_title(skill, mark.weak),
        verdict(mark),
        *([stars + growth] if mark.stars is not None else []),
    ]
    return " · ".join(parts)


def _ranks(standing: Standing) -> list[float]:
    """What each column after the name sorts by. Those who need help come first, and the unknown last."""
    marks = [
        -100 * mark.guessing
        - 6 * len(mark.weak)
        + (STARS + 2 - mark.passed if mark.stars is None else mark.stars)
        for mark in standing.marks.values()
    ]
    effort, last = in_all(standing.duties), standing.last_played
    return [*marks, standing.growth, effort.share if effort else 2, last.toordinal() if last else 0]


class _Headings(QHeaderView):
    """All but the first are written upright, so that many skills fit side by side."""

    def __init__(self, grid: QTableWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, grid)

    def sizeHint(self) -> QSize:
        """Tall enough for the longest heading, on two lines of smaller text."""
        metrics = self.fontMetrics()
        longest = max((metrics.horizontalAdvance(self._text(n)) for n in range(1, self.count())), default=0)
        return QSize(
            0,
            int(min(max(0.5 * longest, _LEAST_HEADING * metrics.height()), _MOST_HEADING * metrics.height())),
        )

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        painter.save()
        painter.fillRect(rect, self.palette().window())
        painter.setPen(self.palette().text().color())
        painter.setFont(self._fitted_font(column))
        painter.translate(rect.bottomLeft() if column else rect.topLeft())
        painter.rotate(-90 if column else 0)
        flags = _HEADING_FLAGS if column else Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        painter.drawText(self._room(column), flags, self._text(column))
        painter.restore()

    def _text(self, column: int) -> str:
        return str(self.model().headerData(column, self.orientation()))

    def _room(self, column: int) -> QRect:
        across, up = self.sectionSize(column), self.height()
        return QRect(3, 0, up - 5, across) if column else QRect(8, 2, across - 12, up - 4)

    def _fitted_font(self, column: int) -> QFont:
        (font := self.font()).setBold(column == self.sortIndicatorSection())
        font.setPointSizeF(font.pointSizeF() * (0.9 if column else 1))
        while font.pointSizeF() > _SMALLEST_POINTS and not self._fits(column, font):
            font.setPointSizeF(font.pointSizeF() * 0.94)
        return font

    def _fits(self, column: int, font: QFont) -> bool:
        room = self._room(column)
        return room.contains(QFontMetrics(font).boundingRect(room, _HEADING_FLAGS, self._text(column)))


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: Grid, theme: Theme) -> None:
        super().__init__(grid)
        self._grid, self._theme = grid, theme

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        standing, skill, theme = (
            self._grid.standing(index.row()),
            self._grid.skill(index.column()),
            self._theme,
        )
        if not (standing and skill):
            super().paint(painter, option, index)
            return
        mark, box = standing.marks[skill], QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, option.palette.highlight())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.ink, 1.4) if mark.is_next else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(theme.paper)
        painter.drawRoundedRect(box, 4, 4)
        painter.setBrush(self._colour(mark))
        painter.drawRoundedRect(box, 4, 4)
        size, flagged = option.fontMetrics.height() * 0.78, mark.guessing or bool(mark.weak)
        write(painter, box.adjusted(1, 0, -1, 0), left_to_right(mark.sign), size, theme.ink, flagged)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.ink)
        if mark.growth > 0:
            painter.drawPolygon(
                QPolygonF([box.topLeft() + QPointF(*at) for at in ((1.4, 6), (4, 1.6), (6.6, 6))])
            )
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.drawRect(QRectF(box.left() + 3, box.bottom() - 4, box.width() - 6, 2.5))
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        side = option.fontMetrics.height()
        return QSize(side, side) if self._grid.skill(index.column()) else super().sizeHint(option, index)

    def _colour(self, mark: Mark) -> QColor:
        if mark.guessing or mark.weak:
            return self._theme.highlighter(PINK)
        if mark.stars is None:
            colour, strength = self._theme.highlighter(BLUE), 0.35 * mark.passed
        else:
            colour = self._theme.highlighter(YELLOW if mark.stars <= _FEW_STARS else GREEN)
            strength = 1 if mark.stars == STARS else 0.55
        return QColor(colour.red(), colour.green(), colour.blue(), round(255 * strength))
