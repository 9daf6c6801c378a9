"""The coach's advice, for other plugins. It loads Qt and NumPy only when they are needed."""

from typing import Any

from tenwise_coach._coach import Option
from tenwise_coach._coaches import coach_for
from tenwise_qt.api import GameRecord, Window, on_first_use

__all__ = ["Option", "options", "show_move"]


def options(mode: str, state: Any, *, deep: bool = False) -> list[Option[Any]]:
    """The moves from a state, best first, the same on every computer. Safe on any thread.

    There are none when the game is over, or between pieces. Raises LookupError for a mode or a size of
    board that the coach does not play.
    """
    coach = coach_for(mode)
    if not coach.knows(state):
        raise LookupError("the coach does not play on a board of this size")
    return coach.options(state, deep=deep)


def show_move(window: Window, record: GameRecord, number: int) -> None:
    """Opens a game's review at a move, counted from 1, with the coach's own beside it. This loads Qt."""
    on_first_use("tenwise_coach", "_review.page.open_review")(window, record, number)
