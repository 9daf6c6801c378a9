"""Each player's first try at each day, which is the one that counts. Loads no Qt.

A player's data has four kinds of key, each followed by /MODE/YYYY-MM-DD:
`result` is a `FirstTry`, as a list; `seen` says that the deal has been met outside the daily;
`closed` says that a second try has begun, so nothing changes the result now; `gap` says that the result
is no part of a streak, so that a streak is counted from the keys alone, with one read.
"""

from datetime import date, timedelta
from typing import Literal, NamedTuple

from tenwise_daily._deals import WAY, day_of, is_in_time, setup_for
from tenwise_qt.api import Game, Player, Window

_DAY = timedelta(1)
Ending = Literal["on-time", "late", "given-up"]


class FirstTry(NamedTuple):
    score: int
    unaided: bool
    """With no hint and no rehearsal. Only such a try earns stars."""
    ending: Ending | None = None
    """None in a result from a release that stored only the two fields above."""
    marks: str = ""
    """A letter for each move. The end card adds this and the fields below, unless the try was given up."""
    stars: int | None = None
    costliest: int | None = None
    """The number of the move that did most to cost the next star."""

    @property
    def in_streak(self) -> bool:
        return self.ending in (None, "on-time")


def first_try(player: Player, mode: str, day: date) -> FirstTry | None:
    kept = player.data.get(_key("result", mode, day))
    return FirstTry(*kept) if kept else None


def keep_first_try(player: Player, mode: str, day: date, first: FirstTry) -> None:
    player.data[_key("result", mode, day)] = first


def is_first_try(game: Game) -> bool:
    return _key_of("closed", game) not in game.player.data


def was_rehearsed(game: Game) -> bool:
    return _key_of("seen", game) in game.player.data


def note_start(game: Game) -> None:
    player, mode, day = game.player, game.setup.mode, day_of(game)
    if first_try(player, mode, day):
        player.data[_key("closed", mode, day)] = True
    elif player.has_played(mode, game.setup.seed):
        note_rehearsal(player, mode, day)


def note_rehearsal(player: Player, mode: str, day: date) -> None:
    """A result that stands is not touched."""
    player.data[_key("seen", mode, day)] = True


def note_outcome(game: Game) -> None:
    """Keep the result of a first try that has ended. Restarting with no move and no hint is no try."""
    player, mode, day = game.player, game.setup.mode, day_of(game)
    if (game.moves or game.helped) and not first_try(player, mode, day):
        ending: Ending = (
            "given-up" if game.outcome == "given-up" else "on-time" if is_in_time(day) else "late"
        )
        unaided = not (game.helped or was_rehearsed(game))
        first = FirstTry(game.status.score, unaided, ending)
        gap = {} if first.in_streak else {_key("gap", mode, day): True}
        player.data.update({_key("result", mode, day): first, **gap})


def streak(player: Player, mode: str, today: date) -> int:
    """The run of days played out on time that holds today or yesterday. A clock set back does not cut it."""
    keys = set(player.data)

    def run(day: date, step: timedelta) -> int:
        length = 0
        while _key("result", mode, day) in keys and _key("gap", mode, day) not in keys:
            length, day = length + 1, day + step
        return length

    return 0 if _key("gap", mode, today) in keys else run(today - _DAY, -_DAY) + run(today, _DAY)


def open_day(window: Window, mode: str, day: date) -> None:
    """Show that day's game as it was left. Only if it has been put away does another begin."""
    if first_try(window.player, mode, day):
        window.play(WAY, mode)  # a set-up would replace a finished game
        if (game := window.game) and game.way == WAY and day_of(game) == day:
            return
    start_day(window, mode, day)


def start_day(window: Window, mode: str, day: date) -> None:
    """Go on with that day's game if it is under way, and otherwise begin another."""
    window.play(WAY, setup_for(mode, day), slot=day.isoformat())


def _key(kind: str, mode: str, day: date) -> str:
    return f"{kind}/{mode}/{day.isoformat()}"


def _key_of(kind: str, game: Game) -> str:
    return _key(kind, game.setup.mode, day_of(game))
