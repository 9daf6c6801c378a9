"""Says which fact some numbers that make a total belong to."""

from collections.abc import Sequence

from tenwise_ladder.pairs import fact_of, skill_of
from tenwise_qt.api import Attempt


def bond_of(numbers: Sequence[int]) -> str:
    """Longer sums are no fact of any skill. Their ids are stored, and have columns in the progress table."""
    if len(numbers) == 2:
        return fact_of(numbers[0], sum(numbers))
    return "three" if len(numbers) == 3 else "more"


def only_made(bond: str, total: int) -> Attempt:
    """It counts as made, and shows nothing of what the player knows."""
    return Attempt(skill_of(total), bond, True, luck=1, help="answer", asked=False)
