"""All of a Sum Stack puzzle's pieces beside the well, since Next could show only one."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from tenwise_puzzles._pictures import grid_of
from tenwise_puzzles._puzzle import Puzzle
from tenwise_qt.api import tr
from tenwise_qt.api.tiles import Stage, Tile, TileGrid
from tenwise_sumstack.rules import State

_SQUARE, _GAP, _HEADING = 40, 14, 28
_WIDTH = 3 * _SQUARE


class PieceTray:
    def __init__(self, stage: Stage, puzzle: Puzzle) -> None:
        self._stage, self._pictures = stage, [grid_of(piece) for piece in puzzle.pieces]
        self._grids: list[TileGrid] = []
        self._headings: dict[int, QGraphicsItem] = {}
        """By how many pieces have landed when none is left under the heading."""
        well = stage.layer().rect()
        left, top = well.right() + 2 * _GAP, well.top()
        stage.make_room(QRectF(left, top, _WIDTH + _GAP, well.height()))
        for index, picture in enumerate(self._pictures):
            if heading := {
                0: tr("Pieces", context="in Sum Stack"),
                puzzle.par: tr("Spare", context="extra pieces"),
            }.get(index):
                box = QRectF(left + 2, top + _GAP * bool(index), _WIDTH, _HEADING)
                end = len(puzzle.pieces) if index else puzzle.par
                self._headings[end] = stage.draw(box, partial(self._paint_heading, box, heading))
                top = box.bottom()
            name = (tr("Piece {number}") if index < puzzle.par else tr("Spare piece {number}")).format(
                number=index + 1
            )
            self._grids.append(stage.grid(len(picture), len(picture[0]), left, top, _SQUARE, name=name))
            top += len(picture) * _SQUARE + _GAP

    def show(self, state: State) -> None:
        """The piece in play is blue, as it is in the well, and those that have landed are gone."""
        landed = state.dealt - bool(state.piece)
        for end, heading in self._headings.items():
            heading.setVisible(landed < end)
        for index, (grid, picture) in enumerate(zip(self._grids, self._pictures, strict=True)):
            in_play = index == landed and state.piece
            tiles = [
                [digit and Tile(digit, look="active" if in_play else "plain") for digit in row]
                for row in picture
            ]
            grid.show(tiles if index >= landed else [])

    def _paint_heading(self, box: QRectF, text: str, painter: QPainter) -> None:
        self._stage.write(painter, box, text, 18, colour=self._stage.theme.muted, bold=True, align=0)
