"""A move, drawn on the board and put into words."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tenwise_puzzles._puzzle import Landing, Move
from tenwise_qt.api import tr
from tenwise_qt.api.tiles import Stage, TileGrid

_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}
_ON_TOP = 1000


def mark(stage: Stage, move: Move) -> None:
    board = stage.layer()
    if isinstance(move, str):
        paint = partial(_paint_arrows, stage, board, move)
    else:
        paint = partial(_paint_landing, stage, board, move)
    stage.draw(board.rect(), paint).setZValue(_ON_TOP)


def in_words(move: Move) -> str:
    if isinstance(move, str):
        return {
            "left": tr("Slide left."),
            "right": tr("Slide right."),
            "up": tr("Slide up."),
            "down": tr("Slide down."),
        }[move]
    block = tr("{digit} in column {column}")
    from_the_bottom = sorted(move, key=lambda each: (-each[0], each[1]))
    blocks = "; ".join(block.format(digit=digit, column=column + 1) for _, column, digit in from_the_bottom)
    return tr("Land it as marked, lowest first: {blocks}.").format(blocks=blocks)


def _paint_arrows(stage: Stage, board: TileGrid, direction: str, painter: QPainter) -> None:
    """They run between the squares, where they cover no number."""
    square = board.rect((0, 0)).width()
    painter.translate(board.rect().center())
    painter.rotate(_ANGLES[direction])
    painter.scale(square, square)
    for colour, width in ((stage.theme.paper, 0.15), (stage.theme.accent, 0.08)):
        painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        for y in (-0.5, 0.5):
            tip = QPointF(1.6, y)
            painter.drawLine(QPointF(-1.6, y), tip)
            painter.drawPolyline(QPolygonF([tip - QPointF(0.22, 0.2), tip, tip - QPointF(0.22, -0.2)]))


def _paint_landing(stage: Stage, board: TileGrid, landing: Landing, painter: QPainter) -> None:
    """Smaller than the squares, so that the piece's own outline shows around it."""
    for row, column, digit in landing:
        square = board.rect((row, column))
        inset = square.width() * 0.16
        disc = square.adjusted(inset, inset, -inset, -inset)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(stage.theme.accent)
        painter.drawEllipse(disc)
        stage.write(
            painter,
            disc,
            str(digit),
            disc.height() * 0.66,
            colour=stage.theme.on_accent,
            bold=True,
            align=0.5,
        )
