"""Practise: each round is the one that Progress chooses for the player."""

from dataclasses import replace
from typing import Final

from tenwise_progress.results import next_round, next_skill, show_page, standings
from tenwise_qt.api import Game, Offer, Player, Result, Setup, Window, tr
from tenwise_quick_ten.rounds import round_result

_ICONS: Final = ("play", "star")


def new_round(player: Player, mode: str) -> Setup:
    return Setup(mode, start=next_round(player))


def result(window: Window, game: Game) -> Result:
    """After a round in a skill that the player chose, the next is in that skill too."""
    start = game.setup.start if isinstance(game.setup.start, dict) else {}

    def go_on() -> None:
        chosen = next_round(game.player, start.get("skill")) or next_round(game.player)
        window.play(game.way, Setup(game.setup.mode, start=chosen), afresh=True)

    see_map = Offer(tr("Progress"), lambda: show_page(window, game.player))
    offers = [Offer(tr("Practise", context="verb"), go_on), see_map]
    if "placing" not in start:
        return replace(round_result(game, offers), icons=_ICONS)
    now = standings(game.player)
    if skill := next_skill(now):
        found = tr("You start at: {skill}").format(skill=now[skill].skill.name)
    else:
        found = tr("You have reached the top of the ladder.")
    return Result(tr("All set!"), found, offers=offers, icons=_ICONS)
