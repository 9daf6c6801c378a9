"""Finds the coach of a mode. NumPy and the weights load only when one is asked for."""

from collections.abc import Callable
from typing import Any

from tenwise_coach._coach import Coach
from tenwise_qt.api import on_first_use

_COACHES: dict[str, Callable[[], Coach[Any, Any]]] = {
    "tenwise": on_first_use("tenwise_coach", "_slide.coach.SlideCoach"),
    "sumstack": on_first_use("tenwise_coach", "_stack.coach.StackCoach"),
}


def coach_for(mode: str) -> Coach[Any, Any]:
    """Raises LookupError for a mode that the coach does not play."""
    if mode not in _COACHES:
        raise LookupError(f"the coach does not play {mode!r}")
    return _COACHES[mode]()
