"""How safe each move of a game was, with a numbered pin on each costly move."""

from statistics import fmean

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from tenwise_coach._review.analysis import Analysis
from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import write

LEAST_HEIGHT = 72

_PIN_RADIUS = 11
_PIN_SPACING = 44  # wide enough for a finger
_PIXELS_A_POINT = 3
_ROOMY_HEIGHT = 120
_Align = Qt.AlignmentFlag


class SafetyGraph(QWidget):
    picked = Signal(int)

    def __init__(self, analysis: Analysis, theme: Theme, safe_moves: int) -> None:
        super().__init__()
        self._safeties, self._mistakes = analysis.safeties, analysis.mistakes
        self._theme = theme
        self._chosen = 0
        self.setMinimumHeight(LEAST_HEIGHT)
        self.setAccessibleName(tr("How safe each move left you"))
        meaning = tr_n(
            "The chance that an ordinary player lasts {n} more move.",
            "The chance that an ordinary player lasts {n} more moves.",
            safe_moves,
        )
        self.setToolTip(meaning)
        course = tr("From {first} at the first move to {last} at the last, out of 100.")
        first, last = points(self._safeties[0]), points(self._safeties[-1])
        self.setAccessibleDescription(course.format(first=first, last=last))

    def choose(self, index: int) -> None:
        self._chosen = index
        self.update()

    def pins(self) -> list[QPointF]:
        """Above their moves, but pushed apart until a finger can tell them apart."""
        places = [self._point(mistake.number, 0).x() for mistake in self._mistakes]
        for index in range(1, len(places)):
            places[index] = max(places[index], places[index - 1] + _PIN_SPACING)
        limit = self.width() - _PIN_SPACING / 2
        for index in reversed(range(len(places))):
            places[index] = min(places[index], limit)
            limit = places[index] - _PIN_SPACING
        return [QPointF(x, _PIN_RADIUS + 4) for x in places]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        distances = [abs(pin.x() - event.position().x()) for pin in self.pins()]
        if distances and min(distances) <= _PIN_SPACING:
            self.picked.emit(distances.index(min(distances)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as time runs, in any language
            painter.setPen(QPen(self._theme.line, 1))
            painter.setBrush(self._theme.paper)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)
            self._paint_axes(painter)
            self._paint_curve(painter)
            for index, pin in enumerate(self.pins()):
                self._paint_pin(painter, index, pin)

    def _plot(self) -> QRectF:
        line, roomy = self.fontMetrics().height(), self.height() >= _ROOMY_HEIGHT
        left = self.fontMetrics().horizontalAdvance("100") + 12
        top, bottom = (2 * _PIN_RADIUS + 10, line + 6) if roomy else (2 * _PIN_RADIUS + 2, line / 2 + 1)
        return QRectF(self.rect()).adjusted(left, top, -14, -bottom)

    def _point(self, number: float, safety: float) -> QPointF:
        plot, share = self._plot(), (number - 1) / max(1, len(self._safeties) - 1)
        return QPointF(plot.left() + share * plot.width(), plot.bottom() - safety * plot.height())

    def _paint_axes(self, painter: QPainter) -> None:
        plot, line, roomy = self._plot(), self.fontMetrics().height(), self.height() >= _ROOMY_HEIGHT
        for safety in (0, 0.5, 1) if roomy else (0, 1):
            y = self._point(1, safety).y()
            painter.setPen(
                QPen(self._theme.line, 1, Qt.PenStyle.DotLine if safety else Qt.PenStyle.SolidLine)
            )
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(self._theme.muted)
            box = QRectF(0, y - line / 2, plot.left() - 5, line)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, str(points(safety)))
        if roomy:
            under = QRectF(plot.left(), plot.bottom() + 3, plot.width(), line)
            painter.drawText(under, _Align.AlignLeft, "1")
            painter.drawText(under, _Align.AlignHCenter, tr("How safe"))
            painter.drawText(under, _Align.AlignRight, str(len(self._safeties)))
        else:
            painter.drawText(plot.adjusted(4, 0, 0, 0), _Align.AlignLeft | _Align.AlignBottom, tr("How safe"))

    def _paint_curve(self, painter: QPainter) -> None:
        """A long game is averaged down to what the width can show, but for its ends and its pinned moves."""
        safeties, plot = self._safeties, self._plot()
        stride = 1 + int(len(safeties) * _PIXELS_A_POINT / max(1, plot.width()))
        shown = {
            start + 1: fmean(safeties[start : start + stride]) for start in range(0, len(safeties), stride)
        }
        exact = [1, len(safeties), *(mistake.number for mistake in self._mistakes)]
        shown |= {number: safeties[number - 1] for number in exact}
        curve = [self._point(number, safety) for number, safety in sorted(shown.items())]
        wash = QColor(self._theme.accent)
        wash.setAlpha(36)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *curve, QPointF(curve[-1].x(), plot.bottom())]))
        painter.setPen(QPen(self._theme.accent, 2, c=Qt.PenCapStyle.RoundCap))
        # Separate lines, as one long zigzag takes Qt many times as long to smooth.
        painter.drawLines(
            [QLineF(start, end) for start, end in zip(curve, [*curve[1:], curve[-1]], strict=True)]
        )

    def _paint_pin(self, painter: QPainter, index: int, pin: QPointF) -> None:
        theme, mistake, chosen = self._theme, self._mistakes[index], index == self._chosen
        spot = self._point(mistake.number, mistake.safety)
        painter.setPen(QPen(theme.ink if chosen else theme.muted, 2 if chosen else 1))
        painter.drawLine(pin, spot)
        painter.setBrush(theme.ink if chosen else theme.paper)
        painter.drawEllipse(spot, 3, 3)
        painter.drawEllipse(pin, _PIN_RADIUS, _PIN_RADIUS)
        box = QRectF(pin.x() - _PIN_RADIUS, pin.y() - _PIN_RADIUS, 2 * _PIN_RADIUS, 2 * _PIN_RADIUS)
        write(painter, box, str(index + 1), 13, theme.paper if chosen else theme.ink)


def points(safety: float) -> int:
    """A safety as the player sees it, from 0 to 100."""
    return int(100 * safety + 0.5)
