"""Conducts a lesson on the board: shows the sum, cues a waiting player, and moves on."""

from functools import partial
from typing import Any

from PySide6.QtGui import QColor, QPainter

from tenwise_lesson._course import Course, Cue, Verdict
from tenwise_lesson._cue import CueDrawing
from tenwise_lesson._rules import GO_ON
from tenwise_lesson._strokes import round_pen
from tenwise_lesson._sum_strip import SumStrip
from tenwise_qt.api import Cell, Step, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_qt.api.widgets import key_text
from tenwise_slide.look import paint_apart

_SECONDS_TO_SEE = {Verdict.RIGHT: 1.8, Verdict.WRONG: 0.8}
_SECONDS_TO_MEET = 0.2
_SECONDS_TO_THINK = 2.5
_SECONDS_ONCE_UNSURE = 0.7
"""For the very first cue, after a miss, and for the rest of a position that has needed one."""


class LessonOverlay(Renderer[Any]):
    def __init__(self, stage: Stage, course: Course[Any]) -> None:
        self._stage, self._course = stage, course
        self._board = stage.layer()
        self._strip = SumStrip(stage, self._board.rect())
        self._aim: dict[Cell, int] = {}
        self._apart: list[Cell] = []
        self._marks = stage.draw(self._board.rect(), self._paint_marks)
        self._cue = CueDrawing(stage, self._board)
        self._number: int | None = None
        self._unsure = True

    def show(self, state: Any) -> None:
        course, stage = self._course, self._stage
        number, verdict = course.number(state), course.verdict(state)
        if number != self._number:
            self._number, self._unsure = number, number == 0
            stage.announce(self._idea(state))
        self._strip.show(course.sums[number], made=verdict is Verdict.RIGHT and not course.kept_apart(state))
        self._cue.show(None)
        self._apart = []
        self._show_aim(state)
        if apart := course.kept_apart(state):
            stage.later(_SECONDS_TO_MEET, partial(self._show_apart, apart))
        if verdict is Verdict.OPEN:
            wait = _SECONDS_ONCE_UNSURE if self._unsure else _SECONDS_TO_THINK
            stage.later(wait, partial(self._give_cue, state))
        else:
            stage.later(_SECONDS_TO_SEE[verdict], partial(stage.play, GO_ON))

    def animate(self, before: Any, step: Step[Any]) -> None:
        self.show(step.state)
        if (verdict := self._course.verdict(step.state)) is Verdict.WRONG:
            self._unsure = True
            self._stage.announce(tr("Not that way. Try again."))
        elif verdict is Verdict.RIGHT:
            self._stage.announce(tr("That’s it."))

    def describe(self, state: Any) -> str:
        if self._course.verdict(state) is not Verdict.OPEN:
            return self._idea(state)
        return f"{self._idea(state)} {self._in_words(self._course.cue(state))}"

    def _idea(self, state: Any) -> str:
        number = self._course.number(state)
        return tr("Lesson, step {step} of {steps}. {idea}").format(
            step=number + 1, steps=len(self._course.sums), idea=self._course.spoken(number)
        )

    def _in_words(self, cue: Cue) -> str:
        # Translators: stands for {key} in “press {key}” when no key is set.
        return cue.spoken.format(key=key_text(self._cue.key_for(cue)) or tr("its button"))

    def _give_cue(self, state: Any) -> None:
        self._unsure = True
        self._cue.show(cue := self._course.cue(state))
        self._show_aim(state)
        # The first words may have come before the window did, so the first cue says them again.
        first = state == self._course.opening(0)
        self._stage.announce(self.describe(state) if first else self._in_words(cue))

    def _show_aim(self, state: Any) -> None:
        self._aim = self._course.aim(state) if self._unsure else {}
        self._marks.update()

    def _show_apart(self, cells: list[Cell]) -> None:
        self._apart = cells
        self._marks.update()
        self._stage.sound("blocked")

    def _paint_marks(self, painter: QPainter) -> None:
        theme = self._stage.theme
        if self._apart:
            first, second = map(self._board.rect, self._apart)
            paint_apart(painter, first, second, theme)
        # Solid, so that it is not taken for the piece's dashed ghost.
        glow = QColor(theme.accent)
        glow.setAlphaF(0.25)
        painter.setPen(round_pen(theme.accent, 3))
        painter.setBrush(glow)
        for cell in self._aim:
            painter.drawRoundedRect(self._board.rect(cell).adjusted(2, 2, -2, -2), 8, 8)
