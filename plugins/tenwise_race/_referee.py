"""Follows a race: calls the changes of lead, ends it, and adds it to the tally."""

from collections.abc import Sequence
from typing import Literal

from tenwise_qt.api import Game, LiveBoards, tr
from tenwise_race._goal import PHOTO_FINISH_SECONDS, leader, share_done
from tenwise_race._sides import Side, add_win, tally_text


class Referee:
    def __init__(self, boards: LiveBoards, games: Sequence[Game], sides: Sequence[Side]) -> None:
        self._boards, self._games, self._sides = boards, games, sides
        self._last_called = (self._side_left(), self._leader())
        self._closing = False
        self._counted = boards.phase == "over"
        boards.watch(self._follow)
        self._follow()

    def standing(self) -> tuple[str, str]:
        """How a race under way stands, and what a side that plays on alone must do."""
        if (alone := self._side_left()) is not None and alone != self._leader():
            chase = tr("{name} must get further to win.").format(name=self._sides[alone].name)
            return self._filled_up(1 - alone), chase
        if (side := self._leader()) is None:
            return tr("Neck and neck"), ""
        return tr("{name} leads").format(name=self._sides[side].name), ""

    def verdict(self) -> tuple[str, str]:
        """The result, and the reason for it."""
        if self._given_up():
            return tr("No result"), ""
        if (winner := self.winner()) is None:
            filled = self._games[0].outcome == "lost"
            return tr("A dead heat"), tr("Both filled up.") if filled else tr("Both got there together.")
        if share_done(self._games[winner]) == 1:
            reason = tr("First to the target.")
        elif self._games[winner].outcome == "lost":
            reason = tr("Both filled up.")
        else:
            reason = self._filled_up(1 - winner)
        return tr("{name} wins!").format(name=self._sides[winner].name), reason

    def winner(self) -> int | None:
        """The side that got further, even if it then filled up."""
        return None if self._given_up() else self._leader()

    def _leader(self) -> int | None:
        return leader(*map(share_done, self._games))

    def _side_left(self) -> int | None:
        """The side that plays on after the other has filled up."""
        outcomes = [game.outcome for game in self._games]
        return outcomes.index(None) if None in outcomes and "lost" in outcomes else None

    def _filled_up(self, side: int) -> str:
        # Translators: their board is full, so they can play no more.
        return tr("{name} filled up.").format(name=self._sides[side].name)

    def _given_up(self) -> bool:
        return any(game.outcome == "given-up" for game in self._games)

    def _follow(self) -> None:
        if self._boards.phase == "over":
            self._count()
        elif not self._closing:
            self._follow_play()

    def _follow_play(self) -> None:
        alone, ahead = self._side_left(), self._leader()
        if any(game.outcome == "won" for game in self._games):
            self._close("lost")
        elif alone is not None and alone == ahead:
            self._close("won")
        elif (alone, ahead) not in (self._last_called, (None, None)):
            self._last_called = (alone, ahead)
            self._boards.announce(" ".join(self.standing()).strip())

    def _close(self, outcome: Literal["won", "lost"]) -> None:
        """End the race with this outcome for the side that is still playing."""
        self._closing = True
        self._boards.later(PHOTO_FINISH_SECONDS, lambda: self._boards.end(outcome))

    def _count(self) -> None:
        if not self._counted:
            self._counted = True
            if (winner := self.winner()) is not None:
                add_win(self._sides, winner)
            self._boards.announce(" ".join([*self.verdict(), tally_text(self._sides)]))
