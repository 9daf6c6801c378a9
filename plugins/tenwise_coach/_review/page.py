"""The review page: progress first, and then what was found."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from tenwise_coach._phrases import cannot_advise
from tenwise_coach._review.analysis import Analysis
from tenwise_coach._review.findings import Findings, NoMistakes
from tenwise_coach._review.review import Review, last_reviews
from tenwise_coach._review.second_try import start_try
from tenwise_qt.api import GameRecord, Options, Window, tr
from tenwise_qt.api.widgets import Button, column, label, row


def open_review(window: Window, record: GameRecord | None = None, move: int | None = None) -> None:
    """Review a game, or with None return to the last review."""
    review = last_reviews.get(window.player.id)
    if record and not (review and review.record == record and move is None):
        review = Review(window, record, move)
    _show_review(window, review)


def _show_review(window: Window, review: Review | None) -> None:
    window.show_page(
        lambda: tr("Review", context="the coach’s analysis of a game"), partial(ReviewPage, window, review)
    )


class ReviewPage(QWidget):
    def __init__(self, window: Window, review: Review | None) -> None:
        super().__init__()
        self._window, self._player = window, window.player.id
        self._worker = window.worker(self)
        self._content: QWidget | None = None
        self._layout = row()
        self.setLayout(self._layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if review and review.is_in_another_language:
            review = Review(window, review.record, review.move)
        if review is None:
            self._say(tr("Nothing has been reviewed yet. Choose Review when a game ends, or in History."))
        elif review.analysis.safeties:
            self._show_findings(review)
        elif review.cancelled:
            self._cancel(review)
        else:
            self._start(review)

    def _start(self, review: Review) -> None:
        review.cancelled = False
        bar = QProgressBar(textVisible=False, value=review.percent)
        bar.setAccessibleName(tr("Progress", context="of the review so far"))
        bar.setFixedSize(260, 12)
        self._say(
            tr("The coach is judging each move…"), bar, Button(tr("Cancel"), partial(self._cancel, review))
        )
        self._worker.start(partial(review.judge, bar.setValue), partial(self._finish, review))

    def _cancel(self, review: Review) -> None:
        review.cancelled = True
        self._worker.cancel()
        self._say(tr("The review was cancelled."), Button(tr("Start again"), partial(self._start, review)))

    def _finish(self, review: Review, result: tuple[Analysis, Options] | None) -> None:
        if result is None:
            self._say(cannot_advise())
            return
        review.finish(*result)
        if review.analysis.safeties:
            last_reviews[self._player] = review
            self._show_findings(review)
        else:
            self._say(tr("This game has no moves to review."))

    def _show_findings(self, review: Review) -> None:
        window, back = self._window, partial(_show_review, self._window, review)
        if review.analysis.mistakes:
            self._show(Findings(window, review, lambda: start_try(window, review, review.chosen, back)))
        else:
            self._show(NoMistakes(window, review))

    def _say(self, text: str, *below: QWidget) -> None:
        panel = QWidget()
        panel.setAccessibleName(text)
        panel.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        centred = [row(None, widget, None) for widget in below]
        panel.setLayout(column(None, label(text, 1.15, centred=True), *centred, None, spacing=16))
        self._show(panel)

    def _show(self, content: QWidget) -> None:
        old, self._content = self._content, content
        focused = (
            old is not None
            and (focus := self.window().focusWidget()) is not None
            and self.isAncestorOf(focus)
        )
        self._layout.addWidget(content)
        content.show()
        if focused:
            content.setFocus()
        self.setFocusProxy(content)
        if old:
            old.hide()
            self._layout.removeWidget(old)
            old.deleteLater()
