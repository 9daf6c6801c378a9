"""The card at a daily's end."""

from functools import partial

from tenwise_coach.advice import show_move
from tenwise_daily._deals import MOVES, day_of, today
from tenwise_daily._goals import GOALS, costliest, stars_for
from tenwise_daily._marks import BEST, MISS, letters
from tenwise_daily._overview import show_overview
from tenwise_daily._sharing import copy_result
from tenwise_daily._sheets import has_sheet, sheet_of
from tenwise_daily._stars import stars_earned
from tenwise_daily._tries import FirstTry, first_try, is_first_try, keep_first_try, note_outcome
from tenwise_daily._words import day_text, streak_text, tally_text, why_no_stars
from tenwise_qt.api import Game, Offer, Result, Window, tr, tr_n


def result_of(window: Window, game: Game) -> Result:
    mode, day, counts = game.setup.mode, day_of(game), is_first_try(game)
    shown = _marked_first_try(window, game) if counts else _marked_later_try(window, game)
    stars = stars_earned(window, mode, day, shown) if counts else None
    lines = [
        _why_it_ended_early(game),
        tally_text(shown.marks),
        _what_cost_the_star(mode, shown.marks, stars),
        why_no_stars(game),
        streak_text(game.player, mode) if day == today() else "",
    ]
    offers = [Offer(tr("Copy result"), partial(copy_result, window, mode, day))] if counts else []
    if shown.costliest and stars != 3 and "hints" in window.variants(mode):  # so the coach is switched on
        number = shown.costliest
        see = partial(show_move, window, game.record(), number)
        offers.append(Offer(tr("See move {number}").format(number=number), see))
    offers.append(Offer(tr("Calendar"), partial(show_overview, window, mode, day)))
    return Result(day_text(day), "\n".join(filter(None, lines)), stars=stars, offers=offers)


def _marked_first_try(window: Window, game: Game) -> FirstTry:
    """Its marks and stars are stored, so they stay as they are under a later, stronger coach."""
    mode, day = game.setup.mode, day_of(game)
    note_outcome(game)  # in case the app was stopped between saving the last move and noting the result
    first = first_try(game.player, mode, day) or FirstTry(game.status.score, False)
    if first.ending in ("on-time", "late") and not first.marks:
        first = _with_marks(window, game, first)
        keep_first_try(game.player, mode, day, first)
    return first


def _marked_later_try(window: Window, game: Game) -> FirstTry:
    """It is not stored, and is not worth judging afresh at a launch."""
    unmarked = FirstTry(game.status.score, False)
    return _with_marks(window, game, unmarked) if has_sheet(game) else unmarked


def _with_marks(window: Window, game: Game, result: FirstTry) -> FirstTry:
    """The panel's worker has judged all but the last move or two, so this seldom waits."""
    mode, marks = game.setup.mode, sheet_of(window, game).mark(game.record().actions)
    stars = stars_for(mode, letters(marks))
    move = costliest(mode, marks, stars)
    return result._replace(marks=letters(marks), stars=stars, costliest=move.number if move else None)


def _why_it_ended_early(game: Game) -> str:
    if not game.status.over or game.moves >= MOVES[game.setup.mode]:
        return ""
    return tr("No move is left.") if game.setup.mode == "tenwise" else tr("The next piece has no room.")


def _what_cost_the_star(mode: str, marks: str, stars: int | None) -> str:
    goals = GOALS[mode]
    if not marks or stars in (None, 3):
        return ""
    if stars:
        lacking = (goals.best_for_two if stars == 1 else goals.best_for_three) - marks.count(BEST)
        return tr_n(
            "The next star needed {n} more best move.", "The next star needed {n} more best moves.", lacking
        )
    if marks.count(MISS) > goals.most_misses:
        return tr_n("A star allows {n} miss.", "A star allows {n} misses.", goals.most_misses)
    return tr("A star needs you to reach move {number}.").format(number=goals.least_moves)
