"""A first try as text to share."""

from datetime import date

from PySide6.QtGui import QGuiApplication

from tenwise_daily._deals import seed_for
from tenwise_daily._goals import strip
from tenwise_daily._stars import stars_earned
from tenwise_daily._tries import FirstTry, first_try
from tenwise_daily._words import tally_text
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import grouped


def copy_result(window: Window, mode: str, day: date) -> None:
    if first := first_try(window.player, mode, day):
        QGuiApplication.clipboard().setText(_shared_text(window, mode, day, first))
        window.tell(tr("Copied. Whoever pastes it as a code plays the same daily."))


def _shared_text(window: Window, mode: str, day: date, first: FirstTry) -> str:
    heading = tr("Tenwise daily, {day}") if mode == "tenwise" else tr("Sum Stack daily, {day}")
    score = tr("Score {score}") if first.unaided else tr("Score {score}, with help")
    stars = stars_earned(window, mode, day, first)
    row = "" if stars is None else ("★" * stars).ljust(3, "☆")
    lines = [
        heading.format(day=day.isoformat()),
        f"{row} {score.format(score=grouped(first.score))}".strip(),
        first.marks and strip(mode, first.marks),
        tr("given up") if first.ending == "given-up" else tally_text(first.marks),
        window.code(mode, seed_for(mode, day)),
    ]
    return "\n".join(filter(None, lines))
