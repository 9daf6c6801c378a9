"""Scores with their stars."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import grouped, paint_stars, write


class Line(NamedTuple):
    name: str
    score: int
    stars: int | None
    helped: bool = False


class ScoreTable(QLabel):
    """A label, so that a screen reader speaks it. It is painted, so that any name fits any width."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._theme = theme
        self._lines: Sequence[Line] = ()

    def show_lines(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self.setText("; ".join(map(_spoken, lines)))
        self.setVisible(bool(lines))

    def sizeHint(self) -> QSize:
        return QSize(0, self._line_height() * len(self._lines))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, width = self._line_height(), self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isRightToLeft():
                painter.translate(width, 0)
                painter.scale(-1, 1)
            for index, line in enumerate(self._lines):
                top, room = index * height, int(width * 0.44)
                name = self.fontMetrics().elidedText(line.name, Qt.TextElideMode.ElideRight, room)
                self._write(painter, QRectF(0, top, room, height), name, 0)
                self._write(painter, QRectF(width * 0.46, top, width * 0.25, height), grouped(line.score), 1)
                self._paint_stars(painter, QRectF(width * 0.74, top, width * 0.26, height), line)

    def _paint_stars(self, painter: QPainter, box: QRectF, line: Line) -> None:
        if line.helped:
            self._write(painter, box, tr("with help"), 0.5)
        elif line.stars is not None:
            paint_stars(painter, box.adjusted(0, 3, 0, -3), line.stars, 3, self._theme.muted)

    def _write(self, painter: QPainter, box: QRectF, text: str, align: float) -> None:
        write(painter, box, text, self.fontInfo().pixelSize(), self._theme.ink, False, align)

    def _line_height(self) -> int:
        return self.fontMetrics().height() + 6


def _spoken(line: Line) -> str:
    stars = "" if line.stars is None else tr_n("{n} star", "{n} stars", line.stars)
    return ", ".join(
        filter(None, (line.name, grouped(line.score), tr("with help") if line.helped else stars))
    )
