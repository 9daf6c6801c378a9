"""Shows messages in front of the window's layout, so that they never move the board."""

from bisect import bisect_left

from PySide6.QtCore import QRect, Qt, Signal

from tenwise_qt.api import tr, tr_n
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.play.model import Model
from tenwise_qt.kit.clock import Clock
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.dialogs import inform
from tenwise_qt.widgets.labels import align_with_language, label
from tenwise_qt.widgets.layouts import row

_NEWS_SECONDS = 8
_LONGEST_SHOWN = 300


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
        self.more = Button(tr("More", context="show the rest"), self._show_whole, icon="more")
        self.more.setFixedWidth(TOUCH_TARGET)
        super().__init__(layout := row(self._text, self.more, self.dismiss, spacing=3), marked=True)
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
        self.more.set_label(tr("More", context="show the rest"), "more")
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

    def place(self, room: QRect) -> None:
        """A text that needs more room is cut short, and a button shows the whole."""
        self._place = room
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
            self._fit(self.waiting[-1] + more)
            self.raise_()
        self.setVisible(bool(self.waiting))

    def _fit(self, text: str) -> None:
        room, least = self._place, self.dismiss.sizeHint().height() + 6

        def overflows(shown: str) -> bool:
            self._text.setText(shown)
            return room.isValid() and self.heightForWidth(room.width()) > max(room.height(), least)

        self.more.hide()
        if overflows(text):
            self.more.show()
            starts = [text[:length].rstrip() + "…" for length in range(min(len(text), _LONGEST_SHOWN))]
            self._text.setText(starts[max(0, bisect_left(starts, True, key=overflows) - 1)])
        self.setGeometry(room.x(), room.y(), room.width(), max(self.heightForWidth(room.width()), least))

    def _show_whole(self) -> None:
        inform(self.window(), self.waiting[-1])
        self._next()
