"""Finds the coach of a mode. NumPy and the weights load only when one is asked for."""

from typing import Any

from tenwise_coach._coach import Coach


def coach_for(mode: str) -> Coach[Any, Any]:
    """Raises LookupError for a mode that the coach does not play."""
    if mode == "tenwise":
        from tenwise_coach._slide.coach import SlideCoach

        return SlideCoach()
    if mode == "sumstack":
        from tenwise_coach._stack.coach import StackCoach

        return StackCoach()
    raise LookupError(f"the coach does not play {mode!r}")
