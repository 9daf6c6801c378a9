"""Follows a race: calls the changes of lead, ends it, and adds it to the tally."""

from collections.abc import Sequence

from tenwise_qt.api import Game, LiveBoards, tr
from tenwise_race._goal import PHOTO_FINISH_SECONDS, leader, share_done, shares_shown
from tenwise_race._sides import Side, add_win, tally_text


class Referee:
    def __init__(self, boards: LiveBoards, games: Sequence[Game], sides: Sequence[Side]) -> None:
        self._boards, self._games, self._sides = boards, games, sides
        self._last_leader = self._leader()
        self._closing = False
        self._counted = boards.phase == "over"
        boards.watch(self._follow)
        self._follow()

    def lead_text(self) -> str:
        side = self._leader()
        return tr("Neck and neck") if side is None else tr("{name} leads").format(name=self._sides[side].name)

    def verdict(self) -> tuple[str, str]:
        """The result, and the reason for it."""
        if self._given_up():
            return tr("No result"), ""
        if (winner := self.winner()) is None:
            filled = self._games[0].outcome == "lost"
            return tr("A dead heat"), tr("Both filled up.") if filled else tr("Both got there together.")
        reason = (
            # Translators: their board is full, so they lose.
            tr("First to the target.") if share_done(self._games[winner]) == 1 else tr("{name} filled up.")
        )
        return (
            tr("{name} wins!").format(name=self._sides[winner].name),
            reason.format(name=self._sides[1 - winner].name),
        )

    def _leader(self) -> int | None:
        return leader(*shares_shown(self._games))

    def winner(self) -> int | None:
        return None if self._given_up() else leader(*(game.outcome == "won" for game in self._games))

    def _given_up(self) -> bool:
        return any(game.outcome == "given-up" for game in self._games)

    def _follow(self) -> None:
        if self._boards.phase == "over":
            self._count()
        elif first := next((game.outcome for game in self._games if game.outcome), None):
            if not self._closing:
                self._closing = True
                self._boards.later(
                    PHOTO_FINISH_SECONDS, lambda: self._boards.end("lost" if first == "won" else "won")
                )
        elif self._leader() not in (None, self._last_leader):
            self._last_leader = self._leader()
            self._boards.announce(self.lead_text())

    def _count(self) -> None:
        if not self._counted:
            self._counted = True
            if (winner := self.winner()) is not None:
                add_win(self._sides, winner)
            self._boards.announce(" ".join([*self.verdict(), tally_text(self._sides)]))
