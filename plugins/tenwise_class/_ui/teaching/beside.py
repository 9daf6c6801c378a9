"""A main part with a narrower one beside it, or under it if the page is narrow."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from tenwise_qt.api.widgets import row

_LEAST_LINES_FOR_BOTH = 36
_LEAST_SHARE_OF_HEIGHT = 45


class Beside(QWidget):
    def lay_out(self, first: QLayout, second: QLayout, shares: tuple[int, int]) -> None:
        self._parts, self._shares = row(spacing=8), shares
        for content, share in zip((first, second), shares, strict=True):
            (part := QWidget()).setLayout(content)
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._parts.addWidget(part, share)
        self.setLayout(self._parts)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= min(_LEAST_LINES_FOR_BOTH * self.fontMetrics().height(), 1.3 * self.height())
        for index, share in enumerate(self._shares):
            self._parts.setStretch(index, share if wide else max(share, _LEAST_SHARE_OF_HEIGHT))
        self._parts.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
