"""A chart of scores, or of a plugin's measure, over time."""

from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.core.store.archive import FinishedGames
from tenwise_qt.kit.dates import date_text
from tenwise_qt.kit.text import grouped, text_width, write
from tenwise_qt.kit.theme import host_colours

_TEXT_SIZES = (11, 16)
_TREND_POINTS = 60
_FEWEST_AVERAGED = 5
_CROWD = 150
_MOST_DOTS = 6000


class ScoreChart(QWidget):
    """A dot for each game, in the order played, and a line for the average of recent ones."""

    picked = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._scores: Sequence[int] = ()
        self._games: Sequence[int] = ()
        """The index of each score's game. A measure leaves some games out."""
        self._unit = ""
        self._times: list[float] = []
        """When the first and the last game were played."""
        self._top = 0
        self._selected: int | None = None
        self._drawn: QPixmap | None = None
        """All but the selection, since thousands of dots are too slow to draw for each key press."""
        self.setMinimumHeight(76)

    def sizeHint(self) -> QSize:
        return QSize(300, 76)

    def show_scores(self, games: FinishedGames) -> None:
        self.setAccessibleName(tr("Chart of scores over time"))
        self._top, self._unit = _round_up(max(games.scores, default=0)), ""
        self._show(games, range(len(games)), games.scores)

    def show_percentages(self, games: FinishedGames, title: str, by_game: Mapping[int, int]) -> None:
        self.setAccessibleName(title)
        self._top, self._unit = 100, "%"
        self._show(games, list(by_game), list(by_game.values()))

    def select(self, game: int) -> None:
        self._selected = self._games.index(game) if game in self._games else None
        self.update()

    def dot(self, index: int) -> QPointF:
        return self._at(self._plot(), index, self._scores[index])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._scores:
            plot, press = self._plot(), event.position()
            gaps = {index: (dot - press).manhattanLength() for index, dot in self._dots(plot).items()}
            self.picked.emit(self._games[min(gaps, key=gaps.__getitem__)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._drawn = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawn is None or self._drawn.devicePixelRatio() != self.devicePixelRatio():
            self._drawn = self._draw()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)
            if self._selected is not None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self._theme.ink, 2))
                painter.drawEllipse(self.dot(self._selected), 7.5, 7.5)

    def _show(self, games: FinishedGames, indices: Sequence[int], scores: Sequence[int]) -> None:
        self._games, self._scores, self._selected, self._drawn = indices, scores, None, None
        ends = sorted({indices[0], indices[-1]}) if indices else []
        self._times = [game.played for end in ends if (game := games[end])]
        self.update()

    def _text_size(self) -> float:
        least, most = _TEXT_SIZES
        return max(least, min(most, self.fontMetrics().height() * 0.6))

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(
            text_width(grouped(self._top) + self._unit, self._text_size(), False) + 24, 14, -18, -26
        )

    def _at(self, plot: QRectF, index: int, score: float) -> QPointF:
        across = index / (len(self._scores) - 1) if len(self._scores) > 1 else 0.5
        up = max(0, score) / self._top
        return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * up)

    def _dots(self, plot: QRectF) -> dict[int, QPointF]:
        """By game. Of more than can be told apart, an even sample, with the highest and lowest throughout."""
        scores = self._scores
        shown = set(range(0, len(scores), stride := len(scores) // _MOST_DOTS + 1))
        if stride > 1:
            for first in range(0, len(scores), 10 * stride):
                stretch = scores[first : first + 10 * stride]
                shown.update(first + stretch.index(extreme(stretch)) for extreme in (min, max))
        return {index: self._at(plot, index, scores[index]) for index in sorted(shown)}

    def _draw(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatio())
        picture.setDevicePixelRatio(self.devicePixelRatio())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._theme.line)
            painter.setBrush(self._theme.paper)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            if self._scores:
                self._draw_axes(painter, plot := self._plot())
                self._draw_dots(painter, plot)
                self._draw_trend(painter, plot)
        return picture

    def _draw_axes(self, painter: QPainter, plot: QRectF) -> None:
        theme = self._theme
        for value in (0, self._top // 2, self._top) if plot.height() > 50 else (0, self._top):
            y = plot.bottom() - plot.height() * value / self._top
            painter.setPen(QPen(theme.line, 1, Qt.PenStyle.DotLine if value else Qt.PenStyle.SolidLine))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            box = QRectF(4, y - 8, plot.left() - 14, 16)
            write(painter, box, grouped(value) + self._unit, self._text_size(), theme.muted, False, 1)
        under = QRectF(plot.left(), plot.bottom() + 7, plot.width(), 16)
        for align, played in zip((0, 1) if len(self._times) > 1 else (0.5,), self._times, strict=False):
            text = date_text(date.fromtimestamp(played))
            write(painter, under, text, self._text_size(), theme.muted, False, align)

    def _draw_dots(self, painter: QPainter, plot: QRectF) -> None:
        marker, count = host_colours(self._theme).marker(0), len(self._scores)
        dots = list(self._dots(plot).values())
        if count < _CROWD:
            painter.setPen(QPen(marker.edge, 1.2))
            painter.setBrush(marker.fill)
            for dot in dots:
                painter.drawEllipse(dot, 4, 4)
        else:
            haze = QColor(marker.edge)
            haze.setAlphaF(max(0.3, (_CROWD / count) ** 0.3))
            painter.setPen(QPen(haze, 4 if count < 10 * _CROWD else 2, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(QPolygonF(dots))

    def _draw_trend(self, painter: QPainter, plot: QRectF) -> None:
        scores = self._scores
        if len(scores) <= _FEWEST_AVERAGED:
            return
        reach, last = max(_FEWEST_AVERAGED, len(scores) // 100 * 5), len(scores) - 1
        trend = [
            self._at(plot, index, sum(scores[index + 1 - reach : index + 1]) / reach)
            for index in (*range(reach - 1, last, max(1, last // _TREND_POINTS)), last)
        ]
        accent = self._theme.accent
        painter.setPen(QPen(accent, 2.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(trend))
        key = QRectF(plot.left() + plot.width() / 4, plot.bottom() + 7, plot.width() / 2, 16)
        write(
            painter,
            key,
            tr_n("average of {n} game", "average of {n} games", reach),
            self._text_size(),
            accent,
            False,
        )


def _round_up(score: int) -> int:
    place: int = 10 ** (len(str(max(10, score))) - 1)
    return max(10, -(-score // place) * place)
