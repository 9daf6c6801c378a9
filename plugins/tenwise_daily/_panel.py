"""Beside a daily's board: the scores to reach, the calendar and who has played."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tenwise_daily._deals import day_of, moves_left, seed_for, what_is_left
from tenwise_daily._overview import Overview, show_overview
from tenwise_daily._result import copy_result
from tenwise_daily._score_table import Line, ScoreTable
from tenwise_daily._stars import (
    coach_score,
    keep_coach_score,
    known_coach_score,
    scores_for_stars,
)
from tenwise_daily._tries import is_first_try, was_rehearsed
from tenwise_daily._words import day_text, why_no_stars
from tenwise_qt.api import Game, Window, tr
from tenwise_qt.api.widgets import Button, Card, column, label, row

_WARN_AT_MOVES_LEFT = 10
_MILLISECONDS_AFTER_LAUNCH = 2000


class DailyPanel(QWidget):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__()
        self._window, self._game = window, game
        self._mode, self._day = game.setup.mode, day_of(game)
        self._coach_asked = False
        self._shown_for: object = None
        self.standing = label(muted=True)
        self.targets = ScoreTable(window.theme)
        self.overview = Overview(window, self._mode, self._day)
        self.to_calendar = Button(tr("Calendar"), partial(show_overview, window, self._mode, self._day))
        self.copy = Button(tr("Copy result"), partial(copy_result, window, self._mode, self._day))
        heading = row(label(day_text(self._day), 1.15, bold=True), self.to_calendar, spacing=4)
        heading.setStretch(0, 1)
        self._under_way = Card(column(heading, self.targets, self.standing, spacing=2))
        self.setLayout(column(self._under_way, self.copy, self.overview, spacing=8))
        self._refresh()
        game.watch(self, self._follow_game)
        if game.moves:  # resumed, perhaps at a launch, which NumPy must not slow
            QTimer.singleShot(_MILLISECONDS_AFTER_LAUNCH, self, self._ask_coach)

    def _follow_game(self) -> None:
        self._ask_coach()
        self._refresh()
        if moves_left(self._game) == _WARN_AT_MOVES_LEFT and not self._game.outcome:
            self._window.tell(what_is_left(self._game))

    def _ask_coach(self) -> None:
        window, mode = self._window, self._mode
        if self._coach_asked or known_coach_score(window, mode, self._day) is not None:
            return
        self._coach_asked = True
        play = partial(coach_score, mode, window.rules(mode), seed_for(mode, self._day))
        window.worker(self).start(lambda job: play(job.checkpoint), self._take_coach_score)

    def _take_coach_score(self, score: int) -> None:
        keep_coach_score(self._window, self._mode, self._day, score)
        self._shown_for = None
        self._refresh()

    def _refresh(self) -> None:
        now = self._game.outcome, self._game.helped
        if self._shown_for != now:  # a mere move reads nothing from the store
            self._shown_for = now
            self._show_standing()
            self.overview.refresh()

    def _show_standing(self) -> None:
        game = self._game
        counts = is_first_try(game) and not (game.helped or was_rehearsed(game))
        standing = tr("The first try counts.") if counts else why_no_stars(game)
        self.standing.setText(standing)
        self.standing.setVisible(bool(standing))
        coach = known_coach_score(self._window, self._mode, self._day) if counts else None
        scores = [] if coach is None else scores_for_stars(self._mode, coach)
        self.targets.show_lines(
            [Line("", score, stars) for stars, score in enumerate(scores, 1)], across=True
        )
        self._under_way.setVisible(not game.outcome)
        self.copy.setVisible(not (game.outcome or is_first_try(game)))
