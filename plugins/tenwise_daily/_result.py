"""A daily's result, on its card and as text to share."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from tenwise_daily._deals import MOVES, WAY, day_of, seed_for
from tenwise_daily._overview import show_overview
from tenwise_daily._stars import (
    PERCENT_FOR_STARS,
    coach_score,
    keep_coach_score,
    known_coach_score,
    percent_of,
    stars_earned,
)
from tenwise_daily._tries import FirstTry, first_try, is_first_try, note_outcome
from tenwise_daily._words import day_text, streak_text, why_no_stars
from tenwise_qt.api import Game, Offer, Result, Window, tr, tr_n
from tenwise_qt.api.widgets import grouped


def result_of(window: Window, game: Game, more_offers: Sequence[Offer]) -> Result:
    mode, day = game.setup.mode, day_of(game)
    first = first_try(game.player, mode, day)
    if first is None:  # the app was stopped between saving the last move and noting the result
        note_outcome(game)
        first = first_try(game.player, mode, day)
    if known_coach_score(window, mode, day) is None:  # rare, and a card is drawn only once, so it waits
        score = coach_score(mode, window.rules(mode), seed_for(mode, day), lambda: None)
        keep_coach_score(window, mode, day, score)
    lines = [
        _why_it_ended(game),
        _against_coach(window, mode, day, game.status.score),
        why_no_stars(game),
        streak_text(game.player, mode),
    ]
    offers = [
        Offer(tr("Copy result"), partial(copy_result, window, mode, day)),
        *more_offers,
        Offer(tr("Calendar"), partial(show_overview, window, mode, day)),
        Offer(tr("Play again"), partial(window.play, WAY, game.setup, slot=day.isoformat())),
        Offer(tr("Back to my game"), partial(window.play, "classic", mode)),
    ]
    stars = stars_earned(window, mode, day, first) if is_first_try(game) else None
    return Result(day_text(day), "\n".join(filter(None, lines)), stars=stars, offers=offers)


def _why_it_ended(game: Game) -> str:
    mode = game.setup.mode
    if game.moves < MOVES[mode]:
        if not game.status.over:
            return ""
        return tr("No move is left.") if mode == "tenwise" else tr("The next piece has no room.")
    if mode == "tenwise":
        return tr_n("You made the day’s {n} move.", "You made the day’s {n} moves.", game.moves)
    return tr_n("You placed the day’s {n} piece.", "You placed the day’s {n} pieces.", game.moves)


def copy_result(window: Window, mode: str, day: date) -> None:
    if first := first_try(window.player, mode, day):
        QGuiApplication.clipboard().setText(_shared_text(window, mode, day, first))
        window.tell(tr("Copied. Whoever pastes it as a code plays the same daily."))


def _shared_text(window: Window, mode: str, day: date, first: FirstTry) -> str:
    heading = tr("Tenwise daily, {day}") if mode == "tenwise" else tr("Sum Stack daily, {day}")
    score = tr("Score {score}") if first.unaided else tr("Score {score}, with help")
    lines = [heading.format(day=day.isoformat()), score.format(score=grouped(first.score))]
    if (stars := stars_earned(window, mode, day, first)) is not None:
        row = ("★" * stars).ljust(len(PERCENT_FOR_STARS[mode]), "☆")
        lines.append(f"{row} {_against_coach(window, mode, day, first.score)}")
    return "\n".join([*lines, window.code(mode, seed_for(mode, day))])


def _against_coach(window: Window, mode: str, day: date, score: int) -> str:
    if (coach := known_coach_score(window, mode, day)) is None:
        return ""
    # Translators: the player’s score, as a share of the coach’s {score}.
    return tr("{percent}% of the coach’s {score}").format(
        percent=percent_of(score, coach), score=grouped(coach)
    )
