"""Draws Quick ten without a word: the sum, its ten-frame, and nine digits to choose from."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tenwise_qt.api import Cell, Step, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_quick_ten._drawing import (
    Mark,
    paint_dots,
    paint_mark,
    paint_pointer,
    paint_sign,
    paint_ten_frame,
    paint_wrong_digit,
)
from tenwise_quick_ten.rules import ANSWER_SECONDS, Answered, State

_PAD = {(row, column): 3 * row + column + 1 for row in range(3) for column in range(3)}
_FRAME = QRectF(20, 116, 350, 140)
_MARK = QPointF(195, 321)
_DOTS = QRectF(20, 386, 350, 70)
_SHOWN, _PLUS, _GAP, _EQUALS, _TEN = ((0, column) for column in range(5))

_FILL_SECONDS = 0.25
_SLOW_COUNTER_SECONDS = 0.16


class QuickRenderer(Renderer[State]):
    size = (756, 470)
    """Wide, since height is what the smallest window lacks, and a digit must fit a finger there."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._state = State((), ())
        self._counters = (0, 0)
        self._mark: Mark = None
        self._pad = stage.grid(3, 3, 404, 120, 112)
        self._sum = stage.grid(1, 5, 153, 8, 90, name=tr("Sum", context="a written addition"))
        self._frame = stage.draw(_FRAME.adjusted(-4, -4, 4, 4), self._paint_frame)
        self._drawings = [
            self._frame,
            stage.draw(self._sum.rect(), self._paint_signs),
            stage.draw(self._pad.rect(), self._paint_pointer),
            stage.draw(QRectF(-48, -48, 96, 96).translated(_MARK), self._paint_mark),
            stage.draw(_DOTS, lambda painter: paint_dots(painter, _DOTS, stage.theme, self._state)),
        ]

    def show(self, state: State) -> None:
        self._ask(state)
        self._stage.announce(self.describe(state))

    def animate(self, before: State, step: Step[State]) -> None:
        answer = next((event for event in step.events if isinstance(event, Answered)), None)
        if answer is None:
            self.show(step.state)
        elif answer.right:
            self._complete(answer, step.state)
        else:
            self._reveal(answer, step.state)

    def click(self, state: State, cell: Cell) -> str:
        return str(_PAD[cell])

    def describe(self, state: State) -> str:
        if not state.waiting:
            return tr("{score} of {total} right.").format(score=state.score, total=len(state.questions))
        if state.revealed:
            return tr("{shown} and {answer} make 10. Press {answer}.").format(
                shown=state.shown, answer=10 - state.shown
            )
        return tr("{shown} and what make 10?").format(shown=state.shown)

    def refused(self, state: State, action: str) -> None:
        self._stage.announce(self.describe(state))

    def _ask(self, state: State, *, grow: bool = False) -> None:
        answer, told = 10 - state.shown, state.revealed or not state.waiting
        pad = {_cell_of(answer): Tile(answer, light="bright")} if state.revealed else _PAD
        tiles: dict[Cell, int | Tile] = {_SHOWN: state.shown, _TEN: 10}
        if not state.revealed:
            tiles[_GAP] = Tile("?", look="ghost") if state.waiting else answer
        self._redraw(state, "wrong" if state.revealed else None)
        self._fill(state.shown, answer if told else 0)
        (self._pad.change if grow else self._pad.show)(pad)
        (self._sum.change if grow else self._sum.show)(tiles)

    def _complete(self, answer: Answered, state: State) -> None:
        """A digit that was copied completes the sum too, but only a known one is praised."""
        known = answer.attempt != "copied"
        self._redraw(state, "right" if known else None)
        ten = Tile(10, light="soft" if known else "off")
        self._sum.change({_SHOWN: answer.shown, _GAP: answer.given, _TEN: ten})
        if known:
            self._fill_in_turn(answer.shown, _FILL_SECONDS / answer.given)
            self._stage.sound("carry", len(state.answers) // 4)
        else:
            self._stage.sound("join")
        self._stage.later(ANSWER_SECONDS, partial(self._ask, state, grow=True))
        self._stage.announce(tr("Yes. {next}").format(next=self.describe(state)))

    def _reveal(self, answer: Answered, state: State) -> None:
        self._ask(state, grow=True)
        self._fill_in_turn(answer.shown, _SLOW_COUNTER_SECONDS)
        self._stage.sound("land")
        # Translators: {digit} is the wrong answer that was given, and {next} tells the right one.
        self._stage.announce(tr("Not {digit}. {next}").format(digit=answer.given, next=self.describe(state)))

    def _redraw(self, state: State, mark: Mark) -> None:
        self._state, self._mark = state, mark
        for drawing in self._drawings:
            drawing.update()

    def _fill_in_turn(self, shown: int, seconds_each: float) -> None:
        self._fill(shown, 0)
        for added in range(1, 11 - shown):
            self._stage.later(added * seconds_each, partial(self._fill, shown, added))

    def _fill(self, shown: int, added: int) -> None:
        self._counters = (shown, added)
        self._frame.update()

    def _paint_frame(self, painter: QPainter) -> None:
        paint_ten_frame(painter, _FRAME, self._stage.theme, *self._counters, self._mark)

    def _paint_mark(self, painter: QPainter) -> None:
        paint_mark(painter, _MARK, self._stage.theme, self._mark)

    def _paint_signs(self, painter: QPainter) -> None:
        theme, state = self._stage.theme, self._state
        paint_sign(painter, self._sum.rect(_PLUS).center(), theme, "+")
        paint_sign(painter, self._sum.rect(_EQUALS).center(), theme, "≠" if state.revealed else "=")
        if state.wrong_digit:
            paint_wrong_digit(painter, self._sum.rect(_GAP), theme, state.wrong_digit)

    def _paint_pointer(self, painter: QPainter) -> None:
        if self._state.revealed:
            row, column = cell = _cell_of(10 - self._state.shown)
            beside = (row, column - 1 if column else 1)
            paint_pointer(painter, self._pad.rect(beside), self._stage.theme, self._pad.rect(cell))


def _cell_of(digit: int) -> Cell:
    return divmod(digit - 1, 3)
