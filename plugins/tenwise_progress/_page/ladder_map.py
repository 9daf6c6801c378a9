"""The skills as stops along a winding path, which shows where a player stands and what comes next."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from tenwise_progress._frontier import next_skill, passed
from tenwise_progress._judge import Standing
from tenwise_progress._page import words
from tenwise_progress._page.drawing import paint_badge, paint_fact, paint_score
from tenwise_progress._page.parts import text_size
from tenwise_qt.api import tr
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import paint_avatar, write

# In heights of ordinary text.
_LEAST_WIDTH = 14.5
_HEIGHT = 10.4
_GAP = 1.4
_MOST_COLUMNS = 4


class LadderMap(QWidget):
    def __init__(
        self, standings: Mapping[str, Standing], face: int, theme: Theme, choose: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._theme = theme
        behind, ahead = passed(standings), next_skill(standings)
        self.stops: dict[str, Stop] = {}
        for id_, standing in standings.items():
            place = "next" if id_ == ahead else "passed" if id_ in behind else ""
            self.stops[id_] = stop = Stop(standing, place, face, theme)
            stop.setParent(self)
            stop.clicked.connect(partial(lambda id_: choose(id_), id_))

    def arrange(self, width: int, unit: int) -> None:
        """Every other row runs backwards, so that the path never jumps."""
        columns = max(1, min(_MOST_COLUMNS, int(width / (_LEAST_WIDTH * unit))))
        gap, height = round(_GAP * unit), round(_HEIGHT * unit)
        pitch = (width + gap) // columns
        for number, stop in enumerate(self.stops.values()):
            row, column = divmod(number, columns)
            if (row % 2 == 1) != self.isRightToLeft():
                column = columns - 1 - column
            stop.setGeometry(QRect(column * pitch, row * (height + gap // 2), pitch - gap, height))
        self.setFixedHeight(math.ceil(len(self.stops) / columns) * (height + gap // 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for stop, following in pairwise(self.stops.values()):
                walked = stop.place == "passed" and bool(following.place)
                painter.setPen(
                    QPen(self._theme.accent if walked else self._theme.line, text_size(self) * 0.7)
                )
                painter.drawLine(stop.geometry().center(), following.geometry().center())


class Stop(QAbstractButton):
    """One skill. The player's face stands at the one that comes next."""

    def __init__(self, standing: Standing, place: str, face: int, theme: Theme) -> None:
        super().__init__()
        self.standing, self.place, self._face, self._theme = standing, place, face, theme
        self._needs_help = standing.guessing or bool(standing.weak)
        where = {"next": tr("You are here"), "passed": tr("Passed", context="a skill")}.get(place, "")
        said = [
            words.star_count(standing.stars, standing.quick),
            where,
            words.advice(standing) * self._needs_help,
        ]
        self.setAccessibleName(standing.skill.name)
        self.setAccessibleDescription(", ".join(filter(None, said)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, unit, skill = self._theme, text_size(self), self.standing.skill
        card = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        lit = self.place == "next" or self.underMouse()
        inner = card.adjusted(0.7 * unit, 0.8 * unit, -0.7 * unit, -0.5 * unit)
        score = QRectF(inner.left(), inner.bottom() - 1.7 * unit, inner.width(), 1.7 * unit)
        title = score.translated(0, -1.8 * unit)
        picture = QRectF(inner.topLeft(), title.topRight()).adjusted(1.9 * unit, 0, -1.9 * unit, -0.2 * unit)
        facts = list(skill.facts)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.ink if self.hasFocus() else theme.accent if lit else theme.line
            painter.setPen(QPen(edge, 3 if lit or self.hasFocus() else 1))
            painter.setBrush(theme.surface)
            painter.drawRoundedRect(card, 14, 14)
            paint_fact(painter, picture, skill, facts[len(facts) * 6 // 10], theme)
            write(painter, title, skill.name, unit * 1.05, theme.ink)
            paint_score(painter, score, self.standing.stars, self.standing.quick, theme)
            corner = QPointF(1.4 * unit, 1.4 * unit)
            if self.place == "next":
                paint_avatar(painter, QRectF(0.3 * unit, 0.4 * unit, 2.6 * unit, 2.6 * unit), "", self._face)
            if kind := "weak" if self._needs_help else self.place:
                paint_badge(painter, card.topRight() + QPointF(-corner.x(), corner.y()), unit, kind, theme)
