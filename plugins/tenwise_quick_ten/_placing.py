"""A short first round that finds where a new player stands, by halving the ladder."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tenwise_qt.api import Rules, RulesWrapper, Step
from tenwise_quick_ten.rules import Asked, State

_TO_DECIDE = 2
"""So many right answers pass a skill, and so many others fail it."""
_MOST_QUESTIONS = 15


class Rung(NamedTuple):
    builds_on: Sequence[str]
    """Directly or through others."""
    questions: Sequence[Asked]


class PlacingRules(RulesWrapper[State]):
    """Each question is chosen once the last has been answered, and none comes back."""

    def __init__(self, inner: Rules[State], rungs: Sequence[Rung]) -> None:
        super().__init__(inner)
        self._rungs = {rung.questions[0].skill: rung for rung in rungs}

    def start(self, seed: int) -> State:
        return self._with_next(State((), ()))

    def apply(self, state: State, action: str) -> Step[State] | None:
        step = self.inner.apply(state, action)
        if step is None or not step.is_move:
            return step
        if step.state.revealed:
            return replace(step, state=step.state._replace(waiting=step.state.waiting[:1]))
        return replace(step, state=self._with_next(step.state))

    def _with_next(self, state: State) -> State:
        if len(state.questions) >= _MOST_QUESTIONS or not (question := self._next_question(state)):
            return state
        return state._replace(questions=(*state.questions, question), waiting=(len(state.questions),))

    def _next_question(self, state: State) -> Asked | None:
        results: dict[str, list[bool]] = {}
        for asked, given in zip(state.questions, state.answers, strict=True):
            results.setdefault(asked.skill, []).append(
                given == asked.question.answer and asked.help == "none"
            )
        undecided = list(self._rungs)
        for skill, known in results.items():
            rung = self._rungs[skill]
            if sum(known) >= _TO_DECIDE:
                undecided = [each for each in undecided if each != skill and each not in rung.builds_on]
            elif known.count(False) >= _TO_DECIDE or len(known) == len(rung.questions):
                undecided = undecided[: undecided.index(skill)]
            else:
                return rung.questions[len(known)]
        if not undecided:
            return None
        # The first skill is an easy one, so that a beginner does not start with failures.
        place = len(undecided) // 2 if results else min(1, len(undecided) - 1)
        return self._rungs[undecided[place]].questions[0]
