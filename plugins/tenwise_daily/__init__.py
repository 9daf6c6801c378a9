"""The daily: one short deal a day, the same for everyone, with stars for well-chosen moves."""

from tenwise_daily import _help, _tries
from tenwise_daily._deals import MOVES, WAY, day_dealt_by, day_of, today, what_is_left
from tenwise_qt.api import Game, Offer, Player, Way, Window, hookimpl, on_first_use, tr


@hookimpl
def tenwise_ways() -> list[Way]:
    return [
        Way(
            WAY,
            tr("Daily", context="the day’s challenge"),
            modes=list(MOVES),
            icon="sun",
            place="today",
            order=40,
            shortcut="Ctrl+D",
            help=_help.topics(),
            ranked=True,
            hint_cost=tr("With a hint, this daily earns no stars."),
            give_up_cost=_give_up_cost,
            history=on_first_use(__name__, "_history.words_for"),
            undo=False,
            open=_open_today,
            outcome=lambda game: "ended" if game.moves >= MOVES[game.setup.mode] else None,
            badge=_badge,
            panel=on_first_use(__name__, "_panel.DailyPanel"),
            headline=lambda window, game: what_is_left(game),
            offers=_offers,
            result=on_first_use(__name__, "_result.result_of"),
        )
    ]


@hookimpl
def tenwise_code_entered(window: Window, mode: str, seed: int) -> bool | None:
    if day := day_dealt_by(mode, seed):
        _tries.open_day(window, mode, day)
    return True if day else None


@hookimpl
def tenwise_game_started(game: Game) -> None:
    if game.way == WAY:
        _tries.note_start(game)
    elif game.way != "classic" and (day := day_dealt_by(game.setup.mode, game.setup.seed)):
        _tries.note_rehearsal(game.player, game.setup.mode, day)


@hookimpl
def tenwise_game_ended(game: Game) -> None:
    if game.way == WAY:
        _tries.note_outcome(game)


def _open_today(window: Window) -> None:
    if window.mode:
        _tries.open_day(window, window.mode, today())


def _offers(window: Window, game: Game) -> list[Offer]:
    show = on_first_use(__name__, "_overview.show_overview")
    return [Offer(tr("Calendar"), lambda: show(window, game.setup.mode, day_of(game)))]


def _give_up_cost(game: Game) -> str:
    if not _tries.is_first_try(game):
        return ""
    return tr("This is the day’s only try for stars, and the day will not count in your streak.")


def _badge(player: Player, mode: str) -> str:
    return str(_tries.streak(player, mode, today()) or "")
