"""Phrases that the panel, the calendar and the result share."""

from datetime import date

from tenwise_daily._deals import day_of, today
from tenwise_daily._marks import BEST, MISS
from tenwise_daily._tries import first_try, is_first_try, streak, was_rehearsed
from tenwise_qt.api import Game, Player, tr, tr_n
from tenwise_qt.api.widgets import date_text, grouped


def tally_text(marks: str) -> str:
    best = tr_n("{n} best move", "{n} best moves", marks.count(BEST))
    return f"{best} · {tr_n('{n} miss', '{n} misses', marks.count(MISS))}" if marks else ""


def why_no_stars(game: Game) -> str:
    """The host itself says so of a hint."""
    first = first_try(game.player, game.setup.mode, day_of(game))
    if first and not is_first_try(game):
        return tr("Your first try, {score}, is the one that counts.").format(score=grouped(first.score))
    if was_rehearsed(game) and not (first and first.unaided):
        return tr("You have played these numbers before, so they earn no stars.")
    return ""


def streak_text(player: Player, mode: str) -> str:
    days = streak(player, mode, today())
    return tr_n("{n} day in a row", "{n} days in a row", days) if days > 1 else ""


def day_text(day: date) -> str:
    return date_text(day, "day" if day.year == today().year else "day and year")
