"""The card over a timed game that is waiting, paused or counting down."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.play.ways import PRACTICE
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column

_MARGINS = 36


class PauseCard(Card):
    resized = Signal()
    _controller: Controller

    def __init__(self, parent: QWidget) -> None:
        self.title = label(scale=1.8, bold=True, centred=True, wrap=False)
        self.title.setMinimumWidth(44)
        self._hint = label(muted=True, centred=True)
        self.go = Button("", lambda: self._controller.toggle_pause(), primary=True)
        self.go.side_icon = "play"
        self.end_game = Button(tr("End game"), lambda: self._controller.end())
        super().__init__(layout := column(self.title, self._hint, self.go, self.end_game), marked=True)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setParent(parent)

    def refresh(self, controller: Controller) -> None:
        self._controller = controller
        ready, paused = controller.phase is Phase.READY, controller.phase is Phase.PAUSED
        self.title.setText(tr("Ready?") if ready else tr("Paused") if paused else str(controller.count))
        self._hint.setText(tr("Press Space to start") if ready else tr("Press Space to go on"))
        self.go.set_label(tr("Start", context="begin the game") if ready else tr("Resume"))
        for widget in (self._hint, self.go):
            widget.setVisible(ready or paused)
        self.end_game.setVisible(paused and controller.game.way.id == PRACTICE)
        self.fit_to_board()

    def fit_to_board(self) -> None:
        room = (self.parentWidget() or self).width() - _MARGINS
        words = self.fontMetrics().horizontalAdvance(self._hint.text()) + 2
        self._hint.setFixedWidth(
            max(min(words, room), self.title.sizeHint().width(), self.go.minimumSizeHint().width())
        )
        self.adjustSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def spoken(self) -> str:
        return f"{self.title.text()} {self._hint.text()}"
