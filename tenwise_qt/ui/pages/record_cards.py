"""A mode's records as a row of cards, coloured like the game's tiles."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from tenwise_qt.api import Mode, tr
from tenwise_qt.api.tiles import Theme
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.text import grouped, write
from tenwise_qt.kit.theme import host_colours
from tenwise_qt.widgets.layouts import row

_NOTHING_YET = "–"


class RecordCards(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.cards: list[QLabel] = []
        self._row = row(spacing=4)
        self._row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._row)

    def show_records(self, mode: Mode, records: Records) -> None:
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self.cards = [_Card(self._theme, place, *lines) for place, lines in enumerate(_lines(mode, records))]
        for card in self.cards:
            self._row.addWidget(card)


def _lines(mode: Mode, records: Records) -> list[tuple[str, str, str]]:
    """Each card's heading, number and footnote."""
    cards = []
    if mode.best_games > 1:
        for place in range(mode.best_games):
            # Translators: a rank among the best games.
            heading = tr("No. {place}").format(place=place + 1)
            if place < len(records.games):
                game = records.games[place]
                figures = [f"{f.label} {game.figures[f.id]}" for f in mode.figures if f.id in game.figures]
                cards.append((heading, grouped(game.score), " · ".join(figures)))
            else:
                cards.append((heading, _NOTHING_YET, ""))
    else:
        cards.append(
            (tr("Best score"), grouped(records.bests["score"]) if records.games else _NOTHING_YET, "")
        )
    for figure in mode.figures:
        if figure.record:
            cards.append((figure.label, str(records.bests[figure.id]) if records.games else _NOTHING_YET, ""))
    return cards


class _Card(QLabel):
    """A label, so that a screen reader finds its text, but painted by hand, so that any number fits."""

    def __init__(self, theme: Theme, place: int, heading: str, number: str, footnote: str) -> None:
        super().__init__(f"{heading}: {number} {footnote}".strip())
        self._theme, self._place = theme, place
        self._lines = heading, number, footnote
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(60, max(58, self.fontMetrics().height() * 4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marker = self._theme, host_colours(self._theme).marker(self._place)
        heading, number, footnote = self._lines
        empty, height = number == _NOTHING_YET, self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.line if empty else marker.edge, 1.2))
            painter.setBrush(theme.paper if empty else marker.body)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
            for text, middle, size, bold in (
                (heading, 0.2 if footnote else 0.25, 0.19, False),
                (number, 0.5 if footnote else 0.63, 0.32 if footnote else 0.42, True),
                (footnote, 0.8, 0.19, False),
            ):
                box = QRectF(6, height * middle - 1, self.width() - 12, 2)
                write(painter, box, text, height * size, theme.muted if empty else theme.ink, bold)
