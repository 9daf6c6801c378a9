"""Each player's first try at each day, which is the one that counts. Loads no Qt.

A player's data has three kinds of key, each followed by /MODE/YYYY-MM-DD:
`result` is [score, whether it was unaided]; `seen` says that the deal has been met outside the daily;
`closed` says that a second try has begun, so nothing changes the result now.
"""

from datetime import date, timedelta
from typing import NamedTuple

from tenwise_daily._deals import WAY, day_of, setup_for
from tenwise_qt.api import Game, Player, Window

_DAY = timedelta(1)


class FirstTry(NamedTuple):
    score: int
    unaided: bool
    """With no hint and no rehearsal. Only such a try earns stars."""


def first_try(player: Player, mode: str, day: date) -> FirstTry | None:
    kept = player.data.get(_key("result", mode, day))
    return FirstTry(*kept) if kept else None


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
    """An undo of the last move withdraws the result, as it does a record. Restarting unmoved is no try."""
    if not is_first_try(game):
        return
    key, data = _key_of("result", game), game.player.data
    if game.outcome and (game.moves or game.helped):
        data[key] = FirstTry(game.status.score, not (game.helped or was_rehearsed(game)))
    else:
        data.pop(key, None)


def streak(player: Player, mode: str, today: date) -> int:
    """The run of played days that holds today or yesterday. A clock that is set back does not cut it."""
    played = {key for key in player.data if key.startswith("result/")}

    def run(day: date, step: timedelta) -> int:
        length = 0
        while _key("result", mode, day + length * step) in played:
            length += 1
        return length

    return run(today - _DAY, -_DAY) + run(today, _DAY)


def open_day(window: Window, mode: str, day: date) -> None:
    """Show that day's game as it was left. Only if it has been put away does another begin."""
    if first_try(window.player, mode, day):
        window.play(WAY, mode)  # a set-up would replace a finished game
        if (game := window.game) and game.way == WAY and day_of(game) == day:
            return
    window.play(WAY, setup_for(mode, day), slot=day.isoformat())


def _key(kind: str, mode: str, day: date) -> str:
    return f"{kind}/{mode}/{day.isoformat()}"


def _key_of(kind: str, game: Game) -> str:
    return _key(kind, game.setup.mode, day_of(game))
