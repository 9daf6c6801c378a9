"""Warns that the stack is nearing the squares where pieces enter."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from tenwise_qt.api import Grid, tr
from tenwise_qt.api.tiles import Stage, TileGrid

_ENTRY_COLUMNS = (1, 2, 3)
_NEAR_ROW = 3
_UNDER_THE_TILES = 5


def nears_entry(well: Grid) -> bool:
    return any(row[column] for row in well[: _NEAR_ROW + 1] for column in _ENTRY_COLUMNS)


def warning_text() -> str:
    return tr("Careful: the stack is near the top")


class EntryWarning:
    """A steady red glow, and a dashed line around the entry for those who cannot see red."""

    def __init__(self, stage: Stage, well: TileGrid) -> None:
        self._stage = stage
        self._well = well
        self._area = well.rect().adjusted(-6, -6, 6, 0)
        self._area.setBottom(well.rect((_NEAR_ROW, 0)).bottom())
        self._drawing = stage.draw(self._area, self._paint)
        self._drawing.setZValue(_UNDER_THE_TILES)
        self._drawing.setOpacity(0)

    def show(self, well: Grid) -> None:
        self._drawing.setOpacity(nears_entry(well))

    def _paint(self, painter: QPainter) -> None:
        red = QColor("#ff4a70" if self._stage.theme.dark else "#e0203c")
        glow = QLinearGradient(self._area.topLeft(), self._area.bottomLeft())
        for place, opacity in ((0, 95), (1, 0)):
            glow.setColorAt(place, QColor(red.red(), red.green(), red.blue(), opacity))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawRoundedRect(self._area, 12, 12)
        entry = self._well.rect((0, _ENTRY_COLUMNS[0])).united(self._well.rect((0, _ENTRY_COLUMNS[-1])))
        painter.setPen(QPen(red, 3, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(entry.adjusted(-2, -2, 2, 2), 9, 9)
