"""Who on this computer has played a day, and the player's calendar and streak."""

from datetime import date
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QWidget

from tenwise_daily._calendar import Calendar
from tenwise_daily._score_table import Line, ScoreTable
from tenwise_daily._sharing import copy_result
from tenwise_daily._stars import stars_earned
from tenwise_daily._tries import first_try, open_day, start_day
from tenwise_daily._words import day_text, streak_text
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, Card, column, label, row

_CARD_WIDTH_IN_LINES = (21, 30)
"""The least and the most."""


class Overview(QWidget):
    def __init__(self, window: Window, mode: str, day: date) -> None:
        super().__init__()
        self._window, self._mode, self._day = window, mode, day
        self.players = ScoreTable(window.theme)
        self.streak = label(bold=True, centred=True)
        self.calendar = Calendar(window, mode, day, partial(open_day, window, mode))
        heading = label(tr("{day}, on this computer").format(day=day_text(day)), muted=True)
        self.copy = Button(tr("Copy result"), partial(copy_result, window, mode, day))
        self.again = Button(tr("Play again"), partial(start_day, window, mode, day))
        self._played = Card(column(heading, self.players, row(self.copy, self.again), spacing=2))
        month = Card(column(self.calendar, self.streak, spacing=2))
        self._cards = column(month, column(self._played, None), spacing=10)
        self.setLayout(column(self._cards, None))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = (lines * self.fontMetrics().height() for lines in _CARD_WIDTH_IN_LINES)
        beside, directions = not self._played.isHidden() and self.width() >= 2 * least, QBoxLayout.Direction
        self._cards.setDirection(directions.LeftToRight if beside else directions.TopToBottom)
        for index in (0, 1):
            self._cards.setStretch(index, int(beside))
        margin = max(10, (self.width() - (1 + beside) * most) // 2)
        self.setContentsMargins(margin, 8, margin, 8)

    def refresh(self) -> None:
        window, mode, day = self._window, self._mode, self._day
        lines = [
            Line(player.name, first.score, stars_earned(window, mode, day, first), not first.unaided)
            for player in window.players()
            if (first := first_try(player, mode, day))
        ]
        self.players.show_lines(
            sorted(lines, key=lambda line: (line.helped, -(line.stars or 0), -line.score))
        )
        self._played.setVisible(bool(lines))
        for button in (self.copy, self.again):
            button.setVisible(bool(first_try(window.player, mode, day)))
        self.streak.setText(streak_text(window.player, mode))
        self.streak.setVisible(bool(self.streak.text()))
        self.calendar.refresh()


def show_overview(window: Window, mode: str, day: date) -> None:
    def build() -> QWidget:
        (overview := Overview(window, mode, day)).refresh()
        page = QScrollArea(widgetResizable=True)
        page.setFrameShape(QFrame.Shape.NoFrame)
        page.setWidget(overview)
        return page

    window.show_page(lambda: tr("Daily", context="the day’s challenge"), build)
