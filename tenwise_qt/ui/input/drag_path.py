"""Follows a finger, or the mouse, across the board's squares."""

import math

from PySide6.QtCore import QPointF

from tenwise_qt.api import Cell

_SAMPLES_A_SQUARE = 8
_CORNER_CUT = 0.7
"""How far from a square's centre, across plus down, a drag enters it. Corners, at 1, let a diagonal pass."""


class DragPath:
    """Points are measured in squares from the board's top left corner."""

    def __init__(self, rows: int, columns: int, start: QPointF) -> None:
        self._rows, self._columns, self._point = rows, columns, start
        self.cells: list[Cell] = [(min(int(start.y()), rows - 1), min(int(start.x()), columns - 1))]

    def extend_to(self, end: QPointF) -> list[tuple[Cell, ...]]:
        """The path as it stood after each new square. A quick drag skips none."""
        start, self._point, paths = self._point, end, []
        samples = math.ceil((end - start).manhattanLength() * _SAMPLES_A_SQUARE)
        for sample in range(1, samples + 1):
            cell = self._entered(start + (end - start) * (sample / samples))
            if cell and cell != self.cells[-1]:
                self.cells.append(cell)
                paths.append(tuple(self.cells))
        return paths

    def _entered(self, point: QPointF) -> Cell | None:
        row, column = math.floor(point.y()), math.floor(point.x())
        near = (point - QPointF(column + 0.5, row + 0.5)).manhattanLength() <= _CORNER_CUT
        return (row, column) if near and 0 <= row < self._rows and 0 <= column < self._columns else None
