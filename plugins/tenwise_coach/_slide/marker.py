"""Shows a slide as two arrows that run between the tiles, and so cover no digit."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tenwise_coach._marker import Marker
from tenwise_qt.api import tr
from tenwise_slide.rules import State

_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}
# In hundredths of a square, from the middle of the board, pointing right.
_HALF_ARROW = ((-165, 6), (128, 6), (122, 27), (182, 0))
_LANES = (-50, 50)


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
        return {
            "left": tr("Sliding left"),
            "right": tr("Sliding right"),
            "up": tr("Sliding up"),
            "down": tr("Sliding down"),
        }[move]

    def _paint(self, painter: QPainter, state: State, move: str, advised: bool) -> None:
        theme, scale = self._stage.theme, self._board.rect((0, 0)).width() / 100
        fill, edge = (theme.ink, theme.paper) if advised else (theme.paper, theme.ink)
        outline = [*_HALF_ARROW, *((x, -y) for x, y in reversed(_HALF_ARROW[:-1]))]
        painter.translate(self._board.rect().center())
        painter.rotate(_ANGLES[move])
        painter.scale(scale, scale)
        painter.setPen(QPen(edge, 3 if advised else 4.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(fill)
        for lane in _LANES:
            painter.drawPolygon(QPolygonF([QPointF(x, y + lane) for x, y in outline]))
