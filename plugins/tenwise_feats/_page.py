"""The list of a game's feats, with the next one marked."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tenwise_feats._judge import follow_position
from tenwise_feats._marks import WON, Mark, Marks
from tenwise_qt.api import Feat, Window, tr
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import Card, Scroller, column, date_text, label, paint_stars, row

_CARD_WIDTH_IN_LINES = (24, 32)
"""The least and the most."""


def show_feats(window: Window) -> None:
    if game := window.game:
        follow_position(game)
        mode = game.setup.mode

        def build() -> FeatsPage:
            return FeatsPage((window.game or game).feats, Marks(window.player, mode), window.theme)

        window.show_page(lambda: tr("Feats"), build)


class FeatsPage(QWidget):
    def __init__(self, feats: Sequence[Feat], marks: Marks, theme: Theme) -> None:
        super().__init__()
        best, upcoming = marks.best(), marks.next_of(feats)
        self.cards = [FeatCard(feat, best.get(feat.id), feat is upcoming, theme) for feat in feats]
        rule = label(tr("Feats are won in Classic, without hints."), muted=True)
        self._grid, self._columns = QGridLayout(), 0
        self._grid.setSpacing(8)
        self._body = column(rule, self._grid, None, spacing=8)
        self.setLayout(column(Scroller(self._body)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = (lines * self.fontMetrics().height() for lines in _CARD_WIDTH_IN_LINES)
        columns = 2 if self.width() >= 2 * least else 1
        margin = max(10, (self.width() - columns * most) // 2)
        self._body.setContentsMargins(margin, 6, margin, 8)
        if columns != self._columns:
            self._columns = columns
            for index, card in enumerate(self.cards):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, *divmod(index, columns))
                self._grid.setColumnStretch(index, int(index < columns))


class FeatCard(Card):
    """It takes the focus, so that the keyboard can scroll the list and a screen reader can read it."""

    def __init__(self, feat: Feat, best: Mark | None, is_next: bool, theme: Theme) -> None:
        tenths = best.tenths if best else 0
        standing = tr("Next", context="feat") if is_next else ""
        if best and tenths == WON:
            standing = tr("Won {day}").format(day=date_text(date.fromisoformat(best.day)))
        heading = row(label(feat.title, 1.15, bold=True), label(standing, muted=not is_next, wrap=False))
        heading.setStretch(0, 1)
        words = column(heading, label(feat.description), spacing=2)
        super().__init__(row(_Medal(tenths, theme), words, spacing=14), marked=is_next)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(feat.title)
        nearest = tr("{percent}% of the way").format(percent=100 * tenths // WON) if 0 < tenths < WON else ""
        self.setAccessibleDescription("\n".join(filter(None, (feat.description, standing, nearest))))


class _Medal(QWidget):
    """A star in a ring. The ring closes as the player nears the goal, and the star fills when it is won."""

    def __init__(self, tenths: int, theme: Theme) -> None:
        super().__init__()
        self._tenths, self._theme = tenths, theme
        self.setFixedSize(48, 48)

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self._theme.line, 4))
            painter.drawEllipse(ring)
            painter.setPen(QPen(self._theme.accent, 4, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, -360 * 16 * self._tenths // WON)  # in sixteenths of a degree
            paint_stars(painter, ring.adjusted(7, 7, -7, -7), int(self._tenths == WON), 1, self._theme.muted)
