"""Draws Quick ten without a word: the sum, its ten-frame, and nine digits to choose from."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tenwise_qt.api import Cell, Step, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_quick_ten._drawing import paint_dots, paint_sign, paint_ten_frame
from tenwise_quick_ten.rules import ANSWER_SECONDS, Answered, State

_PAD = {(row, column): 3 * row + column + 1 for row in range(3) for column in range(3)}
_DOTS = QRectF(20, 10, 500, 28)
_FRAME = QRectF(90, 170, 360, 144)
_SHOWN, _PLUS, _GAP, _EQUALS, _TEN = ((0, column) for column in range(5))
_GAP_FROM_PAD = (-3, 1)
"""The sum lies on the pad's own lines, so that a digit can fly from one to the other."""

_FLIGHT_SECONDS = 0.16
_FILL_SECONDS = 0.25
_SLOW_COUNTER_SECONDS = 0.16


class QuickRenderer(Renderer[State]):
    size = (540, 668)

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._state = State((), ())
        self._counters = (0, 0)
        self._pad = stage.grid(3, 3, 120, 348, 100)
        self._flying = stage.layer()
        self._sum = stage.grid(1, 5, 20, 48, 100, name=tr("Sum", context="a written addition"))
        stage.draw(self._sum.rect(), self._paint_signs)
        self._frame = stage.draw(_FRAME.adjusted(-4, -4, 4, 4), self._paint_frame)
        self._dots = stage.draw(_DOTS, lambda painter: paint_dots(painter, _DOTS, stage.theme, self._state))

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
        gap = Tile(answer if told else "?", look="ghost" if state.waiting else "plain")
        pad = {_cell_of(answer): Tile(answer, light="bright")} if state.revealed else _PAD
        self._state = state
        self._dots.update()
        self._fill(state.shown, answer if told else 0)
        self._flying.show({})
        (self._pad.change if grow else self._pad.show)(pad)
        (self._sum.change if grow else self._sum.show)({_SHOWN: state.shown, _GAP: gap, _TEN: 10})

    def _complete(self, answer: Answered, state: State) -> None:
        def arrive() -> None:
            self._sum.change({_SHOWN: answer.shown, _GAP: answer.given, _TEN: Tile(10, light="soft")})

        start = _cell_of(answer.given)
        self._flying.show({start: answer.given})
        self._flying.change(
            {_GAP_FROM_PAD: answer.given}, {start: _GAP_FROM_PAD}, seconds=_FLIGHT_SECONDS, then=arrive
        )
        if answer.attempt != "copied":
            self._fill_in_turn(answer.shown, _FILL_SECONDS / answer.given)
        self._stage.later(ANSWER_SECONDS, partial(self._ask, state, grow=True))
        self._stage.sound("carry", len(state.answers) // 4)
        self._stage.announce(tr("Yes. {next}").format(next=self.describe(state)))

    def _reveal(self, answer: Answered, state: State) -> None:
        self._ask(state, grow=True)
        self._fill_in_turn(answer.shown, _SLOW_COUNTER_SECONDS)
        self._stage.sound("land")
        self._stage.announce(self.describe(state))

    def _fill_in_turn(self, shown: int, seconds_each: float) -> None:
        self._fill(shown, 0)
        for added in range(1, 11 - shown):
            self._stage.later(added * seconds_each, partial(self._fill, shown, added))

    def _fill(self, shown: int, added: int) -> None:
        self._counters = (shown, added)
        self._frame.update()

    def _paint_frame(self, painter: QPainter) -> None:
        paint_ten_frame(painter, _FRAME, self._stage.theme, *self._counters)

    def _paint_signs(self, painter: QPainter) -> None:
        for cell in (_PLUS, _EQUALS):
            paint_sign(painter, self._sum.rect(cell).center(), self._stage.theme, plus=cell == _PLUS)


def _cell_of(digit: int) -> Cell:
    return divmod(digit - 1, 3)
