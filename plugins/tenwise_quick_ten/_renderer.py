"""Draws Quick ten without a word: the sum, its picture, and a keypad."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tenwise_qt.api import Cell, Shape, Step, left_to_right, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_qt.api.widgets import paint_picture, write
from tenwise_quick_ten import _drawing as drawing
from tenwise_quick_ten._drawing import Mark
from tenwise_quick_ten._speech import describe, describe_typed
from tenwise_quick_ten.rules import ANSWER_SECONDS, Answered, Asked, State

_KEYS = {divmod(place, 3): key for place, key in enumerate([*"123456789", "erase", "0", "check"])}
_CELLS = {key: cell for cell, key in _KEYS.items()}

_SUM = QRectF(16, 14, 462, 100)
_CARD = QRectF(16, 130, 462, 288)
_MARK = _CARD.topRight() + QPointF(-22, 14)
_WORKED = QRectF(_CARD.left() + 16, _CARD.bottom() - 58, _CARD.width() - 32, 50)
_DOTS = QRectF(16, 432, 760, 36)

_GLIMPSE_SECONDS = 1.5
_FLASH_SECONDS = 0.8
"""For a question about the picture itself: long enough to see it, and too short to count it."""


class QuickRenderer(Renderer[State]):
    size = (792, 474)
    """Wide, since height is what the smallest window lacks, and a digit must fit a finger there."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._skills = stage, stage.skills()
        self._state = State((), ())
        self._asked: Asked | None = None
        self._in_gap, self._glimpsing, self._solved = "", False, False
        self._mark: Mark = None
        self._shapes: Sequence[Shape] = ()
        self._keys = stage.grid(4, 3, 496, 34, 94)
        self._drawings = [
            stage.draw(_SUM, self._paint_sum),
            stage.draw(_CARD.adjusted(-4, -20, 12, 4), self._paint_card),
            stage.draw(self._keys.rect(), self._paint_pointer),
            stage.draw(_DOTS, lambda painter: drawing.paint_dots(painter, _DOTS, stage.theme, self._state)),
        ]

    def show(self, state: State) -> None:
        self._stage.hotspot(_CARD, "peek")
        self._ask(state)
        self._stage.announce(describe(state))

    def animate(self, before: State, step: Step[State]) -> None:
        state, stage = step.state, self._stage
        stage.hotspot(_CARD, "peek")
        answer = next((event for event in step.events if isinstance(event, Answered)), None)
        if answer is None:
            self._draw(state)
            stage.announce(describe_typed(state))
        elif answer.right:
            self._complete(answer, state)
        else:
            self._draw(state)
            stage.sound("land")
            # Translators: {digit} is the wrong answer that was given, and {next} tells the right one.
            stage.announce(tr("Not {digit}. {next}").format(digit=answer.given, next=describe(state)))

    def click(self, state: State, cell: Cell) -> str:
        return _KEYS[cell]

    def describe(self, state: State) -> str:
        return describe(state)

    def refused(self, state: State, action: str) -> None:
        self._stage.announce(describe(state))

    def _ask(self, state: State) -> None:
        asked = state.shown
        about_the_picture = asked.question.text == "?"
        self._glimpsing = asked.help == "glimpse" or about_the_picture
        self._draw(state)
        if self._glimpsing:
            self._stage.later(_FLASH_SECONDS if asked.help == "none" else _GLIMPSE_SECONDS, self._end_glimpse)

    def _end_glimpse(self) -> None:
        self._glimpsing = False
        self._repaint()

    def _complete(self, answer: Answered, state: State) -> None:
        """A number that was copied completes the sum too, but only a known one is praised."""
        known = answer.attempt != "copied"
        self._state, self._in_gap, self._mark = state, str(answer.given), "right" if known else None
        self._use_picture(answer.shown, solved=True)
        self._repaint()
        self._stage.sound("carry" if known else "join", len(state.answers) // 4 if known else 0)
        self._stage.later(ANSWER_SECONDS, partial(self._ask, state))
        self._stage.announce(tr("Yes. {next}").format(next=describe(state)))

    def _draw(self, state: State) -> None:
        self._state, self._mark = state, "wrong" if state.revealed else None
        self._in_gap = state.typed if state.waiting else str(state.shown.question.answer)
        self._use_picture(state.shown, solved=state.revealed or not state.waiting)
        self._keys.change(_keypad(state))
        self._repaint()

    def _use_picture(self, asked: Asked, solved: bool) -> None:
        """A skill that has been removed since the round began has no picture."""
        skill = self._skills.get(asked.skill)
        self._asked, self._solved = asked, solved
        self._shapes = skill.picture(asked.question, solved) if skill and skill.picture else ()

    def _repaint(self) -> None:
        for each in self._drawings:
            each.update()

    def _paint_sum(self, painter: QPainter) -> None:
        if self._asked:
            question = self._asked.question
            drawing.paint_sum(painter, _SUM, self._stage.theme, question, self._in_gap, self._mark)

    def _paint_card(self, painter: QPainter) -> None:
        theme, asked, room = self._stage.theme, self._asked, _CARD.adjusted(18, 26, -18, -26)
        if asked is None or not (self._shapes or self._mark):
            return
        drawing.paint_card(painter, _CARD, theme, self._mark)
        if self._mark == "wrong":
            room.setBottom(_WORKED.top())
            line = _WORKED if self._shapes else _CARD.adjusted(16, 0, -16, 0)
            write(painter, line, left_to_right(asked.question.solution), 36, theme.ink)
        if self._solved or self._glimpsing or asked.help == "picture":
            paint_picture(painter, room, self._shapes, theme)
        else:
            drawing.paint_eye(painter, _CARD.center(), theme)
        if self._mark == "wrong":
            drawing.paint_wrong_number(painter, _MARK, theme, self._state.wrong_digit)
        elif self._mark == "right":
            drawing.paint_tick(painter, _MARK, theme)

    def _paint_pointer(self, painter: QPainter) -> None:
        if self._state.revealed:
            row, column = cell = _CELLS[_digit_to_copy(self._state)]
            beside = (row, column - 1 if column else 1)
            drawing.paint_pointer(painter, self._keys.rect(beside), self._stage.theme, self._keys.rect(cell))


def _keypad(state: State) -> dict[Cell, Tile]:
    """Digits are given as text, since a number's tile would be filled to its level and so give a hint."""
    if state.revealed:
        return {_CELLS[digit := _digit_to_copy(state)]: Tile(digit, light="bright")}
    keys = {cell: Tile(key) for cell, key in _KEYS.items() if key.isdigit()}
    if state.typed:
        keys |= {_CELLS["erase"]: Tile("←"), _CELLS["check"]: Tile("✓")}
    return keys


def _digit_to_copy(state: State) -> str:
    return str(state.shown.question.answer)[len(state.typed)]
