"""Finds a shortest solution, or proves that there is none."""

from collections import deque
from collections.abc import Callable

from tenwise_puzzles._positions import Position
from tenwise_puzzles._puzzle import Move

MOST_TRIES = 250_000
"""Enough for every way to land four pieces."""


class TooHard(Exception):
    """The search stopped before it had an answer."""


def solve(
    start: Position, *, checkpoint: Callable[[], None] = lambda: None, tries: int = MOST_TRIES
) -> tuple[Move, ...] | None:
    """Breadth first, so that nothing shorter exists. Raises TooHard after trying so many moves."""
    if start.solved:
        return ()
    paths: dict[Position, tuple[Move, ...]] = {start: ()}
    queue = deque([] if start.hopeless else [start])
    while queue:
        checkpoint()
        if tries <= 0:
            raise TooHard
        position = queue.popleft()
        for move, after in position.moves():
            tries -= 1
            if after.solved:
                return (*paths[position], move)
            if after not in paths and not after.hopeless:
                paths[after] = (*paths[position], move)
                queue.append(after)
    return None
