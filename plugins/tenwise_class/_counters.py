"""A pupil's counters. Each holds a number for every run of the app that has added to it.

Only that run adds to its number, so of two copies the larger is right. A run's id is never stored for reuse,
so a copy of a data folder adds to no number that it inherits.
"""

from collections.abc import Sequence
from typing import Any

from tenwise_class._records import new_id
from tenwise_qt.api import Player

RUN = new_id()[:10]

_PREFIX = "count/"


def add(player: Player, key: str, amount: int) -> None:
    runs = player.data.get(_PREFIX + key, {})
    run = f"{RUN}{player.id % 16**4:x}"  # two pupils who are joined later must not share a number
    player.data[_PREFIX + key] = runs | {run: runs.get(run, 0) + max(0, amount)}


def total(player: Player, key: str) -> int:
    return sum(player.data.get(_PREFIX + key, {}).values())


def keys(player: Player, prefix: str) -> list[str]:
    return [key.removeprefix(_PREFIX) for key in player.data if key.startswith(_PREFIX + prefix)]


def packed(player: Player) -> dict[str, dict[str, int]]:
    return {key.removeprefix(_PREFIX): runs for key, runs in player.data.items() if key.startswith(_PREFIX)}


def merge(player: Player, copies: Sequence[Any]) -> None:
    """Raises ValueError if a copy is unsound."""
    own, changed = packed(player), dict[str, dict[str, int]]()
    for copy in copies:
        if not isinstance(copy, dict):
            raise ValueError
        for key, runs in copy.items():
            if runs != (known := changed.get(key) or own.get(key, {})):
                if not (key.isprintable() and _are_sound(runs)):
                    raise ValueError
                if news := {run: count for run, count in runs.items() if count > known.get(run, -1)}:
                    changed[key] = known | news
    player.data.update({_PREFIX + key: runs for key, runs in changed.items()})


def _are_sound(runs: Any) -> bool:
    return isinstance(runs, dict) and all(type(each) is int and 0 <= each < 2**53 for each in runs.values())
