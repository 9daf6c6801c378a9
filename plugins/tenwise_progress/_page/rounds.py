"""Starts a round, or a game, from a page."""

from collections.abc import Collection

from tenwise_ladder.pairs import skill_of
from tenwise_progress._standings import next_round
from tenwise_qt.api import Player, Setup, Window

WEAK_BONDS_SKILL = skill_of(10)

_QUICK_TEN = "quick-ten"
"""The id of the mode that plays rounds, and of its way."""


def can_play(window: Window, player: Player, mode: str = _QUICK_TEN) -> bool:
    """A teacher may be looking at someone else's page."""
    try:
        window.rules(mode)
    except LookupError:
        return False
    return player.id == window.player.id


def practise(window: Window, skill: str | None = None, facts: Collection[str] = ()) -> None:
    """Go on with a round of that kind that is under way, or else start one."""
    window.play(_QUICK_TEN, _QUICK_TEN)
    game = window.game
    start = game.setup.start if game and isinstance(game.setup.start, dict) else {}
    if game and (game.outcome or not game.moves or facts or start.get("skill") != skill):
        window.play(_QUICK_TEN, Setup(_QUICK_TEN, start=next_round(window.player, skill, facts)), afresh=True)


def practise_weak_bonds(window: Window) -> None:
    """No help is lit, so the game counts. Chosen bonds might leave out the very pair to practise."""
    window.practise("sumstack", {"weak-bonds": {}}, keep_chosen=True, without=["chosen-bonds"])
