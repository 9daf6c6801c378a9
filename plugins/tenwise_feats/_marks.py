"""How near a player has come to each feat of one game, kept so that Undo can take it back.

The player's data has a list of marks for each mode. A mark is made when a move comes a tenth nearer to a
goal than any before it, so a feat costs ten writes at most, ever.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tenwise_qt.api import Feat, Player

WON = 10


class Mark(NamedTuple):
    feat: str
    tenths: int
    day: str
    seed: int | None
    move: int
    """The seed names the game, and this is the count of moves with the one that made the mark."""
    undone: bool = False
    """Its move has been taken back. It counts for nothing, and is kept only in case of a Redo."""


class Marks:
    def __init__(self, player: Player, mode: str) -> None:
        self._data, self._mode = player.data, mode
        self._marks = [Mark(*each) for each in self._data.get(mode, [])]

    def best(self) -> dict[str, Mark]:
        """The nearest that the player has come, by feat."""
        return {mark.feat: mark for mark in self._marks if not mark.undone}

    def wins(self) -> dict[str, Mark]:
        return {feat: mark for feat, mark in self.best().items() if mark.tenths == WON}

    def next_of(self, feats: Sequence[Feat]) -> Feat | None:
        wins = self.wins()
        return next((feat for feat in feats if feat.id not in wins), None)

    def go_to(self, seed: int | None, moves: int) -> None:
        """After an undo or a redo: of this game's marks, only those of its first `moves` moves count."""
        marks = list(self._marks)
        for index, mark in enumerate(marks):
            if mark.seed == seed and mark.undone != (mark.move > moves):
                marks[index] = mark._replace(undone=not mark.undone)
        self._save(marks)

    def play_on_from(self, seed: int | None, moves: int) -> None:
        """Like `go_to`, but a new move follows, so nothing that was undone can come back."""
        self.go_to(seed, moves)
        self._save([mark for mark in self._marks if not mark.undone])

    def add(self, marks: Sequence[Mark]) -> None:
        self._save([*self._marks, *marks])

    def _save(self, marks: list[Mark]) -> None:
        if marks != self._marks:
            self._data[self._mode] = self._marks = marks
