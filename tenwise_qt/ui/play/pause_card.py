"""The card over a timed game that is waiting, paused or counting down."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from tenwise_qt.api import tr
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import label


class PauseCard(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = label(scale=2, bold=True, wrap=False)
        self._hint = label(wrap=False)
        self.go = Button("", primary=True)
        self.end_game = Button(tr("End game"))
        self.new_game = Button(tr("New game"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 16, 20, 18)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for line in (self.title, self._hint):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setMinimumWidth(44)
        for widget in (self.title, self._hint, self.go, self.end_game, self.new_game):
            layout.addWidget(widget)

    def refresh(self, controller: Controller) -> None:
        phase, practice = controller.phase, controller.game.practice
        ready, paused = phase is Phase.READY, phase is Phase.PAUSED
        self.title.setText(tr("Ready?") if ready else tr("Paused") if paused else str(controller.count))
        self._hint.setText(tr("Press Space to start") if ready else tr("Press Space to go on"))
        self.go.set_label(tr("Start") if ready else tr("Resume"))
        for widget in (self._hint, self.go):
            widget.setVisible(ready or paused)
        self.end_game.setVisible(paused and practice)
        self.new_game.setVisible(paused and not practice)
        self.adjustSize()

    def spoken(self) -> str:
        return f"{self.title.text()} {self._hint.text()}"

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().mid().color(), 1.5))
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 14, 14)
