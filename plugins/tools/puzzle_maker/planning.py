"""Whether a Sum Stack puzzle can be solved without a plan."""

from tenwise_puzzles._positions import StackPosition

_MOST_POSITIONS = 1000
"""Equal landings multiply with each piece, and some deals would take hours to follow."""


def wins_without_a_plan(start: StackPosition, sight: int) -> bool:
    """Whether a player may win who looks `sight` pieces ahead, and always clears as much as that shows.

    The player never spoils the sums, and is given the luckiest choice between equal landings. False is
    proved. True is also the answer when there are too many such choices to follow.
    """
    waiting, seen = [start], set()
    while waiting:
        if (position := waiting.pop()) in seen:
            continue
        seen.add(position)
        if position.solved or len(seen) > _MOST_POSITIONS:
            return True
        fewest = {after: _fewest_blocks(after, sight - 1) for after in _sound_results(position)}
        best = min(fewest.values(), default=None)
        waiting += [after for after, blocks in fewest.items() if blocks == best]
    return False


def _fewest_blocks(position: StackPosition, pieces: int) -> float:
    if position.solved or not pieces:
        return position.numbers_left
    return min(
        (_fewest_blocks(after, pieces - 1) for after in _sound_results(position)), default=float("inf")
    )


def _sound_results(position: StackPosition) -> list[StackPosition]:
    return [after for _, after in position.moves() if after.solved or not after.hopeless]
