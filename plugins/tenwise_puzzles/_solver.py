"""Finds a shortest solution, or proves that there is none."""

from collections.abc import Callable

from tenwise_puzzles._positions import Position, StackPosition
from tenwise_puzzles._puzzle import Move

MOST_TRIES = 250_000
"""Enough for every way to land four pieces."""
_MANY_PIECES = 4
_WIDTH = 500
"""More than the ways to land two pieces, so that a narrow search misses no solution of up to three."""


class TooHard(Exception):
    """The search stopped before it had an answer."""


def solve(
    start: Position, *, checkpoint: Callable[[], None] = lambda: None, tries: int = MOST_TRIES
) -> tuple[Move, ...] | None:
    """A solution than which none is shorter. Raises TooHard when one search has tried so many moves.

    Many pieces have too many landings to try them all. A narrow search then looks for a solution first,
    and it remains to prove that fewer pieces cannot do it, which their digits alone usually show.
    """
    if (
        isinstance(start, StackPosition)
        and len(start.pieces) >= _MANY_PIECES
        and (found := search(start, width=_WIDTH, checkpoint=checkpoint))
    ):
        fewer = start._replace(pieces=start.pieces[: len(found) - 1])
        return search(fewer, checkpoint=checkpoint, tries=tries) or found
    return search(start, checkpoint=checkpoint, tries=tries)


def search(
    start: Position,
    *,
    width: int | None = None,
    checkpoint: Callable[[], None] = lambda: None,
    tries: int = MOST_TRIES,
) -> tuple[Move, ...] | None:
    """Breadth first, so that nothing shorter exists. Raises TooHard after trying so many moves.

    With a `width` it follows only that many of the emptiest positions after each move, and proves nothing.
    """
    if start.solved:
        return ()
    paths: dict[Position, tuple[Move, ...]] = {start: ()}
    positions = [] if start.hopeless else [start]
    while positions:
        if width and len(positions) > width:
            positions = sorted(positions, key=lambda each: each.numbers_left)[:width]
        reached = []
        for position in positions:
            checkpoint()
            if tries <= 0:
                raise TooHard
            for move, after in position.moves():
                tries -= 1
                if after.solved:
                    return (*paths[position], move)
                if after not in paths and not after.hopeless:
                    paths[after] = (*paths[position], move)
                    reached.append(after)
        positions = reached
    return None
