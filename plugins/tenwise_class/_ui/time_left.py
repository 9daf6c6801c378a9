"""Shows a pupil how much of their work is left."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from tenwise_class._way import QUICK_TEN, minutes_left
from tenwise_class._work import has_finished, seconds_left, work_of
from tenwise_qt.api import Game, Step, tr, tr_n
from tenwise_qt.api.tiles import Renderer, Stage

_QUICK_TEN_BOARD = QRectF(0, 0, 756, 470)


class TimeLeft(Renderer[Any]):
    """It takes the place of the game's own goal, which stays in view in a window of any size."""

    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game = stage, game
        self.cover = None
        """Hides a question that the end of the work has left unanswered."""
        if game.setup.mode == QUICK_TEN:
            self.cover = stage.draw(_QUICK_TEN_BOARD, self._paint_cover)
            self.cover.setZValue(150)  # over the tiles, and under the confetti
        self.show(game.state)  # a game that opens paused draws no overlay

    def show(self, state: Any) -> None:
        player, minutes = self._game.player, minutes_left(self._game)
        title = tr_n("{n} minute left", "{n} minutes left", minutes) if minutes else tr("All done!")
        self._stage.show_goal(title, max(0.0, 1 - seconds_left(player) / 60 / work_of(player).minutes))
        if self.cover:
            self.cover.setVisible(bool(self._game.outcome and state.waiting))

    def animate(self, before: Any, step: Step[Any]) -> None:
        self.show(step.state)

    def describe(self, state: Any) -> str:
        return tr_n("{n} minute left", "{n} minutes left", minutes_left(self._game))

    def _paint_cover(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._stage.theme.surface)
        painter.drawRoundedRect(_QUICK_TEN_BOARD, 16, 16)
        if has_finished(self._game.player):
            room = _QUICK_TEN_BOARD.adjusted(40, 0, -40, 0)
            self._stage.write(painter, room, tr("All done!"), 72, bold=True, align=0.5)
