"""Shows a landing as round counters in one solid outline, where the ghost is dashed squares."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tenwise_coach._marker import Control, Marker
from tenwise_coach._phrases import IN_PIECE, Words
from tenwise_coach._selfplay import real_rules
from tenwise_qt.api import Cell, tr
from tenwise_qt.api.tiles import Stage
from tenwise_sumstack.rules import Piece, State, dropped, landings

_STEPS_A_MOVE = 5
_STEPS_A_ROW = 3


class StackMarker(Marker[State, Piece]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._rules = real_rules("sumstack")

    def question(self, state: State) -> object:
        return state.piece and (state.well, state.piece.digits, state.next)

    def route(self, state: State, move: Piece) -> tuple[str, ...]:
        reachable = landings(state.well, state.piece) if state.piece else {}
        return min(
            (path for end, path in reachable.items() if end.blocks == move.blocks), key=len, default=()
        )

    def delay(self, state: State, move: Piece, route: tuple[str, ...], pace: float) -> float:
        """A fall cancels the wait, so steering keeps ahead of gravity, and hurries at the last chance."""
        timer, fallen = self._rules.timer(state), self._rules.apply(state, "fall")
        if not (timer and fallen and state.piece):
            return 0
        if len(route) == 1:
            return max(0, pace / 2 - timer.seconds * max(0, state.piece.cells[0][0] - 1))
        if not self.route(fallen.state, move):
            return 0
        return min(pace / _STEPS_A_MOVE, timer.seconds / _STEPS_A_ROW)

    def sentence(self, move: Piece) -> str:
        # Translators: the board has an outline where the coach would put the piece.
        return tr("Land on the mark.")

    @staticmethod
    def spoken(move: Piece) -> str:
        block = tr("{digit} at row {row}, column {column}")
        blocks = [block.format(digit=d, row=r + 1, column=c + 1) for (r, c), d in sorted(move.blocks.items())]
        # Translators: spoken. A place for the piece, then a list of its blocks.
        return tr("Landing {blocks}").format(blocks="; ".join(blocks))

    @staticmethod
    def posed(state: State, move: Piece) -> State:
        return state._replace(piece=move)

    @staticmethod
    def controls() -> dict[Control, str]:
        return {
            "left": tr("Move left"),
            "right": tr("Move right"),
            "turn": tr("Turn clockwise"),
            "drop": tr("Drop", context="let the piece fall"),
        }

    @staticmethod
    def loaded(data: Any) -> Piece:
        return Piece(tuple((row, column) for row, column in data[0]), tuple(data[1]))

    @staticmethod
    def square_of(cell: Cell, move: Piece) -> Cell:
        return move.cells[cell[1]] if cell[0] == IN_PIECE else cell

    def _paint(self, painter: QPainter, state: State, move: Piece, words: Words, colour: QColor) -> None:
        theme, outline = self._stage.theme, QPainterPath()
        for cell in move.cells:
            square = QPainterPath()
            square.addRect(self._board.rect(cell))
            outline = outline.united(square)
        for stroke, width in ((theme.paper, 9), (colour, 5)):
            painter.strokePath(outline.simplified(), QPen(stroke, width, j=Qt.PenJoinStyle.RoundJoin))
        ghost = dropped(state.well, state.piece).blocks if state.piece else {}
        if ghost != move.blocks:
            taken = {*ghost, *(state.piece.cells if state.piece else ())}
            for cell, digit in move.blocks.items():
                self._paint_counter(painter, self._board.rect(cell), digit, aside=cell in taken)

    def _paint_counter(self, painter: QPainter, square: QRectF, digit: int, aside: bool) -> None:
        """It moves `aside`, into the corner, where the ghost or the piece has a digit of its own."""
        theme, side = self._stage.theme, square.width()
        radius = side * (0.22 if aside else 0.36)
        centre = square.topLeft() + QPointF(side, side) * (0.22 if aside else 0.5)
        disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        painter.setPen(QPen(theme.paper, 1.5))
        painter.setBrush(theme.ink)
        painter.drawEllipse(disc)
        self._stage.write(painter, disc, str(digit), radius * 1.4, colour=theme.paper, bold=True, align=0.5)
