"""A bar for each week of play, as tall as a skill's stars were at its end."""

import math
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from tenwise_progress import _storage
from tenwise_progress._judge import STARS
from tenwise_progress._page import words
from tenwise_progress._page.parts import Picture, SpokenCard, text_size
from tenwise_progress._standings import monday_of
from tenwise_qt.api import tr
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import column, date_text, label, paint_stars, write

_FEWEST_SLOTS = 6
_LABEL_WIDTH = 66


class WeekChart(SpokenCard):
    def __init__(self, weeks: Sequence[tuple[date, float | None]], theme: Theme) -> None:
        self._theme, self._weeks = theme, weeks
        title, picture = tr("Stars, week by week"), Picture(self._paint)
        content = column(label(title, bold=True), picture)
        content.setStretch(1, 1)
        super().__init__(content, title)
        spoken = [f"{_name(monday)}: {words.star_count(stars)}" for monday, stars in reversed(self._weeks)]
        self.tab_stop.setAccessibleDescription("; ".join(spoken))
        picture.setMinimumHeight(text_size(self) * 11)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        scale = min(text_size(self) / 13, box.width() / 220)
        painter.scale(scale, scale)
        width, height = box.width() / scale, box.height() / scale
        plot = QRectF(36, 12, width - 38, height - 34)
        self._paint_axis(painter, plot)
        if not self._weeks:
            between_lines = QRectF(plot.left(), plot.center().y() - 9, plot.width(), 18)
            hint = tr("Each week that you play gets a bar.")
            write(painter, between_lines, hint, 13, self._theme.muted, bold=False)
        pitch = plot.width() / max(_FEWEST_SLOTS, len(self._weeks))
        for index, (monday, stars) in enumerate(self._weeks):
            slot = QRectF(plot.left() + index * pitch, plot.top(), pitch, plot.height())
            weeks_back = len(self._weeks) - 1 - index
            self._paint_bar(painter, slot, None if stars is None else stars / STARS, latest=not weeks_back)
            if weeks_back % math.ceil((_LABEL_WIDTH + 10) / pitch) == 0:
                self._paint_date(painter, slot, monday, width)

    def _paint_axis(self, painter: QPainter, plot: QRectF) -> None:
        theme = self._theme
        for level in range(STARS + 1):
            y = plot.bottom() - plot.height() * level / STARS
            painter.setPen(QPen(theme.line, 1, Qt.PenStyle.DotLine) if level else QPen(theme.muted, 1.5))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            if level:
                write(painter, QRectF(0, y - 9, 12, 18), str(level), 13, theme.ink)
                paint_stars(painter, QRectF(14, y - 9, 17, 17), 1, 1, theme.muted)

    def _paint_bar(self, painter: QPainter, slot: QRectF, share: float | None, latest: bool) -> None:
        theme, width = self._theme, min(44, slot.width() * 0.7)
        height = slot.height() * (0.16 if share is None else max(share, 0.02))
        bar = QRectF(slot.center().x() - width / 2, slot.bottom() - height, width, height)
        if share is None:
            write(painter, bar, "?", 16, theme.muted)
            return
        fill = theme.highlighter(0 if latest else 1)
        painter.save()
        painter.setClipRect(slot.adjusted(0, -4, 0, -0.75))  # rounds the top alone
        painter.setPen(QPen(fill.lighter(160) if theme.dark else fill.darker(165), 1))
        painter.setBrush(fill)
        painter.drawRoundedRect(bar.adjusted(0, 0, 0, 10), min(6, width / 3), min(6, width / 3))
        painter.restore()

    def _paint_date(self, painter: QPainter, slot: QRectF, monday: date, limit: float) -> None:
        middle, now = slot.center().x(), monday == monday_of(_storage.today())
        painter.setPen(QPen(self._theme.muted, 1))
        painter.drawLine(QLineF(middle, slot.bottom(), middle, slot.bottom() + 4))
        box = QRectF(
            min(middle - _LABEL_WIDTH / 2, limit - _LABEL_WIDTH), slot.bottom() + 6, _LABEL_WIDTH, 16
        )
        colour = self._theme.ink if now else self._theme.muted
        write(painter, box, _name(monday), 11, colour, bold=now)


def _name(monday: date) -> str:
    if monday == monday_of(_storage.today()):
        return tr("This week")
    return date_text(monday, "short day")
