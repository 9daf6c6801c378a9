"""Dates, times and alphabetical order, as the player's language and region have them."""

from collections.abc import Callable
from datetime import date, datetime
from functools import cmp_to_key
from typing import Any, Literal
from unicodedata import digit

from PySide6.QtCore import QCollator, QDate, QLocale, QTime

from tenwise_qt.api import tr
from tenwise_qt.core.languages import ENGLISH, current_language

DateStyle = Literal["numbers", "day", "short day", "day and year", "month"]


def date_text(day: date, style: DateStyle = "numbers") -> str:
    pattern = {
        "numbers": _region().dateFormat(QLocale.FormatType.ShortFormat),
        # Translators: d is the day, MMMM the month, MMM its short name and yyyy the year. Keep these
        # letters, and put any Latin word in 'single quotes'.
        "day": tr("d MMMM", context="date pattern"),
        "short day": tr("d MMM", context="date pattern"),
        "day and year": tr("d MMMM yyyy", context="date pattern"),
        "month": tr("MMM yyyy", context="date pattern"),
    }[style]
    return _with_the_tiles_digits(_language().toString(QDate(day.year, day.month, day.day), pattern))


def alphabetical() -> Callable[[str], Any]:
    """A key that sorts names as a register in the player's language would."""
    collator = QCollator(_language())
    collator.setNumericMode(True)
    return cmp_to_key(collator.compare)


def moment_text(seconds: float) -> str:
    """The day and the hour of a Unix time."""
    moment = datetime.fromtimestamp(seconds)
    hour = _region().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
    return f"{date_text(moment)} {_with_the_tiles_digits(hour)}"


def _language() -> QLocale:
    """Never the system's own locale, which may name months in another language than it claims."""
    spoken = QLocale(current_language())
    return QLocale(spoken.language(), spoken.script(), _region().territory())


def _region() -> QLocale:
    """A text command opens no window, so Qt has not been told of its language."""
    spoken, region = QLocale(language := current_language()), QLocale()
    if region.language() == QLocale.Language.C and language == ENGLISH:  # it writes 25 12 2026
        return QLocale(QLocale.Language.English, QLocale.Country.World)
    return region if language == ENGLISH or region.language() == spoken.language() else spoken


def _with_the_tiles_digits(text: str) -> str:
    return "".join(str(digit(letter)) if letter.isdecimal() else letter for letter in text)
