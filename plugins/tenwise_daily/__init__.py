"""The daily: one short deal a day, the same for everyone, with stars for coming near the coach."""

from tenwise_daily import _tries
from tenwise_daily._deals import MOVES, WAY, day_dealt_by, day_of, today, what_is_left
from tenwise_qt.api import Game, HelpTopic, Offer, Player, Result, Way, Window, hookimpl, on_first_use, tr


@hookimpl
def tenwise_ways() -> list[Way]:
    return [
        Way(
            WAY,
            tr("Daily", context="the day’s challenge"),
            modes=list(MOVES),
            icon="sun",
            order=40,
            shortcut="Ctrl+D",
            help=_help(),
            ranked=True,
            hint_cost=tr("With a hint, this daily earns no stars."),
            open=_open_today,
            outcome=lambda game: "ended" if game.moves >= MOVES[game.setup.mode] else None,
            badge=_badge,
            panel=on_first_use(__name__, "_panel.DailyPanel"),
            headline=lambda window, game: what_is_left(game),
            offers=_offers,
            result=_make_result,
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


@hookimpl
def tenwise_game_undone(game: Game) -> None:
    if game.way == WAY:
        _tries.note_outcome(game)


def _open_today(window: Window) -> None:
    if window.mode:
        _tries.open_day(window, window.mode, today())


def _offers(window: Window, game: Game) -> list[Offer]:
    return [] if day_of(game) == today() else [Offer(tr("Today’s deal"), lambda: _open_today(window))]


def _badge(player: Player, mode: str) -> str:
    return str(_tries.streak(player, mode, today()) or "")


def _make_result(window: Window, game: Game) -> Result:
    from tenwise_daily._result import result_of

    return result_of(window, game, _offers(window, game))


def _help() -> list[HelpTopic]:
    deal = tr(
        "Everyone gets the same numbers on the same day: {moves} moves of Tenwise, or {pieces} pieces of Sum"
        " Stack. The coach plays them too, and you earn up to three stars by coming near its score."
    )
    counts = tr(
        "Your first try is the day’s result, even if you give it up or restart it. It earns no stars if you"
        " take a hint, or have played those numbers before. You can play again as often as you like."
    )
    calendar = tr(
        "Your streak is the days in a row that you have played. Choose an earlier day in the calendar to"
        " catch up on it: a missed day can always be filled in."
    )
    sharing = tr(
        "Copy result gives a few lines that show nothing of the board. Whoever pastes them into New game"
        " from code, in the Game menu, plays the same daily. Copying gives up your last Undo."
    )
    return [
        HelpTopic(tr("A deal a day"), deal.format(moves=MOVES["tenwise"], pieces=MOVES["sumstack"])),
        HelpTopic(tr("The first try counts"), counts),
        HelpTopic(tr("Calendar and streak"), calendar),
        HelpTopic(tr("Sharing", context="a result"), sharing),
    ]
