"""The misses and best moves so far, beside what each star asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from tenwise_daily._goals import GOALS, stars_in_reach
from tenwise_daily._marks import BEST, MISS
from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import paint_stars, write

_NAME_SHARE, _COUNT_SHARE = 0.34, 0.12
"""Of the width. The goals share the rest."""


class _Goal(NamedTuple):
    stars: int
    text: str
    in_reach: bool


class _Row(NamedTuple):
    name: str
    so_far: int
    goals: Sequence[_Goal]


class GoalTable(QLabel):
    """A label, so that a screen reader speaks it. It is painted, so that it fits any width."""

    def __init__(self, theme: Theme, mode: str) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._theme, self._mode = theme, mode
        self._rows: list[_Row] = []
        self.show_marks("")

    def show_marks(self, marks: str, earns_stars: bool = True) -> None:
        in_reach = [earns_stars and each for each in stars_in_reach(self._mode, marks)]
        goals = GOALS[self._mode]
        limits = (
            tr("up to {number}").format(number=goals.most_misses),
            goals.best_for_two,
            goals.best_for_three,
        )
        one, *others = map(_Goal, (1, 2, 3), map(str, limits), in_reach)
        self._rows = [
            _Row(tr("Misses"), marks.count(MISS), [one]),
            _Row(tr("Best moves"), marks.count(BEST), others),
        ]
        self.setText("; ".join(map(_spoken, self._rows)))

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * (self.fontMetrics().height() + 5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height() / 2
        name, count = width * _NAME_SHARE, width * _COUNT_SHARE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isRightToLeft():
                painter.translate(width, 0)
                painter.scale(-1, 1)
            for index, row in enumerate(self._rows):
                top, size, ink = index * height, self.fontInfo().pixelSize(), self._theme.ink
                write(painter, QRectF(0, top, name, height), row.name, size, ink, False, 0)
                write(painter, QRectF(name, top, count, height), str(row.so_far), size * 1.2, ink, True, 1)
                left, room = name + count, (width - name - count) / len(row.goals)
                for place, goal in enumerate(row.goals):
                    self._paint_goal(painter, QRectF(left + place * room, top, room, height), goal)

    def _paint_goal(self, painter: QPainter, box: QRectF, goal: _Goal) -> None:
        """One that can no longer be met has hollow stars."""
        theme, box = self._theme, box.adjusted(8, 2, 0, -2)
        stars = QRectF(box)
        stars.setWidth(min(box.height() * goal.stars, box.width() * 0.6))
        paint_stars(painter, stars, goal.stars * goal.in_reach, goal.stars, theme.muted)
        ink, words = theme.ink if goal.in_reach else theme.muted, box.adjusted(stars.width() + 3, 0, 0, 0)
        write(painter, words, goal.text, self.fontInfo().pixelSize(), ink, False, 0)


def _spoken(row: _Row) -> str:
    goals = [
        f"{tr_n('{n} star', '{n} stars', goal.stars)}: {goal.text}" for goal in row.goals if goal.in_reach
    ]
    return ", ".join([f"{row.name}: {row.so_far}", *goals])
