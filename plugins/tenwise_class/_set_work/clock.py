"""Counts play as set work, in whichever way it was started."""

from tenwise_class._model import Pupil
from tenwise_class._set_work import GAME_WAY, ROUNDS
from tenwise_class._set_work.done import add_time, duties
from tenwise_class._set_work.terms import Task
from tenwise_qt.api import Options, Player, Turn

_LONGEST_WAIT_SECONDS = 60


class WorkClock:
    """Counts time up to each press, so that a game left running does nobody's work."""

    def __init__(self, mode: str, player: Player) -> None:
        self._mode, self._player = mode, player
        self._waited = self._unsaved = 0.0

    def __call__(self, turn: Turn) -> None:
        self._waited += turn.seconds
        if not (turn.automatic or turn.by_timer):
            self._unsaved += min(self._waited, _LONGEST_WAIT_SECONDS)
            self._waited = 0.0
        if turn.step.is_move and self._unsaved:
            seconds, self._unsaved = self._unsaved, 0.0
            for assignment, effort in duties(self._player):
                if effort.seconds_left and self._counts_for(assignment.terms.task, turn):
                    add_time(Pupil(self._player), assignment, seconds)
                    return

    def _counts_for(self, task: Task, turn: Turn) -> bool:
        if not task.mode:
            return self._mode == ROUNDS and task.skill in ("", turn.before.shown.skill)
        # A game that was begun as set work counts even if this computer lacks one of its variants.
        suits = turn.way == GAME_WAY or (not turn.known_deal and has_options(turn.options, task.options))
        return task.mode == self._mode and suits


def has_options(options: Options, wanted: Options) -> bool:
    return all(id_ in options and {**options[id_], **own} == options[id_] for id_, own in wanted.items())
