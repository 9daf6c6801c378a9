"""Draws what stands beside the well: Next, score, level and the best games."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.tiles import Stage, Tile
from tenwise_sumstack.rules import GROUPS_A_LEVEL, State

_LEFT, _WIDTH = 348, 138
_NEXT = QRectF(_LEFT, 14, _WIDTH, 18)
_PROGRESS = QRectF(_LEFT, 310, _WIDTH, 36)
_BEST = QRectF(_LEFT, 384, _WIDTH, 180)
_BEST_GAMES = 5


class SidePanel:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._next = stage.grid(2, 3, _LEFT - 2, 38, 46, name=tr("Next"))
        self._score = stage.readout(tr("Score"), _LEFT, 162, _WIDTH)
        self._level = stage.readout(tr("Level"), _LEFT, 248, _WIDTH)
        self._groups = 0
        self._this_game = (0, 1)
        stage.draw(_NEXT, lambda painter: self._heading(painter, _NEXT, tr("Next")), secret=False)
        self._progress = stage.draw(_PROGRESS, self._paint_progress, secret=False)
        self._best = stage.draw(_BEST, self._paint_best, secret=False)

    def show(self, state: State) -> None:
        left = min(column for _, column in state.next.cells)
        blocks = state.next.blocks.items()
        self._next.show({(row, column - left): Tile(digit, look="active") for (row, column), digit in blocks})
        self.show_progress(state)

    def show_progress(self, state: State) -> None:
        self.show_score(state.score)
        self._level.set(state.level)
        if (state.groups, (state.score, state.level)) != (self._groups, self._this_game):
            self._groups, self._this_game = state.groups, (state.score, state.level)
            self._progress.update()
            self._best.update()

    def show_score(self, score: int) -> None:
        self._score.set(score, strong=score > (self._stage.best() or score))

    def _heading(self, painter: QPainter, area: QRectF, text: str) -> None:
        line = QRectF(area.x(), area.y(), area.width(), 18)
        self._stage.write(painter, line, text.upper(), 13, colour=self._stage.theme.muted, bold=True)

    def _paint_progress(self, painter: QPainter) -> None:
        theme, done, step = self._stage.theme, self._groups % GROUPS_A_LEVEL, _WIDTH / GROUPS_A_LEVEL
        painter.setPen(Qt.PenStyle.NoPen)
        for group in range(GROUPS_A_LEVEL):
            height = 10 if group < done else 4
            painter.setBrush(theme.accent if group < done else theme.line)
            painter.drawRoundedRect(QRectF(_LEFT + group * step, 315 - height / 2, step - 3, height), 2, 2)
        text = tr_n("{n} more group", "{n} more groups", GROUPS_A_LEVEL - done)
        self._stage.write(painter, _PROGRESS.adjusted(0, 16, 0, 0), text, 14, colour=theme.muted)

    def _paint_best(self, painter: QPainter) -> None:
        stage = self._stage
        if not stage.best_games:
            return
        games = [(game.score, game.figures.get("level", 1), False) for game in stage.best_games]
        games += [(*self._this_game, True)] if self._this_game[0] else []
        self._heading(painter, _BEST, tr("Best games"))
        for place, (score, level, current) in enumerate(
            sorted(games, key=lambda game: -game[0])[:_BEST_GAMES]
        ):
            top = _BEST.top() + 24 + place * 28
            colour = stage.theme.accent if current else stage.theme.ink
            stage.write(painter, QRectF(_LEFT, top, 72, 26), f"{score:,}", 18, colour=colour, bold=current)
            reached = tr("level {level}").format(level=level)
            stage.write(
                painter, QRectF(_LEFT + 76, top, 62, 26), reached, 14, colour=stage.theme.muted, align=1
            )
