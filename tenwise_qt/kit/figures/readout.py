"""A figure at a place of the renderer's choosing."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tenwise_qt.api.tiles import Readout, Theme
from tenwise_qt.kit.figures.values import Figure
from tenwise_qt.kit.items import Drawing
from tenwise_qt.kit.text import grouped, write


def figure_text(value: int | str) -> str:
    return grouped(value) if isinstance(value, int) else str(value)


class ReadoutItem(Drawing):
    def __init__(self, label: str, rect: QRectF, theme: Theme) -> None:
        super().__init__(rect)
        self.figure = Figure(label, "", "", strong=False)
        self._theme = theme

    def set_value(self, text: str, strong: bool) -> None:
        if (figure := self.figure._replace(text=text, strong=strong)) != self.figure:
            self.figure = figure
            self.update()

    def draw(self, painter: QPainter) -> None:
        box, theme, figure = self.rect(), self._theme, self.figure
        write(painter, box.adjusted(0, 0, 0, -38), figure.label, 15, theme.muted, align=0)
        colour = theme.accent if figure.strong else theme.ink
        write(painter, box.adjusted(0, 18, 0, 0), figure.text, 30, colour, align=0)


class SceneReadout(Readout):
    def __init__(self, item: ReadoutItem) -> None:
        self._item = item

    def set(self, value: int | str, *, strong: bool = False) -> None:
        self._item.set_value(figure_text(value), strong)
