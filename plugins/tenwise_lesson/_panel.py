"""A dot for each position, ticked once it is done. After the last, the classic game takes over."""

from typing import Any

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from tenwise_lesson._course import Course, Verdict
from tenwise_lesson._strokes import paint_sign, round_pen
from tenwise_lesson._welcome import finish
from tenwise_lesson.bookmark import keep_step
from tenwise_qt.api import Game, Window, tr

_HEIGHT = 52


class ProgressPanel(QLabel):
    """A label, so that a screen reader speaks it."""

    def __init__(self, window: Window, game: Game, course: Course[Any]) -> None:
        super().__init__()
        self._window, self._game, self._course = window, game, course
        self._count()
        game.watch(self, self._follow)

    def sizeHint(self) -> QSize:
        return QSize(0, _HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, steps = self._window.theme, len(self._course.sums)
        pitch = self.width() / steps
        radius = min(pitch, _HEIGHT) * 0.38
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for step in range(steps):
                centre, done = QPointF((step + 0.5) * pitch, _HEIGHT / 2), step < self._done
                painter.setPen(
                    round_pen(theme.accent, 3) if step <= self._done else round_pen(theme.muted, 1)
                )
                painter.setBrush(theme.accent if done else theme.surface)
                painter.drawEllipse(centre, radius, radius)
                if done:
                    paint_sign(painter, "tick", centre, radius * 1.2, theme.on_accent)

    def _count(self) -> None:
        course, state = self._course, self._game.state
        self._done = course.number(state) + (course.verdict(state) is Verdict.RIGHT)
        self.setText(tr("Steps done: {done} of {steps}").format(done=self._done, steps=len(course.sums)))

    def _follow(self) -> None:
        self._count()
        keep_step(self._game.player, self._game.setup.mode, self._done % len(self._course.sums))
        on_board = self._window.game
        # A lesson that is put away for another is "given-up" or, if it was finished, no longer on the board.
        if self._game.outcome == "won" and on_board and on_board.way == self._game.way:
            finish(self._window, self._game.setup.mode)
            self._window.tell(tr("Well done! Now the real game."))
