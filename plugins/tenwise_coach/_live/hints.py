"""Marks the coach's move on the board, and says why."""

from functools import partial
from typing import Any, NamedTuple

from tenwise_coach._coaches import coach_for
from tenwise_coach._markers import MARKERS
from tenwise_coach._phrases import Words, cannot_advise, unbroken
from tenwise_qt.api import Window, tr
from tenwise_qt.api.tiles import Job, Renderer, Stage


class Advice(NamedTuple):
    move: Any
    """None if the coach does not know the board."""
    reason: Words


class Hints(Renderer[Any]):
    """Advice stands while the piece moves, and is sought again only once it is out of reach."""

    _deep = True

    def __init__(self, mode: str, stage: Stage) -> None:
        self._mode = mode
        self._stage = stage
        self._marker = MARKERS[mode](stage)
        self._worker = stage.worker()
        self._state: Any = None
        self._question: object = None
        self._advice: Advice | None = None

    def show(self, state: Any) -> None:
        self._state, question = state, self._marker.question(state)
        if question != self._question:
            self._question = question
            self._seek()
        else:
            self._follow(self._advice)

    def describe(self, state: Any) -> str:
        if not (self._advice and self._advice.move):
            return ""
        return tr("Coach: {move}.").format(move=self._marker.spoken(self._advice.move))

    def _present(self, advice: Advice, route: tuple[str, ...]) -> None:
        self._marker.mark(self._state, advice.move, advice.reason)
        self._stage.note(unbroken(f"{self._marker.sentence(advice.move)} {advice.reason.text}"))

    def _seek(self) -> None:
        self._advice = None
        self._marker.unmark()
        if self._question is None:
            self._worker.cancel()
        else:
            self._worker.start(partial(_advise, self._mode, self._state, self._deep), self._follow)

    def _follow(self, advice: Advice | None) -> None:
        self._advice = advice
        if advice is None:
            return
        if advice.move is None:
            self._stage.note(advice.reason.text)
        elif route := self._marker.route(self._state, advice.move):
            self._present(advice, route)
        else:
            self._seek()


def give_one(window: Window) -> None:
    """A single hint on the position in front of the player."""
    if (game := window.game) is None:
        return
    if game.outcome:
        window.tell(tr("The game is over. Choose Review to see its costliest moves."))
    else:
        window.hint(partial(Hints, game.setup.mode))


def _advise(mode: str, state: Any, deep: bool, job: Job) -> Advice | None:
    coach = coach_for(mode)
    if not coach.knows(state):
        return Advice(None, Words(cannot_advise()))
    options = coach.options(state, deep=deep)
    return Advice(options[0].move, coach.why_best(state, options)) if options else None
