"""Each day's deal, and where it ends."""

from datetime import date, datetime, timedelta
from functools import cache

from tenwise_qt.api import Game, Setup, seed_from_text, tr_n

WAY = "daily"
MOVES = {"tenwise": 150, "sumstack": 40}
FIRST_DAY = date(2026, 1, 1)
"""No code is older, so the calendar and the search for a code's day begin here."""
_GRACE = timedelta(hours=1)


def today() -> date:
    return datetime.now().date()


def is_in_time(day: date) -> bool:
    """Whether a game that ends now was played on its day. One that runs just past midnight was."""
    return (datetime.now() - _GRACE).date() <= day


def seed_for(mode: str, day: date) -> int:
    return seed_from_text(f"daily/{mode}/{day.isoformat()}")


def setup_for(mode: str, day: date) -> Setup:
    return Setup(mode, seed_for(mode, day), start=day.isoformat())


def day_of(game: Game) -> date:
    """It is kept with the game, so neither midnight nor a changed clock moves it."""
    return date.fromisoformat(game.setup.start)


def moves_left(game: Game) -> int:
    return MOVES[game.setup.mode] - game.moves


def what_is_left(game: Game) -> str:
    if game.setup.mode == "tenwise":
        return tr_n("{n} move left", "{n} moves left", moves_left(game))
    return tr_n("{n} piece left", "{n} pieces left", moves_left(game))


def day_dealt_by(mode: str, seed: int | None) -> date | None:
    """The day whose deal this is. It looks a year ahead, since a sender's clock may differ from ours."""
    if mode not in MOVES or seed is None:
        return None
    return _days_by_seed(mode, max(today(), FIRST_DAY).year + 1).get(seed)


@cache
def _days_by_seed(mode: str, last_year: int) -> dict[int, date]:
    days = (FIRST_DAY + timedelta(n) for n in range((date(last_year, 12, 31) - FIRST_DAY).days + 1))
    return {seed_for(mode, day): day for day in days}
