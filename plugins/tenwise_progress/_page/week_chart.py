"""A bar for each week of play, as tall as that week's stars."""

import math
from datetime import date

from PySide6.QtCore import QDate, QLineF, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from tenwise_progress._fluency import STARS, Report
from tenwise_progress._page import words
from tenwise_progress._page.drawing import Align, outline, paint_star, vivid, write
from tenwise_progress._page.widgets import Card, text_size
from tenwise_progress._tallies import this_monday
from tenwise_qt.api import tr
from tenwise_qt.api.tiles import Theme

_MOST_WEEKS = 26
_FEWEST_SLOTS = 6
_LABEL_WIDTH = 66


class WeekChart(Card):
    def __init__(self, report: Report, theme: Theme) -> None:
        self._weeks = list(report.fluency_by_week().items())[-_MOST_WEEKS:]
        self._caption = words.this_week(report)
        super().__init__(theme, f"{tr('Your stars, week by week')}. {self._caption}")
        spoken = [f"{_name(monday)}: {words.star_count(share)}" for monday, share in reversed(self._weeks)]
        self.setAccessibleDescription("; ".join(spoken))
        self.setMinimumHeight(text_size(self) * 16)

    def paint(self, painter: QPainter) -> None:
        scale = min(max(text_size(self) / 13, self.height() / 300), self.width() / 320)
        painter.scale(scale, scale)
        width, height = self.width() / scale, self.height() / scale
        write(painter, QRectF(14, 10, width - 28, 22), self._caption, 14, self._theme.ink)
        plot = QRectF(50, 50, width - 66, height - 80)
        self._paint_axis(painter, plot)
        if not self._weeks:
            between_lines = QRectF(plot.left(), plot.center().y() - 9, plot.width(), 18)
            hint = tr("Each week that you play gets a bar.")
            write(painter, between_lines, hint, 13, self._theme.muted, Align.AlignHCenter)
        slot = plot.width() / max(_FEWEST_SLOTS, len(self._weeks))
        for index, (monday, share) in enumerate(self._weeks):
            column = QRectF(plot.left() + index * slot, plot.top(), slot, plot.height())
            weeks_back = len(self._weeks) - 1 - index
            self._paint_bar(painter, column, share, latest=not weeks_back)
            if weeks_back % math.ceil((_LABEL_WIDTH + 10) / slot) == 0:
                self._paint_date(painter, column, monday, width - 8)

    def _paint_axis(self, painter: QPainter, plot: QRectF) -> None:
        theme = self._theme
        for level in range(STARS + 1):
            y = plot.bottom() - plot.height() * level / STARS
            painter.setPen(QPen(theme.line, 1, Qt.PenStyle.DotLine) if level else QPen(theme.muted, 1.5))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            if level:
                write(painter, QRectF(10, y - 9, 14, 18), str(level), 13, theme.ink, Align.AlignRight, True)
                paint_star(painter, QPointF(35, y), 7.5, theme, earned=True)

    def _paint_bar(self, painter: QPainter, column: QRectF, share: float | None, latest: bool) -> None:
        theme, width = self._theme, min(44, column.width() * 0.7)
        height = column.height() * (0.16 if share is None else max(share, 0.02))
        bar = QRectF(column.center().x() - width / 2, column.bottom() - height, width, height)
        if share is None:
            write(painter, bar, "?", 16, theme.muted, Align.AlignHCenter, bold=True)
            return
        fill = vivid(theme, 0) if latest else vivid(theme, 1)
        painter.save()
        painter.setClipRect(column.adjusted(0, -4, 0, -0.75))  # rounds the top alone
        painter.setPen(outline(theme, fill, 1))
        painter.setBrush(fill)
        painter.drawRoundedRect(bar.adjusted(0, 0, 0, 10), min(6, width / 3), min(6, width / 3))
        painter.restore()

    def _paint_date(self, painter: QPainter, column: QRectF, monday: date, limit: float) -> None:
        middle, now = column.center().x(), monday == this_monday()
        painter.setPen(QPen(self._theme.muted, 1))
        painter.drawLine(QLineF(middle, column.bottom(), middle, column.bottom() + 4))
        box = QRectF(
            min(middle - _LABEL_WIDTH / 2, limit - _LABEL_WIDTH), column.bottom() + 6, _LABEL_WIDTH, 16
        )
        colour = self._theme.ink if now else self._theme.muted
        write(painter, box, _name(monday), 11, colour, Align.AlignHCenter, bold=now)


def _name(monday: date) -> str:
    if monday == this_monday():
        return tr("This week")
    return QLocale().toString(QDate(monday.year, monday.month, monday.day), tr("d MMM"))
