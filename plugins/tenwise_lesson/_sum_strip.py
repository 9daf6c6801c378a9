"""The sum that a position is about, in tiles above the board, where a narrow window shows it too."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tenwise_lesson._course import Sum
from tenwise_lesson._strokes import paint_sign
from tenwise_qt.api import tr
from tenwise_qt.api.tiles import Stage, Tile

_MOST_NUMBERS = 4
_PITCH = 1.5
"""From one number to the next, in squares."""


class SumStrip:
    def __init__(self, stage: Stage, board: QRectF) -> None:
        self._stage = stage
        self._square = square = min(72.0, board.width() / (_PITCH * (_MOST_NUMBERS - 1) + 1))
        self._area = QRectF(board.left(), board.top() - square - 22, board.width(), square)
        # Sums of odd and even length are both centred, so there is a place at every half pitch.
        self._places = [
            stage.grid(
                1,
                1,
                self._centre(place).x() - square / 2,
                self._area.top(),
                square,
                name=tr("Sum", context="a written addition"),
            )
            for place in range(2 * _MOST_NUMBERS - 1)
        ]
        self._parts: dict[int, int | str] = {}
        self._signs = stage.draw(self._area, self._paint_signs)
        stage.make_room(self._area.adjusted(0, -14, 0, 0))

    def show(self, sum_: Sum, made: bool) -> None:
        self._parts = dict(enumerate(sum_, (len(self._places) - len(sum_)) // 2))
        for place, grid in enumerate(self._places):
            part = self._parts.get(place)
            grid.show(
                {(0, 0): Tile(part, light="bright" if made else "off")} if isinstance(part, int) else {}
            )
        self._signs.update()

    def _centre(self, place: int) -> QPointF:
        return self._area.center() + QPointF((place - _MOST_NUMBERS + 1) * self._square * _PITCH / 2, 0)

    def _paint_signs(self, painter: QPainter) -> None:
        for place, part in self._parts.items():
            if isinstance(part, str):
                paint_sign(painter, part, self._centre(place), self._square * 0.4, self._stage.theme.ink)
