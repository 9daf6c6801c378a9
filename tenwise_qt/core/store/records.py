"""The marks that a game is played against."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tenwise_qt.api import Mode, Status
from tenwise_qt.core.store.archive import Archive, Contest


class Records(NamedTuple):
    games: Sequence[Status]
    """The best games, best first."""
    bests: Mapping[str, int]
    """The best "score", and the best of each record figure."""

    @classmethod
    def read(cls, archive: Archive, mode: Mode, contest: Contest, without: int = 0) -> "Records":
        games = archive.best(mode.id, contest, "score", max(1, mode.best_games), without)
        bests = {"score": games[0].score if games else 0}
        for name in (figure.id for figure in mode.figures if figure.record):
            top = archive.best(mode.id, contest, name, 1, without)
            bests[name] = top[0].figures.get(name, 0) if top else 0
        return cls(games, bests)

    def beaten_by(self, status: Status) -> list[str]:
        reached = {**status.figures, "score": status.score}
        return [name for name, best in self.bests.items() if reached.get(name, 0) > best]

    def place_of(self, status: Status) -> int:
        return 1 + sum(game.score >= status.score for game in self.games)
