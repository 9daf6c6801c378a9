"""Reports each answer as an attempt, with the chance that it could have been right without knowing."""

from collections.abc import Callable
from typing import Any

from tenwise_qt.api import Attempt, Turn
from tenwise_quick_ten.rules import ANSWER_SECONDS, Answered, State

Habit = Callable[[int], set[int]]
"""A way to answer without knowing: the numbers that it might give to the question at some place."""


class Answers:
    def __init__(self) -> None:
        self._seconds = 0.0

    def __call__(self, turn: Turn) -> list[Attempt]:
        self._seconds += turn.seconds
        answer = next((event for event in turn.step.events if isinstance(event, Answered)), None)
        if answer is None:
            return []
        seconds, self._seconds = self._seconds - (ANSWER_SECONDS if turn.before.answers else 0), 0.0
        asked, first = answer.shown, answer.attempt == "first"
        if answer.attempt == "copied":
            return []
        help_: Any = asked.help if first else "answer"  # which was on show a moment ago
        luck = _luck(turn.before) if first else 1.0
        return [
            Attempt(asked.skill, asked.fact, answer.right, luck=luck, help=help_, seconds=max(0.01, seconds))
        ]


def _luck(state: State) -> float:
    """The best chance of any way to answer the question on show without knowing it.

    A child may guess among the skill's answers, or notice which are common in this round. They may also
    have a habit, such as always pressing 5. A habit's strength is measured on the round's earlier
    questions where it was wrong, so a child who knows the answers seems to have none.
    """
    questions, place = [asked.question for asked in state.questions], len(state.answers)
    answer = questions[place].answer
    habits: list[Habit] = [
        lambda at: {answer},
        lambda at: set(questions[at].numbers),
        lambda at: (
            {*questions[at - 1].numbers, questions[at - 1].answer, state.answers[at - 1]} if at else set()
        ),
    ]
    chances = [state.shown.luck, (sum(each.answer == answer for each in questions) - 1) / len(questions)]
    for habit in habits:
        tests = [at for at in range(place) if questions[at].answer not in habit(at)]
        if tests and answer in habit(place):
            chances.append(sum(state.answers[at] in habit(at) for at in tests) / len(tests))
    return max(chances)
