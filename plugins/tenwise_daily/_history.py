"""A daily's line in History."""

from tenwise_daily._deals import day_dealt_by
from tenwise_daily._stars import stars_earned
from tenwise_daily._tries import first_try
from tenwise_qt.api import Window, tr, tr_n


def words_for(window: Window, mode: str, seed: int, is_first: bool) -> str:
    verdict = _verdict(window, mode, seed) if is_first else tr("played again")
    return " · ".join(filter(None, (tr("Daily", context="the day’s challenge"), verdict)))


def _verdict(window: Window, mode: str, seed: int) -> str:
    if not ((day := day_dealt_by(mode, seed)) and (first := first_try(window.player, mode, day))):
        return ""
    if not first.unaided:
        return tr("with help")
    if first.ending == "given-up":
        return tr("given up")
    stars = stars_earned(window, mode, day, first)
    return "" if stars is None else tr_n("{n} star", "{n} stars", stars)
