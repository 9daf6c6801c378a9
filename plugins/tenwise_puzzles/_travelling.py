"""Lets a player's stars follow them to other computers."""

from collections.abc import Sequence
from typing import Any

from tenwise_puzzles._progress import stars_won
from tenwise_qt.api import Player, hookimpl

_STARS = (1, 2, 3)


@hookimpl
def tenwise_pack(player: Player | None) -> Any:
    return {"stars": stars} if player and (stars := stars_won(player)) else None


@hookimpl
def tenwise_merge(player: Player | None, copies: Sequence[Any]) -> None:
    """Each puzzle keeps the most stars that it has earned anywhere."""
    if player is None:
        return
    best = stars_won(player)
    for copy in copies:
        match copy:
            case {"stars": dict(stars)} if all(type(won) is int and won in _STARS for won in stars.values()):
                best |= {puzzle: won for puzzle, won in stars.items() if won > best.get(puzzle, 0)}
            case _:
                raise ValueError
    if best != stars_won(player):
        player.data["stars"] = best
