"""Shows messages above the board, without getting in the way of play."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame

from tenwise_qt.api import tr, tr_n
from tenwise_qt.kit.clock import Clock
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import row

_BRIEF_SECONDS = 8


class NoticeBar(QFrame):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.waiting: list[str] = []
        self._brief = ""
        self._alarm = clock.alarm(self, lambda: self.withdraw(self._brief))
        self._text = label()
        self._text.setMinimumWidth(1)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.dismiss = Button(tr("Dismiss"), self._next, icon="close")
        self.dismiss.setFixedWidth(TOUCH_TARGET)
        self.setLayout(row(self._text, self.dismiss))
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        self.hide()

    def post(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)
            self._show_latest()

    def post_briefly(self, text: str) -> None:
        """For news that needs no answer."""
        self.withdraw(self._brief)
        self._brief = text
        self.post(text)
        self._alarm.start(_BRIEF_SECONDS)

    def withdraw(self, text: str) -> None:
        self.waiting[:] = [each for each in self.waiting if each != text]
        self._show_latest()

    def _next(self) -> None:
        self.waiting.pop()
        self._show_latest()

    def _show_latest(self) -> None:
        if self.waiting:
            earlier = len(self.waiting) - 1
            more = "\n" + tr_n("({n} more message)", "({n} more messages)", earlier) if earlier else ""
            self._text.setText(self.waiting[-1] + more)
        self.setVisible(bool(self.waiting))
