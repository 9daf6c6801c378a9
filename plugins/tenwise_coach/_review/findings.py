"""A finished review: the graph, and one costly move at a time."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tenwise_coach._review.comparison import Comparison
from tenwise_coach._review.graph import LEAST_HEIGHT, OutlookGraph
from tenwise_coach._review.study import Study
from tenwise_coach._review.widgets import button, label
from tenwise_qt.api import Window, tr, tr_n

_CRAMPED_HEIGHT = 400
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Findings(QWidget):
    def __init__(self, window: Window, study: Study) -> None:
        super().__init__()
        self._window, self._study = window, study
        self._comparison: Comparison | None = None
        self._graph = OutlookGraph(study.analysis, window.theme)
        self._graph.picked.connect(self._choose)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(4)
        self._layout.addWidget(self._graph, 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Review"))
        if study.analysis.mistakes:
            self._add_buttons()
            self._choose(study.chosen)
        else:
            self._add_praise()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._comparison:
            self._step(_STEPS[event.key()])
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a small window the boards need the room more than the graph does."""
        spare = max(0, self.height() - _CRAMPED_HEIGHT)
        self._graph.setMaximumHeight(LEAST_HEIGHT + spare * 3 // 8)

    def _add_praise(self) -> None:
        judged = tr_n(
            "The coach judged your one move, and saw nothing clearly better.",
            "The coach judged all {n} moves, and saw nothing clearly better.",
            len(self._study.analysis.outlooks),
        )
        self._layout.addSpacing(16)
        self._layout.addWidget(label(tr("No costly moves"), bold=True, scale=1.4))
        self._layout.addWidget(label(judged))
        self._layout.addStretch(1)
        self.setAccessibleDescription(judged)

    def _add_buttons(self) -> None:
        self._buttons = [
            button(tr("Earlier"), partial(self._step, -1)),
            button(tr("Try again from here"), partial(self._study.try_again, self._window), primary=True),
            button(tr("Later"), partial(self._step, 1)),
        ]
        row = QHBoxLayout()
        row.addStretch()
        for each in self._buttons:
            row.addWidget(each)
        row.addStretch()
        self._layout.addLayout(row)
        if len(self._study.analysis.mistakes) == 1:
            self._buttons[0].hide()
            self._buttons[-1].hide()

    def _step(self, by: int) -> None:
        self._choose((self._study.chosen + by) % len(self._study.analysis.mistakes))

    def _reveal(self) -> None:
        self._study.revealed.add(self._study.chosen)
        self._choose(self._study.chosen)

    def _choose(self, index: int) -> None:
        self._study.chosen = index
        self._graph.choose(index)
        if old := self._comparison:
            if (focus := self.focusWidget()) and old.isAncestorOf(focus):
                self.setFocus()
            old.hide()
            self._layout.removeWidget(old)
            old.deleteLater()
        self._comparison = Comparison(self._window, self._study, self._reveal)
        self._layout.insertWidget(1, self._comparison, 1)
        for first, second in pairwise([self, *self._comparison.findChildren(QPushButton), *self._buttons]):
            self.setTabOrder(first, second)
        number, why = self._study.mistake.number, self._comparison.why.text()
        self._tell(tr("Move {number}. {why}").format(number=number, why=why))

    def _tell(self, text: str) -> None:
        self.setAccessibleDescription(text)
        if QAccessible.isActive() and self.isVisible():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
