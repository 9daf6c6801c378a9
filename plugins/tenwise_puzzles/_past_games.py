"""The player's finished games, which wait for a later day to be looked through for puzzles."""

from typing import NamedTuple

from tenwise_puzzles._progress import today
from tenwise_qt.api import Game, Player

_WAYS = ("classic", "challenge", "daily")
_FEWEST_MOVES = 10
_MOST_KEPT = 3
"""Of today's games, and as many again of earlier days', so that playing today pushes out none that is due."""


class PastGame(NamedTuple):
    day: str
    seed: int
    score: int
    actions: str
    """Parted by spaces, which is quicker to store than a list."""


def keep_game(game: Game) -> None:
    """A game that ends again after an undo replaces its earlier self."""
    if game.way in _WAYS and game.moves >= _FEWEST_MOVES:
        player, record = game.player, game.record()
        ended = PastGame(today(), record.seed, game.status.score, " ".join(record.actions))
        others = [each for each in _kept(player, record.mode) if each.seed != ended.seed]
        earlier = [each for each in others if each.day != ended.day]
        todays = [*(each for each in others if each.day == ended.day), ended]
        player.data[f"games/{record.mode}"] = earlier[-_MOST_KEPT:] + todays[-_MOST_KEPT:]


def games_due(player: Player, mode: str) -> list[PastGame]:
    return [game for game in _kept(player, mode) if game.day != today()]


def forget_game(player: Player, mode: str, game: PastGame) -> None:
    player.data[f"games/{mode}"] = [each for each in _kept(player, mode) if each != game]


def _kept(player: Player, mode: str) -> list[PastGame]:
    return [PastGame(*each) for each in player.data.get(f"games/{mode}", ())]
