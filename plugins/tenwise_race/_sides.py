"""Who races, on what terms, and the tally between two of them."""

from collections.abc import Sequence
from typing import NamedTuple

from tenwise_qt.api import Game, Player, Seat, Setup, Window, tr
from tenwise_qt.api.widgets import key_text
from tenwise_race._keys import Keys, action_names, keys_of

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


class Side(NamedTuple):
    player: Player | None
    """None for a guest or the coach."""
    level: int = 0
    """The coach's strength, or 0 for a person."""
    target: int = 0
    slowness: float = 1

    @property
    def id(self) -> str:
        return f"player/{self.player.id}" if self.player else f"coach/{self.level}" if self.level else "guest"

    @property
    def name(self) -> str:
        if self.level:
            return tr("Coach {level}").format(level=self.level)
        return self.player.name if self.player else tr("Guest")


def side_of(game: Game) -> Side:
    return Side(game.player if game.player.id else None, **game.setup.start)


def share_the_keyboard(sides: Sequence[Side]) -> bool:
    """Against the coach there is no one to share it with, so the usual keys play."""
    return not any(side.level for side in sides)


def keys_text(keys: Keys) -> str:
    """A line for each key, with what it does."""
    return "\n".join(
        tr("{name}: {keys}").format(name=action_names()[action], keys=_ARROWS.get(key) or key_text(key))
        for action, key in keys.items()
        if key
    )


def seats_for(window: Window, mode: str, sides: Sequence[Side]) -> list[Seat]:
    return [
        Seat(
            Setup(mode, start={"level": side.level, "target": side.target, "slowness": side.slowness}),
            side.player,
            keys={action: [key] for action, key in keys.items() if key}
            if share_the_keyboard(sides)
            else None,
            automatic=bool(side.level),
        )
        for side, keys in zip(sides, keys_of(window, mode), strict=True)
    ]


def wins(sides: Sequence[Side]) -> list[int]:
    keeper, key = _tally_place(sides)
    counts = keeper.data.get(key, {}) if keeper else {}
    return [counts.get(side.id, 0) for side in sides]


def add_win(sides: Sequence[Side], winner: int) -> None:
    keeper, key = _tally_place(sides)
    if keeper:
        counts = {side.id: count for side, count in zip(sides, wins(sides), strict=True)}
        keeper.data[key] = counts | {sides[winner].id: counts[sides[winner].id] + 1}


def tally_text(sides: Sequence[Side]) -> str:
    left, right = wins(sides)
    # Translators: {left} and {right} are the two players’ names.
    text = tr("Wins: {left} {left_wins}, {right} {right_wins}")
    if sides[1].level:  # "Coach 2 3" would not be read as meant
        text = tr("Won {left_wins}, lost {right_wins}")
    return text.format(left=sides[0].name, left_wins=left, right=sides[1].name, right_wins=right)


def _tally_place(sides: Sequence[Side]) -> tuple[Player | None, str]:
    """The same whichever of two players sits on the left, and whatever they are called."""
    keeper = min((side.player for side in sides if side.player), key=lambda player: player.id, default=None)
    return keeper, "tally/" + "/".join(sorted(side.id for side in sides))
