"""What each star asks of a game's marks. Loads no Qt.

tests/benchmarks/daily_stars.py measures the goals against simulated players.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tenwise_daily._deals import MOVES
from tenwise_daily._marks import BEST, MISS, Mark


class Goals(NamedTuple):
    most_misses: int
    least_moves: int
    """These two earn one star. Without the second, a game that is lost at once would have few misses."""
    best_for_two: int
    best_for_three: int


GOALS = {"tenwise": Goals(2, 120, 115, 140), "sumstack": Goals(5, 32, 24, 36)}

_SQUARES = 10
_LAST_THROES = 3


def stars_for(mode: str, marks: str) -> int:
    """Those of the highest goal that is met."""
    goals, best = GOALS[mode], marks.count(BEST)
    if best >= goals.best_for_two:
        return 3 if best >= goals.best_for_three else 2
    return int(marks.count(MISS) <= goals.most_misses and len(marks) >= goals.least_moves)


def stars_in_reach(mode: str, marks: str) -> list[bool]:
    """For each star's goal, whether perfect play from here on would meet it."""
    goals, best = GOALS[mode], marks.count(BEST) + MOVES[mode] - len(marks)
    return [marks.count(MISS) <= goals.most_misses, best >= goals.best_for_two, best >= goals.best_for_three]


def costliest(mode: str, marks: Sequence[Mark], stars: int) -> Mark | None:
    """The move that did most to cost the next star.

    If misses cost it, that is the worst of them up to the one too many. The last moves of a lost game
    always cost most, but the harm was done earlier, so they are left out.
    """
    misses, allowed = [mark for mark in marks if mark.kind == MISS], GOALS[mode].most_misses
    if not stars and len(misses) > allowed:
        return max(misses[: allowed + 1], key=lambda mark: mark.cost)
    in_hand = marks if len(marks) >= MOVES[mode] else marks[:-_LAST_THROES]
    return max((mark for mark in in_hand if mark.kind != BEST), key=lambda mark: mark.cost, default=None)


def strip(mode: str, marks: str) -> str:
    """A square for each tenth of the game. It names no move and no number, so it is safe to share."""
    length = MOVES[mode]
    parts = (marks[length * n // _SQUARES : length * (n + 1) // _SQUARES] for n in range(_SQUARES))
    return "".join(_square(mode, part) for part in parts)


def _square(mode: str, part: str) -> str:
    if not part:
        return "⬜"
    if part.count(BEST) * MOVES[mode] >= GOALS[mode].best_for_two * len(part):
        return "🟩"
    return "🟥" if MISS in part else "🟨"
