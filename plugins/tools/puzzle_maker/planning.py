"""Whether a Sum Stack puzzle can be solved without a plan."""

from tenwise_puzzles._positions import StackPosition


def wins_without_a_plan(position: StackPosition, sight: int) -> bool:
    """Whether a player can win who looks `sight` pieces ahead, and always clears as much as that shows.

    The player never spoils the sums, and is given the luckiest choice between equal landings.
    """
    if position.solved:
        return True
    fewest = {after: _fewest_blocks(after, sight - 1) for after in _sound_results(position)}
    best = min(fewest.values(), default=None)
    return any(wins_without_a_plan(after, sight) for after, blocks in fewest.items() if blocks == best)


def _fewest_blocks(position: StackPosition, pieces: int) -> float:
    if position.solved or not pieces:
        return position.numbers_left
    return min(
        (_fewest_blocks(after, pieces - 1) for after in _sound_results(position)), default=float("inf")
    )


def _sound_results(position: StackPosition) -> list[StackPosition]:
    return [after for _, after in position.moves() if after.solved or not after.hopeless]
