"""Shows messages in front of the window's layout, so that they never move the board."""

from PySide6.QtCore import QRect, Qt, Signal

from tenwise_qt.api import tr, tr_n
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.play.model import Model
from tenwise_qt.kit.clock import Clock
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.labels import align_with_language, label
from tenwise_qt.widgets.layouts import row

_NEWS_SECONDS = 8


class NoticeBar(Card):
    posted = Signal(str)
    _arrived = Signal(str)
    """A plugin may fail on a thread of its own, and a signal brings its notice to this one."""

    def __init__(self, clock: Clock, model: Model) -> None:
        self._text = label()
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.dismiss = Button(tr("Dismiss"), self._next, icon="close")
        self.dismiss.setFixedWidth(TOUCH_TARGET)
        super().__init__(layout := row(self._text, self.dismiss), marked=True)
        layout.setContentsMargins(3, 3, 3, 3)
        layout.insertSpacing(0, 11)  # unlike a margin, it follows the language's direction
        self.waiting: list[str] = []
        self._news = ""
        self._place = QRect()
        self._alarm = clock.alarm(self, self.withdraw_news)
        self._model, self._game = model, model.game
        model.changed.connect(self._follow_game)

    def show_all(self, notices: Notices) -> None:
        """Show those that have been posted so far, and all later ones."""
        self._arrived.connect(self.post)
        notices.on_forgotten = self.withdraw
        notices.deliver_to(self._arrived.emit)

    def retranslate(self) -> None:
        self.dismiss.set_label(tr("Dismiss"), "close")
        align_with_language(self._text)

    def post(self, text: str) -> None:
        """It stays until it is dismissed."""
        if text not in self.waiting:
            self.waiting.append(text)
            self._show_latest()
        self.posted.emit(text)

    def post_news(self, text: str) -> None:
        """It goes away by itself, or with the game that it was about."""
        self.withdraw_news()
        self._news = text
        self.post(text)
        self._alarm.start(_NEWS_SECONDS)

    def withdraw(self, text: str) -> None:
        self.waiting[:] = [each for each in self.waiting if each != text]
        self._show_latest()

    def withdraw_news(self) -> None:
        self.withdraw(self._news)

    def place(self, line: QRect) -> None:
        """It hangs from this line, as far down as its text needs."""
        self._place = line
        self._show_latest()

    def _follow_game(self) -> None:
        if self._game is not self._model.game:
            self._game = self._model.game
            self.withdraw_news()
        no_game = tr("No game is switched on. Choose one under Plugins in the Game menu.")
        (self.withdraw if self._model.mode else self.post)(no_game)

    def _next(self) -> None:
        del self.waiting[-1:]
        self._show_latest()

    def _show_latest(self) -> None:
        if self.waiting:
            earlier = len(self.waiting) - 1
            more = "\n" + tr_n("({n} more message)", "({n} more messages)", earlier) if earlier else ""
            self._text.setText(self.waiting[-1] + more)
            height = max(self.heightForWidth(self._place.width()), self.dismiss.sizeHint().height() + 6)
            self.setGeometry(self._place.x(), self._place.y(), self._place.width(), height)
            self.raise_()
        self.setVisible(bool(self.waiting))
