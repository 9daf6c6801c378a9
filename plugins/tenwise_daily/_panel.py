"""Beside a daily's board: the day, and how near the game is to each star."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tenwise_daily._deals import day_of, moves_left, what_is_left
from tenwise_daily._goal_table import GoalTable
from tenwise_daily._help import how_moves_are_marked
from tenwise_daily._marks import Mark, letters
from tenwise_daily._sheets import sheet_of
from tenwise_daily._tries import is_first_try, was_rehearsed
from tenwise_daily._words import day_text
from tenwise_qt.api import Game, Window, tr
from tenwise_qt.api.widgets import Card, column, label

_WARN_AT_MOVES_LEFT = 10
# The coach waits, so that a move, or the window at a launch, is drawn first.
_MILLISECONDS_AFTER_MOVE = 150
_MILLISECONDS_AFTER_LAUNCH = 2000


class DailyPanel(QWidget):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__()
        self._window, self._game = window, game
        self._worker = window.worker(self)
        self.heading = label(f"{day_text(day_of(game))} · {_standing(game)}", bold=True)
        self.goals = GoalTable(window.theme, game.setup.mode)
        self._show_marks([])
        self.goals.setToolTip(how_moves_are_marked().replace(". ", ".\n"))
        self._card = Card(inside := column(self.heading, self.goals, spacing=2))
        inside.setContentsMargins(10, 6, 10, 4)
        self.setLayout(column(self._card))
        self._card.setVisible(not game.outcome)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._ask_coach)
        game.watch(self, self._follow_game)
        if game.moves and not game.outcome:
            self.timer.start(_MILLISECONDS_AFTER_LAUNCH)

    def _follow_game(self) -> None:
        if self._game.outcome:
            self.timer.stop()
            self._card.hide()
            return
        if not 0 <= self.timer.remainingTime() <= _MILLISECONDS_AFTER_MOVE:
            self.timer.start(_MILLISECONDS_AFTER_MOVE)
        if moves_left(self._game) == _WARN_AT_MOVES_LEFT:
            self._window.tell(what_is_left(self._game))

    def _ask_coach(self) -> None:
        sheet, actions = sheet_of(self._window, self._game), self._game.record().actions
        self._worker.start(lambda job: sheet.mark(actions, job.checkpoint), self._show_marks)

    def _show_marks(self, marks: list[Mark]) -> None:
        game = self._game
        self.goals.show_marks(letters(marks), is_first_try(game) and not (game.helped or was_rehearsed(game)))


def _standing(game: Game) -> str:
    """The host itself says what a hint has cost."""
    if not is_first_try(game):
        return tr("Played again: no stars")
    return tr("Known deal: no stars") if was_rehearsed(game) else tr("First try")
