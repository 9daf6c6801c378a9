"""Takes an erased pupil's name out of what the teacher has written elsewhere, such as a comment."""

import re
from collections.abc import Iterable

from tenwise_class._records import FORMER_NAMES, NAME, Record

_UNSPACED_SCRIPTS = "\u2e80"
"""From this character on come Chinese, Japanese and Korean, where a name runs on into the next word."""


def pattern_for(erased: Iterable[Record], others: Iterable[Record]) -> re.Pattern[str]:
    """It finds their names and each word of them, but none that another pupil has too."""
    names = sorted(_names(erased) - _names(others), key=len, reverse=True)
    forms = [
        rf"\b{re.escape(name)}(?!\w)" if max(name) < _UNSPACED_SCRIPTS else re.escape(name) for name in names
    ]
    return re.compile("|".join(forms) or "(?!)")


def without(names: re.Pattern[str], records: Iterable[Record]) -> list[Record]:
    """A record for each label that had to change. The model's own labels start with a dot."""
    return [
        record.with_label(key, names.sub("…", text))
        for record in records
        for key, (_, text) in record.labels.items()
        if not key.startswith(".") and isinstance(text, str) and names.search(text)
    ]


def _names(pupils: Iterable[Record]) -> set[str]:
    names = {name for pupil in pupils for name in (pupil.get(NAME, ""), *pupil.get(FORMER_NAMES, []))}
    words = {word for name in names for word in name.split() if len(word) > 1}
    return {form for each in names | words if each for form in (each, each.title())}
