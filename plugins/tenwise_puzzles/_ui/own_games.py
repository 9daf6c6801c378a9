"""Looks through the player's games in the background, for as long as the picker is on show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tenwise_puzzles._missed_moves import puzzles_from
from tenwise_puzzles._past_games import PastGame, forget_game, games_due
from tenwise_puzzles._puzzle import Puzzle
from tenwise_puzzles._shelf import add_own_puzzles
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import column, label


class OwnGamesSearch(QWidget):
    """A line that says how the search stands. `found` is called each time that it has added puzzles."""

    def __init__(self, window: Window, mode: str, found: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._player, self._mode, self._found = window, window.player, mode, found
        self._worker, self._any_found = window.worker(self), False
        self.status = label(muted=True)
        self.setLayout(column(self.status))
        if due := games_due(self._player, mode):
            self.status.setText(tr("Looking through your games…"))
            self._look_through(due)

    def _look_through(self, games: list[PastGame]) -> None:
        """One game at a time, so that leaving the page loses little work."""
        mode, rules = self._mode, self._window.rules(self._mode)
        self._worker.start(
            lambda job: puzzles_from(games[0], mode, rules, job.checkpoint), partial(self._keep, games)
        )

    def _keep(self, games: list[PastGame], puzzles: list[Puzzle]) -> None:
        if add_own_puzzles(self._player, self._mode, puzzles):
            self._any_found = True
            self._found()
        forget_game(self._player, self._mode, games[0])
        if games[1:]:
            self._look_through(games[1:])
        else:
            self.status.setText("" if self._any_found else tr("No new puzzles came from your games."))
