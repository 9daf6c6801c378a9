"""Shows a slide as two arrows that run between the tiles, and so cover no digit."""

from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from tenwise_coach._marker import Control, Marker
from tenwise_coach._phrases import Words
from tenwise_coach._slide.reasons import slide_name
from tenwise_qt.api import tr
from tenwise_slide.rules import SIZE, State

_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}
# In hundredths of a square, from the middle of the board, pointing right.
_HALF_ARROW = ((-215, 7), (178, 7), (172, 26), (232, 0))


class SlideMarker(Marker[State, str]):
    def question(self, state: State) -> object:
        return state.board, state.next, state.moves

    def route(self, state: State, move: str) -> tuple[str, ...]:
        return (move,)

    def delay(self, state: State, move: str, route: tuple[str, ...], pace: float) -> float:
        return pace

    def sentence(self, move: str) -> str:
        return {
            "left": tr("Slide left."),
            "right": tr("Slide right."),
            "up": tr("Slide up."),
            "down": tr("Slide down."),
        }[move]

    @staticmethod
    def spoken(move: str) -> str:
        return slide_name(move)

    @staticmethod
    def controls() -> dict[Control, str]:
        directions: tuple[Control, ...] = ("left", "up", "down", "right")
        return {direction: slide_name(direction) for direction in directions}

    @staticmethod
    def loaded(data: Any) -> str:
        return str(data)

    def _paint(self, painter: QPainter, state: State, move: str, words: Words, colour: QColor) -> None:
        square = self._board.rect((0, 0)).width()
        outline = [*_HALF_ARROW, *((x, -y) for x, y in reversed(_HALF_ARROW[:-1]))]
        across = move in ("left", "right")
        for gap in _gaps(words, across):
            offset = (gap - SIZE / 2) * square
            painter.save()
            painter.translate(
                self._board.rect().center() + QPointF(*((0, offset) if across else (offset, 0)))
            )
            painter.rotate(_ANGLES[move])
            painter.scale(square / 100, square / 100)
            arrow = QPolygonF([QPointF(x, y) for x, y in outline])
            # A wide edge in the paper's colour keeps a pale arrow apart from pale tiles.
            painter.setPen(QPen(self._stage.theme.paper, 10, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolygon(arrow)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon(arrow)
            painter.restore()


def _gaps(words: Words, across: bool) -> list[int]:
    """The two inner gaps between rows, or columns, that are nearest to the numbers that are named first."""
    lines = [cell[0 if across else 1] for cell in words.named[0]] if words.named else [SIZE // 2]
    return sorted(range(1, SIZE), key=lambda gap: min(abs(gap - line - 0.5) for line in lines))[:2]
