"""A finished review: one mistake at a time on the board, with the graph and the coach's words beside it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from tenwise_coach._markers import MARKERS, StillMark
from tenwise_coach._phrases import Words, fact, together, unbroken
from tenwise_coach._review.analysis import Analysis
from tenwise_coach._review.board_first import BoardFirst
from tenwise_coach._review.graph import LEAST_HEIGHT, SafetyGraph, points
from tenwise_coach._review.review import Review
from tenwise_qt.api import Window, tr, tr_n
from tenwise_qt.api.widgets import Button, column, label, row

_CRAMPED_LINES, _ROOMY_LINES = 20, 26
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}

_VISIBLE_DROP = 0.01
"""In safety. With less, the figures beside it would show nothing slipping away."""


class Findings(BoardFirst):
    def __init__(self, window: Window, review: Review, try_again: Callable[[], object]) -> None:
        super().__init__(review.record.mode)
        self._window, self._review = window, review
        self._shown: tuple[int, bool] | None = None
        self._method = label(_accuracy_method(review.analysis), 0.9, muted=True)
        self._graph = SafetyGraph(review.analysis, window.theme, review.safe_moves)
        self._graph.picked.connect(self._choose)
        self._heading, self._words = label(bold=True), label()
        self._answer = Button("", self._toggle_answer)
        self._try_again = Button(tr("Try again from here"), try_again, primary=True)
        earlier = Button(tr("Earlier", context="previous mistake"), partial(self._step, -1), icon="left")
        later = Button(tr("Later", context="next mistake"), partial(self._step, 1), icon="right")
        stepper = QWidget()
        stepper.setLayout(steps := row(earlier, self._answer, later, spacing=4))
        stepper.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the pins are
        steps.setStretch(1, 1)
        if len(review.analysis.mistakes) == 1:
            earlier.hide()
            later.hide()
        top = [_accuracy(review.analysis), self._method, self._graph, self._heading, self._words]
        self.set_panel(column(*top, None, self._try_again, stepper, spacing=4))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Review", context="the coach’s analysis of a game"))
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        else:
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()  # second tries may have moved on to another mistake

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a small window the words need the room more than the graph does."""
        super().resizeEvent(event)
        spare = self.panel_height() - _ROOMY_LINES * self.fontMetrics().height()
        self._method.setVisible(spare >= 0)
        self._graph.setVisible(self.panel_height() >= _CRAMPED_LINES * self.fontMetrics().height())
        self._graph.setFixedHeight(LEAST_HEIGHT if spare < 0 else min(2 * LEAST_HEIGHT + spare // 2, 260))

    def _step(self, by: int) -> None:
        self._choose((self._review.chosen + by) % len(self._review.analysis.mistakes))

    def _choose(self, index: int) -> None:
        self._review.choose(index)
        self._refresh()

    def _toggle_answer(self) -> None:
        self._review.choose(self._review.chosen, answer=not self._review.shows_answer)
        self._refresh()

    def _refresh(self) -> None:
        review, mode = self._review, self._review.record.mode
        mistake, answer, marker = review.mistake, review.shows_answer, MARKERS[mode]
        if self._shown == (review.chosen, answer):
            return
        self._shown = review.chosen, answer
        move, words = (mistake.verdict.best if answer else mistake.verdict.made).move, _words(review)
        position, mark = (
            marker.posed(mistake.decision.state, move),
            partial(StillMark, mode, move, words, answer),
        )
        picture = self._window.picture(mode, position, mark, options=review.record.options, figures=False)
        picture.setAccessibleName(marker.spoken(move))
        self.set_board(picture)
        self._graph.choose(review.chosen)
        # Translators: {safety} is the chance that the game goes on from there.
        heading = tr("Better: {safety}% safe") if answer else tr("Move {number}: {safety}% safe")
        safety = points(mistake.better_safety if answer else mistake.safety)
        self._heading.setText(heading.format(number=mistake.number, safety=safety))
        self._words.setText(unbroken(words.text))
        self._answer.set_label(tr("Show my move") if answer else tr("Show the answer"))
        self._tell(f"{self._heading.text()}. {marker.spoken(move)}. {words.text}")

    def _tell(self, text: str) -> None:
        self.setAccessibleDescription(text)
        if QAccessible.isActive() and self.isVisible():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))


class NoMistakes(QWidget):
    def __init__(self, window: Window, review: Review) -> None:
        super().__init__()
        judged = tr_n(
            "The coach judged your one move, and saw nothing clearly better.",
            "The coach judged all {n} moves, and saw nothing clearly better.",
            len(review.analysis.safeties),
        )
        method = label(_accuracy_method(review.analysis), 0.9, muted=True)
        graph = SafetyGraph(review.analysis, window.theme, review.safe_moves)
        graph.setMaximumHeight(4 * LEAST_HEIGHT)
        praise = label(tr("No costly moves"), 1.4, bold=True, centred=True)
        layout = column(_accuracy(review.analysis), method, graph, praise, label(judged, centred=True), None)
        layout.setStretchFactor(graph, 1)
        layout.setContentsMargins(8, 2, 8, 6)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Review", context="the coach’s analysis of a game"))
        self.setAccessibleDescription(judged)


def _words(review: Review) -> Words:
    """What the move lacks would give the better one away, so that too waits for the answer."""
    mistake = review.mistake
    if review.shows_answer:
        # Translators: a sentence on what the player's move lacks follows.
        return together(mistake.reason, fact(tr("Your move was worse.")), mistake.drawback)
    if review.chosen in review.revealed:
        return mistake.drawback
    if mistake is review.analysis.turning_point and mistake.better_safety - mistake.safety >= _VISIBLE_DROP:
        return fact(tr("The game began to slip away here. Can you find a better move?"))
    return fact(tr("Can you find a better move?"))


def _accuracy(analysis: Analysis) -> QLabel:
    figure = label(tr("Accuracy {percent}%").format(percent=analysis.accuracy), 1.3, bold=True)
    figure.setAccessibleDescription(_accuracy_method(analysis))
    return figure


def _accuracy_method(analysis: Analysis) -> str:
    return tr_n(
        "{accurate} of {n} move was the best, or nearly as good.",
        "{accurate} of {n} moves were the best, or nearly as good.",
        len(analysis.safeties),
    ).format(accurate=analysis.accurate)
