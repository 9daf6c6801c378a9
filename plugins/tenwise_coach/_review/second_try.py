"""A second try at a mistake: one move, a verdict on it, and then the next mistake.

It is a match of one board on a page above the review. So Back leads to the review, and the player's own
game stays on the board.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from tenwise_coach._coach import ACCURATE_COST, Option
from tenwise_coach._coaches import coach_for
from tenwise_coach._ids import HINT_KEY, SECOND_TRY
from tenwise_coach._markers import MARKERS, StillMark
from tenwise_coach._phrases import Words, unbroken
from tenwise_coach._review.analysis import Mistake
from tenwise_coach._review.board_first import BoardFirst
from tenwise_coach._review.review import Review
from tenwise_qt.api import Game, Offer, Seat, Setup, Window, tr
from tenwise_qt.api.tiles import Stage
from tenwise_qt.api.widgets import Button, column, label, row


def start_try(window: Window, review: Review, place: int, show_review: Callable[[], object]) -> None:
    """`place` is the index of a mistake, and `show_review` opens the review's page."""
    review.choose(place)
    record, decision = review.record, review.mistake.decision
    before = record.actions[: decision.played]
    setup = Setup(
        record.mode, record.seed, options=review.shaping_variants, start=decision.move, actions=before
    )
    window.start_match(SECOND_TRY, [Seat(setup, window.player)])
    window.show_page(lambda: tr("Second try"), partial(SecondTryPage, window, review, show_review))


class SecondTryPage(BoardFirst):
    def __init__(self, window: Window, review: Review, show_review: Callable[[], object]) -> None:
        super().__init__(mode := review.record.mode)
        self._window, self._review, self._show_review = window, review, show_review
        self._place_in_review, self._mistake = review.chosen, review.mistake
        (self.game,) = window.match(SECOND_TRY, mode)
        self.boards = window.live_boards(self, SECOND_TRY, mode, self._take_first_offer)
        self.offers: list[Offer] = []
        heading = tr("Mistake {place} of {count}: move {number}").format(
            place=review.chosen + 1, count=len(review.analysis.mistakes), number=self._mistake.number
        )
        self.verdict = label(scale=1.3, bold=True)
        self.verdict.hide()
        self._words = label(tr("The mark shows what you played. Find a better move."))
        self._controls = QWidget()
        self._controls.setLayout(row(*self._control_buttons(mode), spacing=4))
        self._controls.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._buttons = column(self._controls, spacing=4)
        self.set_panel(column(label(heading, bold=True), self.verdict, self._words, None, self._buttons))
        self.set_board(self.boards.widgets[0])
        self.boards.watch(self._judge)
        self._judge()

    def event(self, event: QEvent) -> bool:
        """The hint's key would leave this page, and give a hint on the game that waits behind it."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(QKeySequence(event.keyCombination()) == QKeySequence(HINT_KEY))
            return event.isAccepted()
        return super().event(event)

    def _control_buttons(self, mode: str) -> list[Button]:
        return [
            Button(text, partial(self.boards.send, 0, action), icon=action)
            for action, text in MARKERS[mode].controls().items()
        ]

    def _judge(self) -> None:
        if self.offers or self.game.moves < self._mistake.number:
            return
        tried = self._option_tried()
        found = tried if tried and tried.cost < ACCURATE_COST else None
        title, text, self.offers = self._success(found) if found else self._failure(tried)
        self.boards.end("won" if found else "lost")
        self.verdict.setText(title)
        self.verdict.show()
        self._words.setText(unbroken(text))
        self._controls.hide()
        for offer in self.offers:
            self._buttons.addWidget(Button(offer.label, offer.run, primary=offer is self.offers[0]))
        self.boards.announce(f"{title}. {text}")

    def _success(self, found: Option[Any]) -> tuple[str, str, list[Offer]]:
        self._review.solved.add(self._place_in_review)
        self._review.revealed.add(self._place_in_review)
        coach, state = coach_for(self.game.setup.mode), self._mistake.decision.state
        why, onward = coach.reason(state, found.move).text, self._onward()
        if not onward:
            why = f"{why} {tr('No mistakes are left to put right.')}".strip()
        play_on = [] if self.game.status.over else [Offer(tr("Play on"), self._practise)]
        back = Offer(tr("Back to the review"), self._show_review)
        title = tr("You found one as good") if found.cost else tr("You found it")
        return title, why, [*(onward or [back]), *play_on]

    def _failure(self, tried: Option[Any] | None) -> tuple[str, str, list[Offer]]:
        again = Offer(tr("Try again"), partial(self._start, self._place_in_review))
        answer = Offer(tr("Show the answer"), self._show_answer)
        return *_why_not(self._mistake, tried), [again, *self._onward(), answer]

    def _onward(self) -> list[Offer]:
        """To the next mistake that has not been put right, going round to the first."""
        here, count = self._place_in_review, len(self._review.analysis.mistakes)
        left = [each for each in (*range(here + 1, count), *range(here)) if each not in self._review.solved]
        return [Offer(tr("Next mistake"), partial(self._start, place)) for place in left[:1]]

    def _option_tried(self) -> Option[Any] | None:
        """The review has already weighed every move from here, so the verdict needs no search."""
        coach, state = coach_for(self.game.setup.mode), self._mistake.decision.state
        for action in self.game.record().actions[len(self.game.setup.actions) :]:
            if (step := self._review.rules.apply(state, action)) is None:
                break
            if (move := coach.move_of(action, step)) is not None:
                return next((option for option in self._mistake.options if option.move == move), None)
            state = step.state
        return None

    def _take_first_offer(self) -> None:
        self.offers[0].run()

    def _start(self, place: int) -> None:
        start_try(self._window, self._review, place, self._show_review)

    def _show_answer(self) -> None:
        self._review.choose(self._place_in_review, answer=True)
        self._show_review()

    def _practise(self) -> None:
        record = self.game.record()
        setup = Setup(record.mode, record.seed, options=record.options, actions=record.actions)
        self._window.play("practice", setup)


def _why_not(mistake: Mistake, tried: Option[Any] | None) -> tuple[str, str]:
    """A title and a line that leave the better move untold."""
    made = mistake.verdict.made
    if tried and tried.move == made.move:
        return tr("The same again"), tr("That is the move you made in the game. There is a better one.")
    if tried and tried.cost < made.cost - ACCURATE_COST:
        return tr("Closer", context="to the best move"), tr(
            "That beats your move in the game, and there is a better one still."
        )
    return tr("Not that one"), tr("That is no real gain on your move in the game. There is a better one.")


class OldMove(StillMark):
    """Marks the move that was made in the game, until the second try is made."""

    def __init__(self, stage: Stage, game: Game) -> None:
        mode = game.setup.mode
        super().__init__(mode, MARKERS[mode].loaded(game.setup.start), Words(), False, stage)
        self._game, self._moves_before = game, None if game.outcome else game.moves

    def show(self, state: Any) -> None:
        if self._game.moves == self._moves_before:
            super().show(state)
        else:
            self._marker.unmark()

    def describe(self, state: Any) -> str:
        return tr("In the game you played: {move}.").format(move=self._marker.spoken(self._move))
