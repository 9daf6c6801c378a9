"""What is kept for a player: one small record for each week, so counting costs the same for ever."""

from collections.abc import Iterable
from datetime import date, timedelta
from operator import add
from typing import NamedTuple

from tenwise_qt.api import Player

IDLE_SECONDS = 30
"""After this long without a press, the player was away and not thinking."""

_WEEK = "week/"


class Tally(NamedTuple):
    """Stored as a list, so a new field goes at the end."""

    made: int = 0
    found: int = 0
    """Made without help or idling. `seconds` and `quickness` are sums over these."""
    seconds: float = 0.0
    quickness: float = 0.0
    taken: int = 0
    """Found in Sum Stack, where it could have been missed."""
    missed: int = 0


Week = dict[str, Tally]

MADE = Tally(made=1)
MISSED = Tally(missed=1)


def found_in(seconds: float, quick_seconds: float) -> Tally:
    """One find. Within `quick_seconds` it has full marks, and at twice that time it has half."""
    return Tally(made=1, found=1, seconds=seconds, quickness=quick_seconds / max(seconds, quick_seconds))


def total(tallies: Iterable[Tally]) -> Tally:
    result = Tally()
    for tally in tallies:
        result = Tally(*map(add, result, tally))
    return result


def this_monday() -> date:
    today = date.today()
    return today - timedelta(today.weekday())


def count(player: Player, news: list[tuple[str, Tally]]) -> None:
    """Add to this week. Nothing is held in memory, so a kill loses nothing and erasing is final."""
    if not news:
        return
    key = _WEEK + this_monday().isoformat()
    week = player.data.get(key, {})
    for bond, tally in news:
        week[bond] = [round(value, 3) for value in total([Tally(*week.get(bond, ())), tally])]
    player.data[key] = week


def weeks_of(player: Player) -> dict[date, Week]:
    """Each week with play in it, by its Monday, oldest first."""
    return {
        date.fromisoformat(key.removeprefix(_WEEK)): {
            bond: Tally(*values) for bond, values in player.data[key].items()
        }
        for key in sorted(player.data)
        if key.startswith(_WEEK)
    }


def erase(player: Player) -> None:
    player.data.clear()
