"""Two lanes that fill toward one finishing line, each by its side's share of its own target."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tenwise_qt.api import tr
from tenwise_qt.api.tiles import Theme
from tenwise_race._goal import leader

_LANE, _GAP = 26, 4
_CHEQUERS = 8


class LeadBar(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.shares = [0.0, 0.0]
        self._theme = theme
        self.setAccessibleName(tr("Who leads"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_shares(self, shares: Sequence[float]) -> None:
        if list(shares) != self.shares:
            self.shares = list(shares)
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(24, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = self._theme, min(self.width() - 2, 2 * _LANE + _GAP)
        left, square, lane_width = (self.width() - width) / 2, width / _CHEQUERS, (width - _GAP) / 2
        top = 2 * square + _GAP
        if (height := self.height() - top - 2) < _LANE:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(_CHEQUERS):
                painter.fillRect(QRectF(left + place * square, place % 2 * square, square, square), theme.ink)
            for side, share in enumerate(self.shares):
                lane = QRectF(left + side * (lane_width + _GAP), top, lane_width, height)
                painter.setPen(QPen(theme.line, 1))
                painter.setBrush(theme.surface)
                painter.drawRoundedRect(lane, 6, 6)
                if share:
                    leads = leader(*self.shares) == side
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(theme.accent if leads else theme.muted)
                    painter.drawRoundedRect(lane.adjusted(2, 2 + (height - 8) * (1 - share), -2, -2), 4, 4)
