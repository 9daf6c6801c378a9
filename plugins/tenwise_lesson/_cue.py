"""Shows a waiting player what to do: a hand makes the gesture while the key goes down."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from tenwise_lesson._course import Cue
from tenwise_lesson._strokes import paint_sign, round_pen
from tenwise_qt.api.tiles import Stage, TileGrid
from tenwise_qt.api.widgets import key_text

_FRAME_SECONDS = 1 / 30
_FRAMES_A_ROUND = 45
_ROUNDS = 6
"""It then stands still, so that a window that is left alone costs nothing."""
_KEY = 58
_SIGN_ON_KEY = {
    "Left": "left",
    "Right": "right",
    "Up": "up",
    "Down": "down",
    "Return": "enter",
    "Enter": "enter",
}


class CueDrawing:
    def __init__(self, stage: Stage, board: TileGrid) -> None:
        self._stage, self._board = stage, board
        self._cue: Cue | None = None
        self._progress = 0.0
        self._item = stage.draw(board.rect().adjusted(-18, -18, 18, 18), self._paint)

    def key_for(self, cue: Cue) -> str:
        return next(iter(self._stage.keys(cue.action)), "")

    def show(self, cue: Cue | None) -> None:
        if cue or self._cue:
            self._cue = cue
            self._show_frame(0)
        if cue:
            self._stage.hotspot(self._cap(cue).adjusted(0, 0, 0, 7), cue.action)

    def _show_frame(self, frame: int) -> None:
        moving = self._cue and self._stage.animated and frame < _ROUNDS * _FRAMES_A_ROUND
        part = min(1.0, max(0.0, (frame % _FRAMES_A_ROUND / _FRAMES_A_ROUND - 0.15) / 0.6)) if moving else 0.0
        self._progress = part * part * (3 - 2 * part)
        self._item.update()
        if moving:
            self._stage.later(_FRAME_SECONDS, partial(self._show_frame, frame + 1))

    def _paint(self, painter: QPainter) -> None:
        if not (cue := self._cue):
            return
        path = self._path(cue)
        if cue.start == cue.end:
            self._paint_tap(painter, path.p1())
        else:
            self._paint_arrow(painter, path)
        self._paint_key(painter, cue)
        self._paint_hand(painter, path.pointAt(self._progress))

    def _path(self, cue: Cue) -> QLineF:
        return QLineF(self._board.rect(cue.start).center(), self._board.rect(cue.end).center())

    def _cap(self, cue: Cue) -> QRectF:
        cap = QRectF(0, 0, _KEY, _KEY - 6)
        cap.moveCenter(self._place_for_key(self._path(cue)))
        return cap

    def _place_for_key(self, path: QLineF) -> QPointF:
        """Below a path that goes across, and beside one that does not, on the side with room."""
        if path.dx():
            return path.center() + QPointF(0, 100)
        room_on_right = self._board.rect().right() - path.x1() > 125
        return path.center() + QPointF(100 if room_on_right else -80, 0)

    def _paint_arrow(self, painter: QPainter, path: QLineF) -> None:
        painter.setPen(round_pen(self._stage.theme.accent, 7))
        painter.drawLine(path)
        for turn in (145, -145):
            painter.drawLine(QLineF.fromPolar(24, path.angle() + turn).translated(path.p2()))

    def _paint_tap(self, painter: QPainter, point: QPointF) -> None:
        paint_sign(painter, "turn", point, 56 + 16 * self._progress, self._stage.theme.accent)

    def _paint_key(self, painter: QPainter, cue: Cue) -> None:
        """With no key bound, it shows the picture on the action's button."""
        theme, key, pressed = self._stage.theme, self.key_for(cue), 0 < self._progress < 1
        sign = _SIGN_ON_KEY.get(key) if key else cue.icon
        cap = self._cap(cue)
        painter.setPen(round_pen(theme.ink, 2.5))
        painter.setBrush(theme.muted)
        painter.drawRoundedRect(cap.translated(0, 7), 10, 10)
        cap.translate(0, 5 * pressed)
        painter.setBrush(theme.accent if pressed else theme.surface)
        painter.drawRoundedRect(cap, 10, 10)
        ink = theme.on_accent if pressed else theme.ink
        if sign:
            paint_sign(painter, sign, cap.center(), 28, ink)
        else:
            self._stage.write(
                painter, cap.adjusted(5, 0, -5, 0), key_text(key), 26, colour=ink, bold=True, align=0.5
            )

    def _paint_hand(self, painter: QPainter, fingertip: QPointF) -> None:
        hand = QPainterPath()
        hand.setFillRule(Qt.FillRule.WindingFill)
        hand.addRoundedRect(QRectF(-6, -3, 12, 40), 6, 6)
        hand.addRoundedRect(QRectF(-6, 20, 36, 34), 11, 11)
        hand.addRoundedRect(QRectF(-17, 31, 26, 12), 6, 6)
        painter.setPen(round_pen(self._stage.theme.ink, 2.5))
        painter.setBrush(self._stage.theme.surface)
        painter.drawPath(hand.simplified().translated(fingertip))
