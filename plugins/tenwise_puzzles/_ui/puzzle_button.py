"""A puzzle in the picker: its number over its stars."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from tenwise_puzzles._puzzle import MOST_STARS
from tenwise_puzzles._shelf import Entry
from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import Button, paint_stars, write


class PuzzleButton(Button):
    def __init__(
        self,
        entry: Entry,
        stars: int,
        marked: bool,
        half_done: bool,
        theme: Theme,
        choose: Callable[[], object],
    ) -> None:
        super().__init__(str(entry.number), choose)
        self.entry, self._stars, self._marked, self._theme = entry, stars, marked, theme
        self._half_done = half_done
        earned = tr_n("{n} star", "{n} stars", stars) if stars else tr("not solved")
        name = tr("{chapter}, puzzle {number}, par {par}: {stars}")
        self.setAccessibleName(
            name.format(chapter=entry.chapter.title, number=entry.number, par=entry.puzzle.par, stars=earned)
        )
        self.setToolTip(tr("Half done") if half_done else "")
        self.setAccessibleDescription("\n".join(filter(None, (entry.puzzle.name, self.toolTip()))))

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(max(56, round(line * 2.6)), max(56, round(line * 2.6)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._theme, QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        strong = self._marked or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.accent, 2) if strong else QPen(theme.line, 1.2))
            painter.setBrush(theme.line if self.isDown() else theme.paper)
            painter.drawRoundedRect(box, 9, 9)
            if self.hasFocus():
                painter.setPen(QPen(theme.ink, 2, Qt.PenStyle.DotLine))
                painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 6, 6)
            number = box.adjusted(0, box.height() * 0.08, 0, -box.height() * 0.38)
            write(painter, number, str(self.entry.number), box.height() * 0.36, theme.ink, True, 0.5)
            stars = box.adjusted(5, box.height() * 0.58, -5, -box.height() * 0.14)
            paint_stars(painter, stars, self._stars, MOST_STARS, theme.muted)
            if self._half_done:
                radius = box.height() * 0.09
                disc = QRectF(box.right() - 2 * radius - 4, box.top() + 4, 2 * radius, 2 * radius)
                painter.setPen(QPen(theme.accent, 1.2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(disc)
                painter.setBrush(theme.accent)
                painter.drawPie(disc, 90 * 16, 180 * 16)
