"""A second try at a mistake: one move, a verdict on it, and then the next mistake."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal, NamedTuple

from PySide6.QtWidgets import QWidget

from tenwise_coach._coach import Option
from tenwise_coach._coaches import coach_for
from tenwise_coach._ids import SECOND_TRY
from tenwise_coach._markers import StillMark
from tenwise_coach._phrases import unbroken
from tenwise_coach._review.analysis import ACCURATE_COST, Mistake
from tenwise_coach._review.review import Review
from tenwise_qt.api import Game, Offer, Result, Setup, Window, tr
from tenwise_qt.api.tiles import Stage
from tenwise_qt.api.widgets import Card, column, label


class SecondTry(NamedTuple):
    review: Review
    place: int
    """Of the mistake, among the review's."""
    open_page: Callable[[], object]

    @property
    def mistake(self) -> Mistake:
        return self.review.analysis.mistakes[self.place]

    def start(self, window: Window) -> None:
        record, self.review.chosen = self.review.record, self.place
        _tries[window.player.id, record.mode] = self
        if (game := window.game) and game.way != SECOND_TRY:
            _came_from[window.player.id] = game.way, game.setup.mode
        before = record.actions[: self.mistake.decision.played]
        setup = Setup(record.mode, record.seed, options=self.review.shaping_variants, actions=before)
        window.play(SECOND_TRY, setup, afresh=True)

    def show_review(self, window: Window, reveal: bool = False) -> None:
        """The game that the player came from goes back on the board, for the review's Back to lead to."""
        if came_from := _came_from.pop(window.player.id, None):
            with suppress(LookupError):  # its plugin has been switched off
                window.play(*came_from)
        self.review.chosen = self.place
        if reveal:
            self.review.revealed.add(self.place)
        self.open_page()

    def following(self) -> "SecondTry | None":
        """The next mistake that has not been put right, going round to the first."""
        places = [*range(self.place + 1, len(self.review.analysis.mistakes)), *range(self.place)]
        return next((self._replace(place=each) for each in places if each not in self.review.solved), None)


_tries: dict[tuple[int, str], SecondTry] = {}
"""By player id and mode, as the way's games are."""
_came_from: dict[int, tuple[str, str]] = {}
"""The way and mode that were on the board before the second tries, by player id."""


def outcome(game: Game) -> Literal["won", "lost"] | None:
    if game.moves < _try_of(game).mistake.number:
        return None
    tried = _option_tried(game)
    return "won" if tried and tried.cost < ACCURATE_COST else "lost"


def panel(window: Window, game: Game) -> QWidget:
    attempt = _try_of(game)
    title = tr("Mistake {place} of {count}: move {number}").format(
        place=attempt.place + 1, count=len(attempt.review.analysis.mistakes), number=attempt.mistake.number
    )
    return Card(column(label(title, bold=True)))


def offers(window: Window, game: Game) -> list[Offer]:
    return [Offer(tr("Back to the review"), partial(_try_of(game).show_review, window))]


def result(window: Window, game: Game) -> Result:
    attempt, tried = _try_of(game), _option_tried(game)
    following = attempt.following()
    onward = [Offer(tr("Next mistake"), partial(following.start, window))] if following else []
    if game.outcome != "won" or tried is None:
        again = Offer(tr("Try again"), partial(attempt.start, window))
        answer = Offer(tr("Show the answer"), partial(attempt.show_review, window, reveal=True))
        return Result(*_why_not(attempt.mistake, tried), offers=[again, *onward, answer])
    attempt.review.solved.add(attempt.place)
    attempt.review.revealed.add(attempt.place)
    why = coach_for(game.setup.mode).reason(attempt.mistake.decision.state, tried.move)
    if not following:
        why += " " + tr("No mistakes are left to put right.")
    play_on = [] if game.status.over else [Offer(tr("Play on"), partial(_practise, window, game))]
    title = tr("You found one as good") if tried.cost else tr("You found it")
    return Result(title, unbroken(why), offers=[*onward, *offers(window, game), *play_on])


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


def _try_of(game: Game) -> SecondTry:
    return _tries[game.player.id, game.setup.mode]


def _option_tried(game: Game) -> Option[Any] | None:
    """The review has already weighed every move from here, so the verdict needs no search."""
    attempt, coach = _try_of(game), coach_for(game.setup.mode)
    state = attempt.mistake.decision.state
    for action in game.record().actions[len(game.setup.actions) :]:
        if (step := attempt.review.rules.apply(state, action)) is None:
            break
        if (move := coach.move_of(action, step)) is not None:
            return next((option for option in attempt.mistake.options if option.move == move), None)
        state = step.state
    return None


def _practise(window: Window, game: Game) -> None:
    record = game.record()
    window.play("practice", Setup(record.mode, record.seed, options=record.options, actions=record.actions))


class OldMove(StillMark):
    """Marks the move that was made in the game, until the second try is made."""

    def __init__(self, stage: Stage, game: Game) -> None:
        super().__init__(game.setup.mode, _try_of(game).mistake.decision.move, False, stage)
        self._stage, self._game = stage, game

    def show(self, state: Any) -> None:
        if self._game.outcome:
            self._marker.unmark()
        else:
            super().show(state)
            self._stage.note(tr("The hollow mark is what you played. Find a better move."))

    def describe(self, state: Any) -> str:
        return tr("In the game you played: {move}.").format(move=self._marker.spoken(self._move))
