"""One bond: its ten-frame, its stars and its figures."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from tenwise_progress._bonds import PAIRS, title_of
from tenwise_progress._fluency import STARS, Standing, stars
from tenwise_progress._page import words
from tenwise_progress._page.drawing import Align, paint_star, paint_ten_frame, write
from tenwise_progress._page.widgets import Card, text_size
from tenwise_qt.api.tiles import Theme

_EXAMPLES = {"three": (2, 3, 5), "more": (1, 2, 3, 4)}
# The card is drawn in these units and then scaled.
_HEIGHT = 66
_LEAST_WIDTH = 335
_ROOMY_WIDTH = 475


class BondCard(Card):
    def __init__(self, bond: str, standing: Standing, theme: Theme, marked: bool) -> None:
        self._title = title_of(bond)
        self._title_scale = 1 if bond in PAIRS else 0.8
        self._parts = (PAIRS[bond], 10 - PAIRS[bond]) if bond in PAIRS else _EXAMPLES[bond]
        self._stars = stars(standing.fluency)
        self._verdict = words.verdict(standing)
        self._figures = words.figures(standing)
        spoken = [words.star_count(standing.fluency), self._verdict, *self._figures]
        super().__init__(theme, f"{self._title}: {', '.join(spoken)}", marked)
        self.setMinimumHeight(round(text_size(self) * 5.1))

    def paint(self, painter: QPainter) -> None:
        wanted = max(text_size(self) / 13, self.width() / _ROOMY_WIDTH)
        scale = min(wanted, self.height() / _HEIGHT, self.width() / _LEAST_WIDTH)
        painter.translate(0, (self.height() - _HEIGHT * scale) / 2)
        painter.scale(scale, scale)
        width = self.width() / scale
        if width >= _ROOMY_WIDTH - 1:
            self._paint_roomy(painter, width - 14)
        else:
            self._paint_narrow(painter, width - 12)

    def _paint_roomy(self, painter: QPainter, right: float) -> None:
        theme, left, stars_left = self._theme, 142, right - STARS * 24
        paint_ten_frame(painter, QRectF(12, 10, 115, 46), self._parts, theme)
        title = QRectF(left, 8, stars_left - left - 6, 30) if self._figures else QRectF(left, 0, 170, _HEIGHT)
        write(painter, title, self._title, 24 * self._title_scale, theme.ink, bold=True)
        figures = QRectF(left, 39, stars_left - left, 18)
        write(painter, figures, " · ".join(self._figures), 12, theme.muted)
        self._paint_stars(painter, QPointF(stars_left, 24), 24)
        self._write_verdict(painter, QRectF(stars_left, 39, STARS * 24, 18), Align.AlignHCenter)

    def _paint_narrow(self, painter: QPainter, right: float) -> None:
        theme, left, stars_left = self._theme, 122, right - STARS * 19
        paint_ten_frame(painter, QRectF(11, 13, 100, 40), self._parts, theme)
        top = 5 if self._figures else 12
        write(
            painter,
            QRectF(left, top, stars_left - left - 4, 24),
            self._title,
            20 * self._title_scale,
            theme.ink,
            bold=True,
        )
        self._paint_stars(painter, QPointF(stars_left, top + 13), 19)
        self._write_verdict(painter, QRectF(left, top + 24, right - left, 16), Align.AlignLeft)
        write(painter, QRectF(left, 45, right - left, 15), " · ".join(self._figures), 11, theme.muted)

    def _paint_stars(self, painter: QPainter, start: QPointF, pitch: float) -> None:
        for star in range(STARS):
            centre = start + QPointF((star + 0.5) * pitch, 0)
            paint_star(painter, centre, pitch * 0.44, self._theme, star < self._stars)

    def _write_verdict(self, painter: QPainter, box: QRectF, align: Align) -> None:
        colour = self._theme.ink if self._stars else self._theme.muted
        write(painter, box, self._verdict, 12, colour, align, bold=bool(self._stars))
