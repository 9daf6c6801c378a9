"""How Sum Stack's blocks look, for overlays that draw them too. Public, and free of Qt."""

from tenwise_sumstack.rules import State

__all__ = ["face"]


def face(state: State, number: int) -> int | str:
    """A block's value for a `Tile`. A tile fills up toward ten, so with another total it is given text."""
    return number if state.total == 10 or not number else str(number)
