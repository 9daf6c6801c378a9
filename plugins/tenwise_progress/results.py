"""A player's progress, for other plugins. Public, and free of Qt until a page is shown."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from tenwise_progress import _earlier, _records, _storage
from tenwise_progress._frontier import next_skill, passed
from tenwise_progress._judge import STARS, FactStanding, Standing, judge
from tenwise_progress._standings import last_played, next_round, standings, weeks_played
from tenwise_qt.api import Player, Window, on_first_use

__all__ = [
    "STARS",
    "FactStanding",
    "Standing",
    "Summary",
    "are_sound",
    "combined",
    "next_round",
    "next_skill",
    "passed",
    "show_page",
    "standings",
    "store",
    "summary",
    "tallies_of",
]

_ENOUGH_TRIES = 8


class Summary(NamedTuple):
    """One skill in short, and how much they have played."""

    stars: Mapping[str, int | None]
    """Out of five, by fact. None is too soon to tell."""
    behind: str | None
    """The weakest of the weak facts, once it has had enough tries."""
    weeks: Sequence[tuple[date, float]]
    """Each week's Monday and seconds of play, ending with this week."""
    last_played: date | None
    judged: Mapping[str, int]
    """The stars of the facts with enough tries."""
    in_doubt: str | None
    """The weakest of the weak facts."""


def summary(player: Player, weeks: int = 1, *, skill: str = _earlier.SKILL) -> Summary:
    history, chosen = _storage.History(player), player.skills().get(skill)
    standing = judge(chosen, history) if chosen else None
    facts, weak = (standing.facts, standing.weak) if standing else ({}, [])
    judged = {id_: fact.stars or 0 for id_, fact in facts.items() if fact.tries >= _ENOUGH_TRIES}
    return Summary(
        {id_: fact.stars for id_, fact in facts.items()},
        next((fact for fact in weak if fact in judged), None),
        weeks_played(history, weeks),
        last_played(history),
        judged,
        next(iter(weak), None),
    )


def show_page(window: Window, player: Player) -> None:
    on_first_use("tenwise_progress", "_page.page.show_progress")(window, player)


def tallies_of(player: Player) -> dict[str, Any]:
    """All that has been counted for them, as JSON data, in skills that are not installed too."""
    return _storage.records_of(player)


def are_sound(tallies: object) -> bool:
    """Ask this of tallies from outside, before any other use of them."""
    return _records.are_sound(tallies)


def combined(one: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """All the play in either, counted once, less what either has erased."""
    return _records.combined(dict(one), dict(other))


def store(player: Player, tallies: Mapping[str, Any]) -> None:
    """In place of theirs, so combine the two first."""
    _storage.store(player, dict(tallies))
