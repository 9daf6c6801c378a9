"""A month of dailies. Days that count for a streak are filled, and other played days are outlined."""

from calendar import Calendar as Months
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Literal

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from tenwise_daily._deals import FIRST_DAY, today
from tenwise_daily._stars import stars_earned
from tenwise_daily._tries import FirstTry, first_try
from tenwise_daily._words import day_text
from tenwise_qt.api import Window, tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import Button, column, date_text, label, paint_stars, row, write

Arrow = Literal["left", "right"]

_LEAST_DAY_HEIGHT = 44


class Calendar(QWidget):
    def __init__(self, window: Window, mode: str, chosen: date, choose: Callable[[date], object]) -> None:
        super().__init__()
        self._window, self._mode, self._chosen, self._choose = window, mode, chosen, choose
        self._month = chosen.replace(day=1)
        self.days: dict[date, DayButton] = {}
        self.title = label(bold=True, centred=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        back: Arrow = "right" if self.isRightToLeft() else "left"
        onward: Arrow = "left" if self.isRightToLeft() else "right"
        self.earlier = Button(tr("Month before"), partial(self._turn, -1), icon=back)
        self.later = Button(tr("Month after"), partial(self._turn, 31), icon=onward)
        self._weeks = Months(QLocale().firstDayOfWeek().value - 1)
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        for place, weekday in enumerate(self._weeks.iterweekdays()):
            name = QLocale().standaloneDayName(weekday + 1, QLocale.FormatType.NarrowFormat)
            self._grid.addWidget(label(name, 0.85, muted=True, centred=True), 0, place)
            self._grid.setColumnStretch(place, 1)
        heading = row(self.earlier, self.title, self.later, spacing=2)
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self._grid, spacing=2))

    def refresh(self) -> None:
        window, month, last = self._window, self._month, max(today(), self._chosen)
        self.title.setText(date_text(month, "month"))
        self.earlier.setEnabled(month > FIRST_DAY)
        self.later.setEnabled(month < last.replace(day=1))
        while self.days:
            self._grid.removeWidget(button := self.days.popitem()[1])
            button.hide()
            button.deleteLater()
        for place, day in enumerate(self._weeks.itermonthdates(month.year, month.month)):
            if day.month == month.month:
                first = first_try(window.player, self._mode, day)
                stars = stars_earned(window, self._mode, day, first)
                self.days[day] = button = DayButton(window.theme, day, first, stars, day == self._chosen)
                button.setEnabled(day <= last or bool(first))
                button.clicked.connect(lambda _=False, day=day: self._choose(day))
                self._grid.addWidget(button, 1 + place // 7, place % 7)

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
        self.refresh()


class DayButton(QAbstractButton):
    def __init__(
        self, theme: Theme, day: date, first: FirstTry | None, stars: int | None, chosen: bool
    ) -> None:
        super().__init__()
        self._theme, self._day, self._stars, self._chosen = theme, day, stars, chosen
        self._played, self._in_streak = bool(first), bool(first and first.in_streak)
        spoken = tr("{day}, played").format(day=day_text(day)) if first else day_text(day)
        if stars:
            spoken = tr_n("{day}, {n} star", "{day}, {n} stars", stars).format(day=day_text(day))
        self.setAccessibleName(spoken)
        self.setToolTip(spoken)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # A click leaves the keys with the board.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(0, max(_LEAST_DAY_HEIGHT, self.fontMetrics().height() + 14))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._theme, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        ink = theme.on_accent if self._in_streak else theme.ink if self.isEnabled() else theme.muted
        outline = QPen(theme.ink, 2, Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = QPen(theme.accent, 1) if self._played else QPen(Qt.PenStyle.NoPen)
            painter.setPen(outline if self._chosen or self.hasFocus() else edge)
            painter.setBrush(theme.accent if self._in_streak else theme.surface)
            painter.drawRoundedRect(box, 6, 6)
            number = box.adjusted(2, 0, -2, -9 if self._stars else 0)
            write(
                painter,
                number,
                str(self._day.day),
                self.fontInfo().pixelSize() * 1.2,
                ink,
                self._day == today(),
                0.5,
            )
            if self._stars:
                below = QRectF(box.left() + 2, box.bottom() - 11, box.width() - 4, 9)
                paint_stars(painter, below, self._stars, self._stars, ink)
