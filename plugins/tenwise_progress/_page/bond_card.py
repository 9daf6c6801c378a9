"""One bond: its ten-frame, its stars and its figures."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout

from tenwise_progress._bonds import PAIRS, title_of
from tenwise_progress._fluency import STARS
from tenwise_progress._page import words
from tenwise_progress._page.drawing import paint_ten_frame
from tenwise_progress._page.pictures import Picture, SpokenCard, text_size
from tenwise_progress._report import Standing
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import label, paint_stars

_EXAMPLES = {"three": (2, 3, 5), "more": (1, 2, 3, 4)}
_ROOMY_WIDTH = 31
"""In heights of ordinary text."""


class BondCard(SpokenCard):
    def __init__(self, bond: str, standing: Standing, theme: Theme, marked: bool) -> None:
        verdict, figures = words.verdict(standing), words.figures(standing)
        note = words.note(standing)
        spoken = ", ".join(filter(None, [words.star_count(standing.stars), verdict, *figures, note]))
        self._grid = QGridLayout()
        super().__init__(self._grid, f"{title_of(bond)}: {spoken}", marked=marked)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        self._theme = theme
        self._parts = (PAIRS[bond], 10 - PAIRS[bond]) if bond in PAIRS else _EXAMPLES[bond]
        self._earned = standing.stars or 0
        self._frame, self._stars = Picture(self._paint_frame), Picture(self._paint_stars)
        self._title = label(title_of(bond), 1.7 if bond in PAIRS else 1.25, bold=True)
        self._verdict = label(verdict, bold=bool(self._earned), muted=not self._earned)
        # A line may break between two figures, and not inside one.
        self._figures = label("\xa0· ".join(each.replace(" ", "\xa0") for each in figures), muted=True)
        self._note = label(note, muted=True)
        self.arrange(0)

    def arrange(self, width: int) -> None:
        """Given room, the stars stand beside the title. Otherwise they go under it, with the words below."""
        unit = text_size(self)
        roomy = width >= _ROOMY_WIDTH * unit
        square = round(min(1.7 * unit, max(18, width / 15)))
        self._frame.setFixedSize(5 * square + 2, 2 * square + 2)
        self._stars.setFixedSize(STARS * (square + 2), square + 2)
        side = Qt.AlignmentFlag.AlignHCenter if roomy else Qt.AlignmentFlag.AlignLeading
        self._verdict.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        for widget, when_roomy, when_narrow in (
            (self._frame, (0, 0, 2, 1), (0, 0, 2, 1)),
            (self._title, (0, 1, 1, 1), (0, 1, 1, 1)),
            (self._stars, (0, 2, 1, 1), (1, 1, 1, 1)),
            (self._verdict, (1, 2, 1, 1), (2, 0, 1, 2)),
            (self._figures, (1, 1, 1, 1), (3, 0, 1, 2)),
            (self._note, (2, 1, 1, 2), (4, 0, 1, 2)),
        ):
            self._grid.removeWidget(widget)
            self._grid.addWidget(widget, *(when_roomy if roomy else when_narrow))
        self._grid.setAlignment(self._stars, side)
        for line in (self._figures, self._note):
            line.setVisible(bool(line.text()))

    def _paint_frame(self, painter: QPainter, box: QRectF) -> None:
        paint_ten_frame(painter, box.adjusted(1, 1, -1, -1), self._parts, self._theme)

    def _paint_stars(self, painter: QPainter, box: QRectF) -> None:
        paint_stars(painter, box, self._earned, STARS, self._theme.muted)
