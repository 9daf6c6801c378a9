"""Counts the time that a player spends in any game."""

from tenwise_progress._storage import count_time
from tenwise_progress._tallies import AWAY_SECONDS
from tenwise_qt.api import Player, Turn

_MOST_UNSAVED_SECONDS = 5
"""So that most moves write nothing."""


class PlayTime:
    """It counts up to each press, so that a game left running adds nothing."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._waited = self._unsaved = 0.0

    def __call__(self, turn: Turn) -> None:
        self._waited += turn.seconds
        if not turn.by_timer:
            self._unsaved += 0 if turn.automatic or self._waited > AWAY_SECONDS else self._waited
            self._waited = 0.0
        if turn.step.is_move and self._unsaved >= _MOST_UNSAVED_SECONDS:
            count_time(self._player, self._unsaved)
            self._unsaved = 0.0
