"""Facts in games: reports the pairs that a player makes, or misses, in Tenwise and Sum Stack."""

from collections.abc import Callable
from functools import cache

from tenwise_qt.api import Attempt, Turn, hookimpl, on_first_use

_OBSERVERS = {"tenwise": "_slide_observer.SlideObserver", "sumstack": "_stack_observer.StackObserver"}


@hookimpl
def tenwise_observer(mode: str) -> Callable[[Turn], list[Attempt]] | None:
    if mode not in _OBSERVERS:
        return None
    observer = cache(on_first_use(__name__, _OBSERVERS[mode]))  # made at the first action
    return lambda turn: observer()(turn)
