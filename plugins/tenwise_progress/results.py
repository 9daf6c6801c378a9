"""A player's progress, for other plugins. Public, and free of Qt until a page is shown."""

from collections.abc import Mapping, MutableMapping, Sequence
from datetime import date, timedelta
from itertools import takewhile, tee
from typing import Any, NamedTuple

from tenwise_progress import _fluency, _records, _storage
from tenwise_progress._report import monday_of
from tenwise_qt.api import Player, Window

__all__ = ["Summary", "are_sound", "combined", "show_page", "store", "summary", "tallies_of"]


class Summary(NamedTuple):
    stars: Mapping[str, int | None]
    """Out of five, for "1+9" to "5+5", as the player's own page shows them. None is too soon to tell."""
    behind: str | None
    """The pair that is clearly behind the others."""
    weeks: Sequence[tuple[date, float]]
    """Each week's Monday and seconds of play, ending with this week."""
    last_played: date | None
    judged: Mapping[str, int]
    """The stars of the pairs with enough tries. Any others are early, and few stars there mean nothing."""
    in_doubt: str | None
    """The pair that is behind, or may turn out to be."""


def summary(player: Player, weeks: int = 1) -> Summary:
    """It reads no further back than it needs."""
    for_stars, for_weeks, for_latest = tee(_storage.days_of(_WithOwnData(player)), 3)
    monday = monday_of(_storage.today())
    seconds = {monday - timedelta(weeks=back): 0.0 for back in reversed(range(weeks))}
    first = min(seconds)
    for day in takewhile(lambda day: day.date >= first, for_weeks):
        if monday_of(day.date) in seconds:
            seconds[monday_of(day.date)] += day.played_ms / 1000
    recent = _fluency.recent_tallies(for_stars)
    shares = _fluency.fluencies(recent)
    judged = {pair: _fluency.stars(share) for pair, share in shares.items() if share is not None}
    last_played = next((day.date for day in for_latest), None)
    behind, in_doubt = _fluency.pair_behind(recent), _fluency.pair_in_doubt(recent)
    return Summary(_fluency.stars_shown(recent), behind, list(seconds.items()), last_played, judged, in_doubt)


def show_page(window: Window, player: Player) -> None:
    from tenwise_progress._page.page import show_progress

    show_progress(window, _WithOwnData(player))


def tallies_of(player: Player) -> dict[str, Any]:
    """All that has been counted for them, as JSON data. It is {} if nothing has."""
    return _storage.records_of(_WithOwnData(player))


def are_sound(tallies: object) -> bool:
    """Ask this of tallies from outside, before any other use of them."""
    return _records.are_sound(tallies)


def combined(one: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """All the play in either, counted once, less what either has erased."""
    return _records.combined(dict(one), dict(other))


def store(player: Player, tallies: Mapping[str, Any]) -> None:
    """In place of theirs, so combine the two first."""
    _storage.store(_WithOwnData(player), dict(tallies))


class _WithOwnData:
    """Another plugin's view of a player, turned into this one's."""

    def __init__(self, player: Player) -> None:
        self.id, self.name, self.data = player.id, player.name, player.data_of("progress")
        self._player = player

    def has_played(self, mode: str | None = None, seed: int | None = None) -> bool:
        return self._player.has_played(mode, seed)

    def data_of(self, plugin: str) -> MutableMapping[str, Any]:
        return self._player.data_of(plugin)
