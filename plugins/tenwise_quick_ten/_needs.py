"""Remembers which pairs a player has lately got wrong, so that the next round asks them more."""

from tenwise_qt.api import Player, Turn
from tenwise_quick_ten._questions import PAIRS
from tenwise_quick_ten.rules import Answered

_WEIGHT_OF_LATEST = 0.25


def needs_of(player: Player) -> dict[str, float]:
    """By each pair's smaller digit, a running mean of the first answers that were wrong."""
    return dict(player.data.get("needs", {}))


def remember(player: Player, turn: Turn) -> None:
    if turn.automatic or turn.repeated or turn.helped or turn.known_deal:
        return
    for event in turn.step.events:
        if isinstance(event, Answered) and event.attempt == "first":
            needs, pair = needs_of(player), str(min(event.shown, 10 - event.shown))
            before = needs.get(pair, 0.0)
            needs[pair] = round(before + ((not event.right) - before) * _WEIGHT_OF_LATEST, 3)
            player.data["needs"] = needs


def sound_needs(data: object) -> dict[int, float]:
    """`data` may come from anyone's game file, so all that is not a need is passed over."""
    given = data if isinstance(data, dict) else {}
    needs = {pair: given.get(str(pair)) for pair in PAIRS}
    return {pair: need for pair, need in needs.items() if isinstance(need, int | float) and 0 <= need <= 1}
