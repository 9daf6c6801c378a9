"""The coach's advice, for other plugins. Loads no Qt, and NumPy only when it is first asked."""

from typing import Any

from tenwise_coach._coach import Option
from tenwise_coach._coaches import coach_for

__all__ = ["Option", "options"]


def options(mode: str, state: Any, *, deep: bool = False) -> list[Option[Any]]:
    """The moves from a state, best first, the same on every computer. Safe on any thread.

    There are none when the game is over, or between pieces. Raises LookupError for a mode or a size of
    board that the coach does not play.
    """
    coach = coach_for(mode)
    if not coach.knows(state):
        raise LookupError("the coach does not play on a board of this size")
    return coach.options(state, deep=deep)
