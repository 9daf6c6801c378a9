"""The coach at a live board: it thinks for its level's time, then presses one key after another."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tenwise_qt.api import Game, LiveBoards
from tenwise_qt.api.tiles import Worker
from tenwise_race import _levels

_SECONDS_A_SLIDE_ALONE = 0.12


class RacingCoach:
    def __init__(
        self, boards: LiveBoards, seat: int, games: Sequence[Game], level: int, worker: Worker
    ) -> None:
        self._boards, self._seat, self._level, self._worker = boards, seat, level, worker
        self._game, self._rival = games[seat], games[1 - seat]
        self._mode = self._game.setup.mode
        self._move: int | None = None
        """The move in hand. What was meant for an earlier one, which gravity has ended, is dropped."""
        self._chosen: Any = None
        self._key_is_due = False
        boards.watch(self._look)
        self._look()

    def _look(self) -> None:
        game = self._game
        if game.outcome or game.moves == self._move or not _levels.has_choice(self._mode, game.state):
            self._press_if_ready()
            return
        self._move, self._chosen, self._key_is_due = game.moves, None, False
        asked = (self._mode, self._level, game.state, game.setup.seed or 0, game.moves)
        # The search runs within the thinking time, so a slow computer does not make a slower coach.
        self._worker.start(lambda _: _levels.choose(*asked), self._decide)
        # A rival who has filled up should not wait long. In Sum Stack, haste would change the coach's game.
        hurries = self._mode == "tenwise" and self._rival.outcome == "lost"
        self._wait(_SECONDS_A_SLIDE_ALONE if hurries else _levels.thinking_seconds(*asked))

    def _decide(self, chosen: Any) -> None:
        self._chosen = chosen
        self._press_if_ready()

    def _wait(self, seconds: float) -> None:
        self._boards.later(seconds, partial(self._end_wait, self._move))

    def _end_wait(self, move: int | None) -> None:
        if move == self._move:
            self._key_is_due = True
            self._press_if_ready()

    def _press_if_ready(self) -> None:
        game = self._game
        still_wanted = self._boards.phase == "playing" and not game.outcome and game.moves == self._move
        if still_wanted and self._key_is_due and self._chosen is not None:
            self._key_is_due = False
            self._wait(_levels.key_seconds(self._mode, self._level, game.state))
            self._boards.send(self._seat, _levels.next_action(self._mode, game.state, self._chosen))
