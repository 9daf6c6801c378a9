"""Shows a pupil how much of their work is left."""

from typing import Any

from tenwise_class._way import minutes_left
from tenwise_class._work import seconds_left, work_of
from tenwise_qt.api import Game, Step, tr, tr_n
from tenwise_qt.api.tiles import Renderer, Stage


class TimeLeft(Renderer[Any]):
    """It takes the place of the game's own goal, which stays in view in a window of any size."""

    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game = stage, game

    def show(self, state: Any) -> None:
        player, minutes = self._game.player, minutes_left(self._game)
        title = tr_n("{n} minute left", "{n} minutes left", minutes) if minutes else tr("All done!")
        self._stage.show_goal(title, max(0.0, 1 - seconds_left(player) / 60 / work_of(player).minutes))

    def animate(self, before: Any, step: Step[Any]) -> None:
        self.show(step.state)

    def describe(self, state: Any) -> str:
        return tr_n("{n} minute left", "{n} minutes left", minutes_left(self._game))
