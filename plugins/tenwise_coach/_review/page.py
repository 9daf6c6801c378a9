"""The review page: progress first, and then what was found."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from tenwise_coach._review.findings import Findings
from tenwise_coach._review.retry import Retry
from tenwise_coach._review.study import Study, prepare
from tenwise_coach._review.widgets import button, label, style_sheet
from tenwise_qt.api import GameRecord, Window, tr

_WIDEST = 1100

_last_studies: dict[str, Study] = {}
"""By player, so that they can come back from a second try. Never saved, as practice is not."""


def open_review(window: Window, record: GameRecord | None) -> None:
    """Review a game, or with None return to the last review."""
    if record is None and (last := _last_studies.get(window.player.name)):
        record = last.record
    window.show_page(tr("Review"), partial(ReviewPage, window, record))


class ReviewPage(QWidget):
    def __init__(self, window: Window, record: GameRecord | None) -> None:
        super().__init__()
        self._window = window
        self._worker = window.worker(self)
        self._content: QWidget | None = None
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(8, 2, 8, 6)
        self.setStyleSheet(style_sheet(window.theme))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        last = _last_studies.get(window.player.name)
        if record is None:
            self._say(tr("Nothing has been reviewed yet. Choose Review when a game ends, or in History."))
        elif last and last.record == record:
            self._present(last)
        else:
            self._start(record)

    def _start(self, record: GameRecord) -> None:
        bar = QProgressBar(textVisible=False, value=0)
        bar.setAccessibleName(tr("Progress"))
        bar.setFixedWidth(260)
        self._say(
            tr("The coach is judging each move…"), bar, button(tr("Cancel"), partial(self._cancel, record))
        )
        self._worker.start(partial(prepare, record, Retry(self._window, record), bar.setValue), self._present)

    def _cancel(self, record: GameRecord) -> None:
        self._worker.cancel()
        self._say(tr("The review was cancelled."), button(tr("Start again"), partial(self._start, record)))

    def _present(self, study: Study) -> None:
        if study.analysis.outlooks:
            _last_studies[self._window.player.name] = study
            self._show(Findings(self._window, study))
        else:
            self._say(tr("This game has no moves to review."))

    def _say(self, text: str, *below: QWidget) -> None:
        panel = QWidget()
        panel.setAccessibleName(text)
        panel.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        layout = QVBoxLayout(panel)
        layout.setSpacing(16)
        layout.addStretch(2)
        layout.addWidget(label(text, scale=1.15))
        for widget in below:
            layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)
        self._show(panel)

    def _show(self, content: QWidget) -> None:
        old, self._content = self._content, content
        focused = (
            old is not None
            and (focus := self.window().focusWidget()) is not None
            and self.isAncestorOf(focus)
        )
        content.setMaximumWidth(_WIDEST)
        self._layout.addWidget(content)
        content.show()
        if focused:
            content.setFocus()
        self.setFocusProxy(content)
        if old:
            old.hide()
            self._layout.removeWidget(old)
            old.deleteLater()
