"""Keeps a player's tallies by day, in one record for each month, whose form `_records` describes.

A record is small enough to rewrite at every move, and three years are only 36 of them. The first release
kept "week/MONDAY" records, which are read as that Monday's play.
"""

import os
import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from heapq import merge
from itertools import groupby
from typing import Any

from tenwise_progress._records import (
    ERASED,
    MONTH,
    Records,
    combined,
    entry_text,
    erased,
    latest_erasure,
    read_entry,
)
from tenwise_progress._tallies import Day, Tally
from tenwise_qt.api import Player

RUN = os.urandom(6).hex()

_WEEK = "week/"


def today() -> date:
    return date.today()


def count(player: Player, news: Iterable[tuple[str, Tally]], seconds: float = 0.0) -> None:
    """Add to today. Nothing is held in memory, so a kill loses nothing and erasing is final."""
    news = list(news)
    if not (news or seconds):
        return
    now, data = today(), player.data
    month, key = f"{MONTH}{now:%Y-%m}", f"{now:%d} {RUN} {latest_erasure(data.get(ERASED, {}))}"
    entries = data.get(month, {})
    played, tallies = read_entry(entries.get(key, "0"))
    _add(tallies, news)
    data[month] = entries | {key: entry_text(played + round(seconds * 1000), tallies)}


def days_of(player: Player) -> Iterator[Day]:
    """Each day with play in it, newest first. A record is read only when it is reached."""
    data = player.data
    keys = sorted(data, reverse=True)
    days = (day for key in keys if key.startswith(MONTH) for day in _month(key, data[key]))
    weeks = (_old_week(key, data[key]) for key in keys if key.startswith(_WEEK))
    return iter(merge(days, weeks, key=lambda day: day.date, reverse=True))


def records_of(player: Player) -> Records:
    """An old week gets an id from what it holds, so that copies of one data folder agree on it."""
    stored = dict(player.data.items())
    records = {key: record for key, record in stored.items() if key == ERASED or key.startswith(MONTH)}
    for day in (_old_week(key, record) for key, record in stored.items() if key.startswith(_WEEK)):
        text = entry_text(0, dict(sorted(day.tallies.items())))
        entry = {f"{day.date:%d} w{zlib.crc32(text.encode()):x} 0": text}
        records = combined(records, {f"{MONTH}{day.date:%Y-%m}": entry})
    return records


def store(player: Player, records: Records) -> None:
    """In place of all that they have. Only what differs is written."""
    data = player.data
    stored = dict(data.items())
    data.update({key: record for key, record in records.items() if stored.get(key) != record})
    for key in stored.keys() - records.keys():
        del data[key]


def erase(player: Player) -> None:
    """A note of it stays, so that no other computer's copy brings the tallies back."""
    store(player, erased(records_of(player), today()))


def _add(tallies: dict[str, Tally], news: Iterable[tuple[str, Tally]]) -> None:
    for bond, tally in news:
        tallies[bond] = tallies[bond].plus(tally) if bond in tallies else tally


def _month(month: str, entries: dict[str, str]) -> Iterator[Day]:
    for number, keys in groupby(sorted(entries, reverse=True), lambda key: key[:2]):
        (played, tallies), *other_runs = (read_entry(entries[key]) for key in keys)
        for more_played, more in other_runs:
            played += more_played
            _add(tallies, more.items())
        yield Day(date.fromisoformat(f"{month.removeprefix(MONTH)}-{number}"), played, tallies)


def _old_week(key: str, record: dict[str, list[Any]]) -> Day:
    """It has no measure of luck, so it keeps its counts and holds no tries."""
    tallies = {
        bond: Tally(made, found, missed, timed=found, thinking_ms=round(seconds * 1000))
        for bond, (made, found, seconds, _, _, missed) in record.items()
    }
    return Day(date.fromisoformat(key.removeprefix(_WEEK)), 0, tallies)
