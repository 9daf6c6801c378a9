"""The rules of Quick ten. Public, pure and free of Qt.

A question is shown, and the player sends its answer digit by digit. It is checked as soon as it can get
no longer, or else by "check". "erase" takes a digit back, and "peek" shows the picture.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from tenwise_ladder.pairs import fact_of, question_of, skill_of
from tenwise_qt.api import Dice, Question, Rules, SpawnPolicy, Status, Step

__all__ = ["ANSWER_SECONDS", "DIGITS", "HELPS", "Answered", "Asked", "QuickRules", "State"]

DIGITS = tuple("1234567890")
HELPS = ("picture", "glimpse", "none")
"""From the most help to the least."""

ANSWER_SECONDS = 0.6
"""How long a finished sum stays on show before the next question."""

_QUESTIONS_BEFORE_A_REPEAT = 3


class Asked(NamedTuple):
    """A question in a round.

    `luck` is the chance of guessing it, and `largest` is its skill's largest answer.
    """

    skill: str
    fact: str
    question: Question
    help: str
    luck: float
    largest: int
    pictured: bool = True

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Asked":
        """Raises LookupError, TypeError or ValueError if the data is unsound."""
        text, answer, *more = data["question"]
        question = Question(str(text), int(answer), *map(str, more))
        asked = cls(**{**data, "question": question})
        if not (
            asked.help in HELPS and 0 <= asked.luck <= 1 and 0 <= question.answer <= asked.largest < 1000
        ):
            raise ValueError("a question is out of range")
        return asked


class State(NamedTuple):
    """A round. Questions are known by their place in `questions`."""

    questions: tuple[Asked, ...]
    waiting: tuple[int, ...]
    """The questions still to be asked, starting with the one on show."""
    answers: tuple[int, ...] = ()
    """The first answer to each question so far."""
    revealed: bool = False
    """The answer was wrong. The right one is on show, and only its digits do anything."""
    last: int = 0
    """The question that was answered last."""
    wrong_digit: int = 0
    """The number that was given, while the right answer is revealed."""
    typed: str = ""

    @classmethod
    def opening(cls, questions: Iterable[Asked | int]) -> "State":
        asked = tuple(map(_as_question, questions))
        return cls(asked, tuple(range(len(asked))))

    @property
    def shown(self) -> Asked:
        """The question on show. At the end of a round, the last one stays."""
        return self.questions[self.waiting[0] if self.waiting else self.last]

    @property
    def score(self) -> int:
        pairs = zip(self.questions, self.answers, strict=False)
        return sum(asked.question.answer == given for asked, given in pairs)


class Answered(NamedTuple):
    """The event of a step that completes an answer."""

    shown: Asked
    given: int
    attempt: Literal["first", "again", "copied"]

    @property
    def right(self) -> bool:
        return self.given == self.shown.question.answer


class QuickRules(Rules[State]):
    def __init__(self, spawn: SpawnPolicy[tuple[int, ...]]) -> None:
        self._spawn = spawn

    def start(self, seed: int) -> State:
        return State.opening(self._spawn.deal(Dice(seed, "questions"), 0))

    def apply(self, state: State, action: str) -> Step[State] | None:
        if not state.waiting:
            return None
        if state.revealed:
            return _copy(state, action)
        typed = state.typed
        if action in DIGITS:
            number = int(typed + action)
            if number == 0 or 10 * number > state.shown.largest:
                return _answer(state, number)
            return Step(state._replace(typed=typed + action), is_move=False)
        if action == "check" and typed:
            return _answer(state, int(typed))
        if action == "erase" and typed:
            return Step(state._replace(typed=typed[:-1]), is_move=False)
        if action == "peek" and state.shown.pictured and state.shown.help != HELPS[0]:
            return Step(_with_help(state, state.waiting[:1], HELPS[0]), is_move=False)
        return None

    def status(self, state: State) -> Status:
        return Status(state.score, over=not state.waiting)

    def dump(self, state: State) -> Any:
        return state._asdict() | {"questions": [asked._asdict() for asked in state.questions]}

    def load(self, data: Any) -> State:
        questions = [each if isinstance(each, int) else Asked.read(each) for each in data["questions"]]
        lists = {name: tuple(data[name]) for name in ("waiting", "answers")}
        return State(**data | lists | {"questions": tuple(map(_as_question, questions))})


def _as_question(given: Asked | int) -> Asked:
    """A seed's deal gives bare numbers, each to be made up to ten. So do rounds that were stored as that."""
    if isinstance(given, Asked):
        return given
    return Asked(skill_of(10), fact_of(given, 10), question_of(given, 10), HELPS[0], luck=1 / 9, largest=9)


def _copy(state: State, action: str) -> Step[State] | None:
    answer, typed = state.shown.question.answer, state.typed + action
    if action not in DIGITS or not str(answer).startswith(typed):
        return None
    if typed != str(answer):
        return Step(state._replace(typed=typed), is_move=False)
    after = state._replace(waiting=state.waiting[1:], revealed=False, wrong_digit=0, typed="")
    return Step(after, (Answered(state.shown, answer, "copied"),))


def _answer(state: State, given: int) -> Step[State]:
    (place, *later), asked = state.waiting, state.shown
    first = place == len(state.answers)
    event = Answered(asked, given, "first" if first else "again")
    if first and not event.right:  # it comes back only once, so that every round ends
        later.insert(_QUESTIONS_BEFORE_A_REPEAT, place)
    if asked.pictured and (first or not event.right):  # a question that came back shows too little
        step = HELPS.index(asked.help) + (1 if event.right else -1)
        alike = [each for each in later if state.questions[each][:2] == asked[:2]]
        state = _with_help(state, alike, HELPS[min(max(step, 0), len(HELPS) - 1)])
    after = State(
        state.questions,
        waiting=tuple(later) if event.right else (place, *later),
        answers=(*state.answers, given) if first else state.answers,
        revealed=not event.right,
        last=place,
        wrong_digit=0 if event.right else given,
    )
    return Step(after, (event,))


def _with_help(state: State, places: Iterable[int], help_: str) -> State:
    questions = list(state.questions)
    for place in places:
        questions[place] = questions[place]._replace(help=help_)
    return state._replace(questions=tuple(questions))
