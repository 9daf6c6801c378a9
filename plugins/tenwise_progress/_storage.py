"""Keeps a player's tallies by day, in one record for each series and month. `_records` gives their form.

A record is small enough to rewrite at every answer. These are the series:

- "asked/SKILL" holds answers to questions, and "played/SKILL" chances that came up in games. A row is
  named by the first letter of the help that was showing, then the fact's id, and holds a `Tally`.
- "time" holds only the milliseconds played.
- "month" is from before there were skills, and is no longer added to. So are the first release's
  "week/MONDAY" records, which are read as that Monday's part of it.
"""

import os
import zlib
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from datetime import date
from heapq import merge
from itertools import zip_longest
from typing import Any, NamedTuple

from tenwise_progress._records import (
    ERASED,
    Counts,
    Records,
    are_sound,
    combined,
    entry_text,
    erased,
    latest_erasure,
    month_of,
    read_entry,
)
from tenwise_progress._tallies import Tally
from tenwise_qt.api import Attempt, Player

RUN = os.urandom(6).hex()
TIME, EARLIER = "time", "month"

_WEEK = "week/"


class Day(NamedTuple):
    date: date
    played_ms: int
    rows: Mapping[str, Counts]


def today() -> date:
    return date.today()


def series_of(skill: str, asked: bool) -> str:
    return f"{'asked' if asked else 'played'}/{skill}"


def count_attempts(player: Player, attempts: Iterable[Attempt]) -> None:
    news: dict[str, dict[str, Counts]] = {}
    for attempt in attempts:
        rows = news.setdefault(series_of(attempt.skill, attempt.asked), {})
        _add(rows, {attempt.help[0] + attempt.fact: Tally.of(attempt)})
    _add_to_today(player, news, 0)


def count_time(player: Player, seconds: float) -> None:
    _add_to_today(player, {TIME: {}}, round(seconds * 1000))


class History:
    """A player's days. A record is read only when it is reached, and only once."""

    def __init__(self, player: Player) -> None:
        self._data = _data_of(player)
        self._keys: dict[str, list[str]] = {}
        self._days: dict[str, list[Day]] = {}
        for key in sorted(self._data, reverse=True):
            self._keys.setdefault(key.rpartition("/")[0], []).append(key)

    def series(self) -> list[str]:
        return [EARLIER if name == _WEEK[:-1] else name for name in self._keys if name]

    def days(self, series: str, until: date = date.max) -> Iterator[Day]:
        """Newest first."""
        days: Iterator[Day] = (day for key in self._keys.get(series, []) for day in self._month(key))
        if series == EARLIER:
            weeks = (_old_week(key, self._data[key]) for key in self._keys.get(_WEEK[:-1], []))
            days = iter(merge(days, weeks, key=lambda day: day.date, reverse=True))
        return (day for day in days if day.date <= until)

    def _month(self, key: str) -> list[Day]:
        if key not in self._days:
            self._days[key] = _days_in(month_of(key), self._data[key])
        return self._days[key]


def records_of(player: Player) -> Records:
    """An old week gets an id from what it holds, so that copies of one data folder agree on it."""
    stored = dict(_data_of(player).items())
    records = {key: record for key, record in stored.items() if not key.startswith(_WEEK)}
    for day in (_old_week(key, record) for key, record in stored.items() if key.startswith(_WEEK)):
        text = entry_text(0, dict(sorted(day.rows.items())))
        entry = {f"{day.date:%d} w{zlib.crc32(text.encode()):x} 0": text}
        records = combined(records, {f"{EARLIER}/{day.date:%Y-%m}": entry})
    return records


def store(player: Player, records: Records) -> None:
    """In place of all that they have. Only what differs is written."""
    data = _data_of(player)
    stored = dict(data.items())
    data.update({key: record for key, record in records.items() if stored.get(key) != record})
    for key in stored.keys() - records.keys():
        del data[key]


def take_copies(player: Player, copies: Iterable[Any]) -> None:
    """Raises ValueError if a copy is unsound. Most months are the same in all copies, and need no check."""
    own = records = records_of(player)
    for copy in copies:
        if not isinstance(copy, dict):
            raise ValueError
        news = {key: record for key, record in copy.items() if key not in own or record != own[key]}
        if not are_sound(news):
            raise ValueError
        records = combined(records, news)
    if records != own:
        store(player, records)


def erase(player: Player) -> None:
    """A note of it stays, so that no other computer's copy brings the tallies back."""
    store(player, erased(records_of(player), today()))


def _data_of(player: Player) -> MutableMapping[str, Any]:
    """Other plugins call this one's public functions, with their own view of the player."""
    return player.data_of("progress")


def _add_to_today(player: Player, news: Mapping[str, Mapping[str, Counts]], played_ms: int) -> None:
    """Nothing is held in memory, so a kill loses nothing and erasing is final."""
    now, data, records = today(), _data_of(player), {}
    key = f"{now:%d} {RUN} {latest_erasure(data.get(ERASED, {}))}"
    for series, more in news.items():
        entries = data.get(month := f"{series}/{now:%Y-%m}", {})
        played, rows = read_entry(entries.get(key, "0"))
        _add(rows, more)
        records[month] = entries | {key: entry_text(played + played_ms, rows)}
    data.update(records)


def _add(rows: dict[str, Counts], more: Mapping[str, Counts]) -> None:
    for name, counts in more.items():
        rows[name] = tuple(map(sum, zip_longest(rows.get(name, ()), counts, fillvalue=0)))


def _days_in(month: str, entries: dict[str, str]) -> list[Day]:
    days: dict[str, tuple[int, dict[str, Counts]]] = {}
    for key, text in entries.items():
        played, rows = read_entry(text)
        if other_runs := days.get(key[:2]):
            played += other_runs[0]
            _add(rows, other_runs[1])
        days[key[:2]] = played, rows
    return [
        Day(date.fromisoformat(f"{month}-{number}"), *days[number]) for number in sorted(days, reverse=True)
    ]


def _old_week(key: str, record: dict[str, list[Any]]) -> Day:
    """It has no measure of luck, so it keeps its counts and holds no tries."""
    rows: dict[str, Counts] = {
        bond: (made, found, missed, 0, 0, 0, found, round(seconds * 1000))
        for bond, (made, found, seconds, _, _, missed) in record.items()
    }
    return Day(date.fromisoformat(key.removeprefix(_WEEK)), 0, rows)
