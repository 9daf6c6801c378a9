"""Leads a game's real rules through a course. Loads no Qt."""

from typing import Any

from tenwise_lesson._course import Course, Verdict
from tenwise_qt.api import Rules, Status, Step

GO_ON = "go-on"
"""The overlay sends it once a move has been seen: on to the next position, or back to the same."""


class LessonRules(Rules[Any]):
    """They have no timer, so nothing falls while a newcomer thinks, and no Undo, since none is needed."""

    def __init__(self, rules: Rules[Any], course: Course[Any]) -> None:
        self._rules, self._course = rules, course

    def start(self, seed: int) -> Any:
        """The seed is the step to start at."""
        return self._course.opening(seed if seed < len(self._course.sums) else 0)

    def apply(self, state: Any, action: str) -> Step[Any] | None:
        course, verdict = self._course, self._course.verdict(state)
        if verdict is Verdict.OPEN:
            return course.play(self._rules, state, action)
        if action != GO_ON or course.is_done(state):
            return None
        number = course.number(state) + (verdict is Verdict.RIGHT)
        if number == len(course.sums):
            return Step(state._replace(seed=number))
        after = course.opening(number)
        return Step(after, course.events_between(state, after))

    def status(self, state: Any) -> Status:
        return self._rules.status(state)
