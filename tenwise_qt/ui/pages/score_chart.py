"""A chart of scores over time."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLineF, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.archive import GameRow
from tenwise_qt.kit.text import grouped, text_width, write
from tenwise_qt.kit.theme import Theme

_TEXT = 11
_TREND_POINTS = 60


class ScoreChart(QWidget):
    """A dot for each game, in the order played, and a line for the average of recent ones."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._games: Sequence[GameRow] = ()
        self._selected: int | None = None
        self.setMinimumHeight(90)
        self.setMaximumHeight(220)
        self.setAccessibleName(tr("Chart of scores over time"))

    def show_games(self, games: Sequence[GameRow], selected: int | None) -> None:
        self._games, self._selected = games, selected
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.line)
            painter.setBrush(theme.paper)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            if self._games:
                self._paint_games(painter)
            else:
                write(
                    painter,
                    QRectF(self.rect()).adjusted(8, 0, -8, 0),
                    tr("Finish a game, and it will show here."),
                    14,
                    theme.muted,
                    False,
                )

    def _paint_games(self, painter: QPainter) -> None:
        theme, scores = self._theme, [game.score for game in self._games]
        top = _round_up(max(scores))
        plot = QRectF(self.rect()).adjusted(text_width(grouped(top), _TEXT, False) + 22, 16, -18, -26)
        for value in (0, top // 2, top):
            y = plot.bottom() - plot.height() * value / top
            painter.setPen(QPen(theme.line, 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            write(
                painter, QRectF(4, y - 8, plot.left() - 12, 16), grouped(value), _TEXT, theme.muted, False, 1
            )
        for game, align in ((self._games[0], 0), (self._games[-1], 1)):
            day = QLocale().toString(
                QDateTime.fromSecsSinceEpoch(int(game.played)).date(), QLocale.FormatType.ShortFormat
            )
            write(
                painter,
                QRectF(plot.left(), plot.bottom() + 6, plot.width(), 16),
                day,
                _TEXT,
                theme.muted,
                False,
                align,
            )

        def at(index: int, score: float) -> QPointF:
            across = index / (len(scores) - 1) if len(scores) > 1 else 0.5
            return QPointF(
                plot.left() + plot.width() * across, plot.bottom() - plot.height() * max(0, score) / top
            )

        painter.setPen(QPen(theme._marker(0).edge, 7 if len(scores) < 150 else 3, c=Qt.PenCapStyle.RoundCap))
        painter.drawPoints(QPolygonF([at(index, score) for index, score in enumerate(scores)]))
        reach, trend = max(5, len(scores) // 15), []
        for index in sorted({*range(0, len(scores), max(1, len(scores) // _TREND_POINTS)), len(scores) - 1}):
            recent = scores[max(0, index + 1 - reach) : index + 1]
            trend.append(at(index, sum(recent) / len(recent)))
        painter.setPen(QPen(theme.accent, 2.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(trend))
        if self._selected is not None:
            painter.setPen(QPen(theme.ink, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(at(self._selected, scores[self._selected]), 7, 7)


def _round_up(score: int) -> int:
    place: int = 10 ** (len(str(max(10, score))) - 1)
    return max(10, -(-score // place) * place)
