"""A finished review: the accuracy, the graph, and one costly move at a time."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QWidget

from tenwise_coach._review.analysis import Analysis
from tenwise_coach._review.comparison import Comparison
from tenwise_coach._review.graph import LEAST_HEIGHT, OutlookGraph
from tenwise_coach._review.review import Review
from tenwise_qt.api import Window, tr, tr_n
from tenwise_qt.api.widgets import Button, column, label, row

_CRAMPED_HEIGHT = 400
Direction = QBoxLayout.Direction
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Findings(QWidget):
    def __init__(self, window: Window, review: Review, try_again: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._review = window, review
        self._comparison: Comparison | None = None
        self._graph = OutlookGraph(review.analysis, window.theme)
        self._graph.picked.connect(self._choose)
        self._layout = column(_accuracy(review.analysis), spacing=4)
        self._button_row = QWidget()
        self._below = column(spacing=4)
        self._halves = column(self._layout, self._below, spacing=4)
        self.setLayout(self._halves)
        self._layout.addWidget(self._graph, 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Review", context="the coach’s analysis of a game"))
        if review.analysis.mistakes:
            self._add_buttons(try_again)
            self._choose(review.chosen)
        else:
            self._add_praise()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._comparison:
            self._step(_STEPS[event.key()])
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a small window the boards need the room more than the graph does, or stand beside it."""
        beside = (
            bool(self._comparison) and self.height() < _CRAMPED_HEIGHT and self.width() > 2 * self.height()
        )
        self._halves.setDirection(Direction.LeftToRight if beside else Direction.TopToBottom)
        self._halves.setStretch(0, 1)
        self._halves.setStretch(1, 0 if not self._comparison else 1 if beside else 2)
        if self._comparison:
            (self._layout if beside else self._below).addWidget(self._button_row)
        spare = max(0, self.height() - _CRAMPED_HEIGHT)
        self._graph.setMaximumHeight(self.height() if beside else LEAST_HEIGHT + spare * 3 // 8)

    def _add_praise(self) -> None:
        judged = tr_n(
            "The coach judged your one move, and saw nothing clearly better.",
            "The coach judged all {n} moves, and saw nothing clearly better.",
            len(self._review.analysis.outlooks),
        )
        self._layout.addSpacing(16)
        self._layout.addWidget(label(tr("No costly moves"), 1.4, bold=True, centred=True))
        self._layout.addWidget(label(judged, centred=True))
        self._layout.addStretch(1)
        self.setAccessibleDescription(judged)

    def _add_buttons(self, try_again: Callable[[], object]) -> None:
        self._buttons = [
            Button(tr("Earlier", context="previous mistake"), partial(self._step, -1)),
            Button(tr("Try again from here"), try_again, primary=True),
            Button(tr("Later", context="next mistake"), partial(self._step, 1)),
        ]
        self._button_row.setLayout(row(None, *self._buttons, None))
        self._button_row.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the pins are
        self._below.addWidget(self._button_row)
        if len(self._review.analysis.mistakes) == 1:
            self._buttons[0].hide()
            self._buttons[-1].hide()

    def _step(self, by: int) -> None:
        self._choose((self._review.chosen + by) % len(self._review.analysis.mistakes))

    def _reveal(self) -> None:
        self._review.revealed.add(self._review.chosen)
        self._choose(self._review.chosen)

    def _choose(self, index: int) -> None:
        self._review.chosen = index
        self._graph.choose(index)
        if old := self._comparison:
            if (focus := self.focusWidget()) and old.isAncestorOf(focus):
                self.setFocus()
            old.hide()
            self._below.removeWidget(old)
            old.deleteLater()
        self._comparison = Comparison(self._window, self._review, self._reveal)
        self._below.insertWidget(0, self._comparison, 1)
        for first, second in pairwise([self, *self._comparison.findChildren(QPushButton), *self._buttons]):
            self.setTabOrder(first, second)
        number, why = self._review.mistake.number, self._comparison.spoken
        self._tell(tr("Move {number}. {why}").format(number=number, why=why))

    def _tell(self, text: str) -> None:
        self.setAccessibleDescription(text)
        if QAccessible.isActive() and self.isVisible():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))


def _accuracy(analysis: Analysis) -> QHBoxLayout:
    figure = label(tr("Accuracy {percent}%").format(percent=analysis.accuracy), 1.3, bold=True, wrap=False)
    method = tr_n(
        "{accurate} of {n} move was the best, or nearly as good.",
        "{accurate} of {n} moves were the best, or nearly as good.",
        len(analysis.outlooks),
    )
    line = row(figure, label(method.format(accurate=analysis.accurate), 0.9, muted=True), spacing=12)
    line.setStretch(1, 1)
    return line
