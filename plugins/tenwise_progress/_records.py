"""The form in which tallies are stored and carried, and how two sets of them become one.

    "asked/pairs-10/2026-03": {"14 9f2c41d07ab3 0": "0;n3+7 4 3 444;p4+6 1"}
    "erased": {"1": ["2026-03-02", []]}

A record's key names a series and a month. `_storage` says which series there are.

An entry holds some milliseconds, and named rows of counts, from one day in one run of the app.
A run has a random id that is never stored for reuse, so a data folder that is copied or restored adds to no
entry that it inherits. Two copies of an entry can thus differ only by one being older, and the larger
is right.

The last part of an entry's key is the number of the latest erasure that its run knew of. An erasure has a
date, and a list of the entries that it saw with later dates, from wrong clocks. It removes those, and all
up to its date that did not know of it.

Entries are text, since a class's worth of JSON lists would take seconds to read.
"""

import re
from bisect import bisect
from collections.abc import Callable, Mapping
from datetime import date
from functools import lru_cache
from itertools import accumulate
from typing import Any

Records = dict[str, Any]
Counts = tuple[int, ...]

ERASED = "erased"

_MONTH_KEY = re.compile("[a-z]{1,16}(/[a-z0-9_-]{1,40})?/[1-8][0-9]{3}-[0-9]{2}")
_KEY = r"[0-3][0-9] [0-9a-z]{1,16} [0-9]{1,6}"
_ENTRY = r"[0-9]{1,12}+(?:;[!-:<-~]{1,41}+(?: [0-9]{1,12}+){0,20}+){0,1000}+"


def entry_text(played_ms: int, rows: Mapping[str, Counts]) -> str:
    parts = (re.sub("( 0)+$", "", " ".join([name, *map(str, counts)])) for name, counts in rows.items())
    return ";".join([str(played_ms), *parts])


@lru_cache(maxsize=4096)  # the same days are read again for each round
def _read_row(part: str) -> tuple[str, Counts]:
    name, *counts = part.split(" ")
    return name, tuple(map(int, counts))


def read_entry(text: str) -> tuple[int, dict[str, Counts]]:
    played, *parts = text.split(";")
    return int(played), dict(map(_read_row, parts))


def month_of(key: str) -> str:
    return key.rpartition("/")[2]


def latest_erasure(erasures: dict[str, Any]) -> int:
    return max(map(int, erasures), default=0)


def erased(records: Records, today: date) -> Records:
    """What is left of some records by erasing them."""
    erasures, through = records.get(ERASED, {}), today.isoformat()
    places = (_place(month, key) for month in records if month != ERASED for key in records[month])
    later = sorted({place for place in places if place[: len(through)] > through})
    return {ERASED: erasures | {str(latest_erasure(erasures) + 1): [through, later]}}


def combined(one: Records, other: Records) -> Records:
    """The same in either order, and however often it is done."""
    if not (one and other) and ERASED not in (either := one or other):
        return either
    erasures = dict(one.get(ERASED, {}))
    for number, (through, later) in other.get(ERASED, {}).items():
        own_through, own_later = erasures.get(number, ("", []))
        erasures[number] = [max(through, own_through), sorted({*later, *own_later})]
    records: Records = {ERASED: erasures} if erasures else {}
    survives = _survival(erasures)
    for month in (one.keys() | other.keys()) - {ERASED}:
        entries = _combined_month(one.get(month, {}), other.get(month, {}))
        if erasures:
            entries = {key: text for key, text in entries.items() if survives(month, key)}
        if entries:
            records[month] = entries
    return records


def are_sound(records: Any) -> bool:
    try:
        for number, (through, later) in records.get(ERASED, {}).items():
            sound = re.fullmatch("[1-9][0-9]{0,4}", number) and "".join(later).isascii()
            if not (sound and date.fromisoformat(through).isoformat() == through):
                return False
        months = {month: entries for month, entries in records.items() if month != ERASED}
        return (
            all(_are_real_days(month, min(keys)[:2], max(keys)[:2]) for month, keys in months.items())
            and _all_match(_KEY, [key for entries in months.values() for key in entries])
            and _all_match(_ENTRY, [text for entries in months.values() for text in entries.values()])
        )
    except (AttributeError, TypeError, ValueError):
        return False


@lru_cache(maxsize=4096)
def _are_real_days(month: str, *days: str) -> bool:
    for day in days:
        date.fromisoformat(f"{month_of(month)}-{day}")
    return bool(_MONTH_KEY.fullmatch(month))


def _all_match(pattern: str, texts: list[str]) -> bool:
    """As one text, which is far quicker than one by one."""
    lines = "\n".join([*texts, ""])
    return lines.count("\n") == len(texts) and bool(re.fullmatch(f"(?:{pattern}\n)*+", lines))


def _combined_month(one: dict[str, str], other: dict[str, str]) -> dict[str, str]:
    if one == other or not (one and other):
        return one or other
    return one | {
        key: text if one.get(key, text) == text else max(one[key], text, key=_size)
        for key, text in other.items()
    }


def _size(text: str) -> tuple[int, str]:
    played, rows = read_entry(text)
    return played + sum(map(sum, rows.values())), text


def _survival(erasures: dict[str, Any]) -> Callable[[str, str], bool]:
    """Tells whether an entry outlasts all the erasures, in a time that hardly grows with their number."""
    numbers = sorted(map(int, erasures))
    dates = [erasures[str(number)][0] for number in numbers]
    latest_from = [*reversed(list(accumulate(reversed(dates), max))), ""]
    last_to_list = {place: number for number in numbers for place in erasures[str(number)][1]}

    def survives(month: str, key: str) -> bool:
        known, place = int(key.rpartition(" ")[2]), _place(month, key)
        day = place.partition(" ")[0]
        return day > latest_from[bisect(numbers, known)] and last_to_list.get(place, 0) <= known

    return survives


def _place(month: str, key: str) -> str:
    """An entry's key with its whole date."""
    return f"{month_of(month)}-{key}"
