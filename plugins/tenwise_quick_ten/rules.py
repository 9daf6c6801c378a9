"""The rules of Quick ten. Public, pure and free of Qt.

A number is shown, and the player sends the digit, "1" to "9", that makes it up to ten.
"""

from typing import Any, Literal, NamedTuple

from tenwise_qt.api import Dice, Rules, SpawnPolicy, Status, Step

__all__ = ["ANSWER_SECONDS", "DIGITS", "Answered", "QuickRules", "State"]

DIGITS = tuple("123456789")

ANSWER_SECONDS = 0.6
"""How long a finished sum stays on show before the next question."""

_QUESTIONS_BEFORE_A_REPEAT = 3


class State(NamedTuple):
    """A round. Questions are known by their place in `questions`, which holds the numbers to show."""

    questions: tuple[int, ...]
    waiting: tuple[int, ...]
    """The questions still to be asked, starting with the one on show."""
    answers: tuple[int, ...] = ()
    """The first answer to each question so far."""
    revealed: bool = False
    """The answer was wrong. The right one is on show, and no other digit does anything."""
    last: int = 0
    """The question that was answered last."""
    wrong_digit: int = 0
    """What was given, while the right answer is revealed."""

    @classmethod
    def opening(cls, questions: tuple[int, ...]) -> "State":
        return cls(questions, tuple(range(len(questions))))

    @property
    def shown(self) -> int:
        """The number on show. At the end of a round, the last one stays."""
        return self.questions[self.waiting[0] if self.waiting else self.last]

    @property
    def score(self) -> int:
        return sum(shown + given == 10 for shown, given in zip(self.questions, self.answers, strict=False))


class Answered(NamedTuple):
    """The event of every step."""

    shown: int
    given: int
    attempt: Literal["first", "again", "copied"]

    @property
    def right(self) -> bool:
        return self.shown + self.given == 10


class QuickRules(Rules[State]):
    def __init__(self, spawn: SpawnPolicy[tuple[int, ...]]) -> None:
        self._spawn = spawn

    def start(self, seed: int) -> State:
        return State.opening(self._spawn.deal(Dice(seed, "questions"), 0))

    def apply(self, state: State, action: str) -> Step[State] | None:
        if action not in DIGITS or not state.waiting:
            return None
        question, *later = state.waiting
        if state.revealed:
            event = Answered(state.shown, int(action), "copied")
            after = state._replace(waiting=tuple(later), revealed=False, wrong_digit=0)
            return Step(after, (event,)) if event.right else None
        first = question == len(state.answers)
        event = Answered(state.shown, int(action), "first" if first else "again")
        answers = (*state.answers, event.given) if first else state.answers
        if first and not event.right:  # it comes back only once, so that every round ends
            later.insert(_QUESTIONS_BEFORE_A_REPEAT, question)
        waiting = tuple(later) if event.right else (question, *later)
        wrong_digit = 0 if event.right else event.given
        return Step(
            State(state.questions, waiting, answers, not event.right, question, wrong_digit), (event,)
        )

    def status(self, state: State) -> Status:
        return Status(state.score, over=not state.waiting)

    def dump(self, state: State) -> Any:
        return state._asdict()

    def load(self, data: Any) -> State:
        return State(**data | {name: tuple(data[name]) for name in ("questions", "waiting", "answers")})
