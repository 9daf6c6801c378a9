"""A costly move beside the better one, which stays covered until the player asks for it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from tenwise_coach._coach import Option
from tenwise_coach._markers import MARKERS, StillMark
from tenwise_coach._phrases import unbroken
from tenwise_coach._review.graph import points
from tenwise_coach._review.review import Review
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, Card, column, label, row


class Comparison(QWidget):
    def __init__(self, window: Window, review: Review, reveal: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._review = window, review
        mistake, revealed = review.mistake, review.chosen in review.revealed
        made, best = mistake.verdict.made, mistake.verdict.best
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(3)
        captions = [
            tr("Move {number}: outlook {outlook}").format(
                number=mistake.number, outlook=points(made.outlook)
            ),
            tr("Better: outlook {outlook}").format(outlook=points(best.outlook)),
        ]
        sides = [
            self._picture(made, False),
            self._picture(best, True) if revealed else _card_hiding_answer(reveal),
        ]
        for place, (caption, side) in enumerate(zip(captions, sides, strict=True)):
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            grid.addWidget(label(caption, bold=True, centred=True), 0, place)
            grid.addWidget(side, 1, place)
            grid.setColumnStretch(place, 1)
        grid.setRowStretch(1, 1)
        grid.setRowMinimumHeight(1, 120)
        # What the move lacks would give the better one away, so that waits too.
        lines = [mistake.drawback, mistake.reason] if revealed else [_invitation(review)]
        for place, line in enumerate(lines):
            why = label(unbroken(line), centred=True)
            why.setMinimumHeight(2 * why.fontMetrics().lineSpacing() + 4)
            grid.addWidget(why, 2, place, 1, 2 // len(lines))
        self.spoken = lines[0]
        if revealed:
            self.spoken = " ".join([lines[0], tr("Here is the better move."), lines[1]])

    def _picture(self, option: Option[Any], advised: bool) -> QWidget:
        mode, state = self._review.record.mode, self._review.mistake.decision.state
        marker = MARKERS[mode]
        mark = partial(StillMark, mode, option.move, advised)
        picture = self._window.picture(
            mode, marker.posed(state, option.move), mark, options=self._review.record.options, figures=False
        )
        picture.setAccessibleName(marker.spoken(option.move))
        return picture


def _invitation(review: Review) -> str:
    if review.mistake.verdict.made.cost == max(each.verdict.made.cost for each in review.analysis.mistakes):
        return tr("This was the costliest move of the game. Try it again before you see the answer.")
    return tr("There was a better move here. Try it again before you see the answer.")


def _card_hiding_answer(reveal: Callable[[], object]) -> QWidget:
    question = label(tr("Can you find it?"), 1.15, centred=True)
    return Card(column(None, question, row(None, Button(tr("Show the answer"), reveal), None), None))
