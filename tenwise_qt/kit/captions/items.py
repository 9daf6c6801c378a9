"""The three kinds of line over the board. Each is centred on its position."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tenwise_qt.api.tiles import Theme
from tenwise_qt.kit.items import Drawing
from tenwise_qt.kit.text import text_width, write
from tenwise_qt.kit.tiles.styles import GOLD

_OUTLINE = 2


class CaptionItem(Drawing):
    """Text in a pill."""

    def __init__(
        self, text: str, size: float, widest: float, ink: QColor, ground: QColor, edge: QColor
    ) -> None:
        height = size + 17
        width = min(widest, text_width(text, size) + height * 0.7)
        super().__init__(QRectF(-width / 2, -height / 2, width, height))
        self.text = text
        self._size = size
        self._colours = ink, ground, edge

    def draw(self, painter: QPainter) -> None:
        ink, ground, edge = self._colours
        # Two fills, since stroking a curve takes several times as long.
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, inset in ((edge, 0), (ground, _OUTLINE)):
            pill = self.rect().adjusted(inset, inset, -inset, -inset)
            painter.setBrush(colour)
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        write(painter, self.rect().adjusted(10, 0, -10, 0), self.text, self._size, ink)


def plain_caption(text: str, theme: Theme, widest: float) -> CaptionItem:
    """Dark with a light edge in every theme, since the tiles under it are mostly bright."""
    ink, ground = (theme.ink, theme.paper) if theme.dark else (theme.paper, theme.ink)
    return CaptionItem(text, 19, widest, ink, ground, ink)


def cheer_caption(text: str, size: float, widest: float) -> CaptionItem:
    return CaptionItem(text, 25 * size, widest, QColor("#2b1a00"), QColor(GOLD), QColor("#8a5a00"))


def points_caption(text: str, size: float, theme: Theme, widest: float) -> CaptionItem:
    return CaptionItem(text, 17 * size, widest, theme.on_accent, theme.accent, theme.paper)
