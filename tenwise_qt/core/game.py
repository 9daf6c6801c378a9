"""A game in play: its session, its observers and, if it is scored, its place in the store."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tenwise_qt.api import GameRecord, Mode, Options, Step, Turn
from tenwise_qt.core.archive import RECORDS, Archive, GameRow
from tenwise_qt.core.errors import PluginError
from tenwise_qt.core.guarded_rules import GuardedRules
from tenwise_qt.core.records import Records
from tenwise_qt.core.registry import Registry
from tenwise_qt.core.session import Position, Session


class Game:
    """A game that is kept nowhere, as practice is."""

    records: Records | None = None
    challenge = False

    def __init__(self, registry: Registry, mode: Mode, seed: int, options: Options, session: Session) -> None:
        self.mode = mode
        self.seed = seed
        self.options = options
        self.session = session
        self.observers: dict[str, Callable[[Turn], None]] = {}
        self.sealed = False
        self.time_left: float | None = None
        """What remained of the timer when play was paused."""
        self.furthest = session.moves
        self._faults = registry.faults
        self._helps = any(registry.variant(mode.id, variant).helps for variant in options)
        self.helped = self._helps

    @property
    def practice(self) -> bool:
        return self.records is None

    @property
    def finished(self) -> bool:
        return self.sealed or self.session.status.over

    @property
    def can_undo(self) -> bool:
        return not self.sealed and self.session.undos > 0

    @property
    def can_redo(self) -> bool:
        return not self.sealed and self.session.redos > 0

    def record(self) -> GameRecord:
        return GameRecord(self.mode.id, self.seed, tuple(self.session.actions), self.options)

    def play(self, action: str, seconds: float = 0.0, automatic: bool = False) -> Step[Any] | None:
        """Apply an action and commit it, before anything is shown. Raises PluginError."""
        before, repeated = self.session.state, self.session.moves < self.furthest
        step = None if self.sealed else self.session.play(action)
        if step is None:
            return None
        self.furthest = max(self.furthest, self.session.moves)
        if not step.keeps_timer:
            self.time_left = None
        if step.is_move or self.finished or not self.mode.timed:
            self.save()
        turn = Turn(
            before=before,
            action=action,
            step=step,
            seconds=seconds,
            helped=self.helped,
            automatic=automatic,
            repeated=repeated,
        )
        for plugin, observe in self.observers.items():
            if plugin not in self._faults.causes:
                with self._faults.contain(plugin):
                    observe(turn)
        if step.is_move:
            self.helped = self._helps
        return step

    def rewind(self, forward: bool = False) -> bool:
        """Undo, or redo. False if there is nothing to take back."""
        if not (self.can_redo if forward else self.can_undo):
            return False
        if forward:
            self.session.redo()
        else:
            self.session.undo()
        self.time_left = None
        self.save()
        return True

    def seal(self) -> None:
        """Finish the game for good, giving it up if it is not over."""
        if not self.sealed:
            self.sealed = True
            self.save()

    def save(self) -> None:
        pass


class ScoredGame(Game):
    """It has no options, so no variant can take part in it."""

    def __init__(self, registry: Registry, archive: Archive, row: GameRow, session: Session) -> None:
        super().__init__(registry, registry.mode(row.mode), row.seed, {}, session)
        self.row = row
        self.challenge = bool(row.challenge)
        self.sealed = bool(row.sealed)
        self.records = Records.read(archive, self.mode, row.seed if row.challenge else RECORDS, row.id)
        self._archive = archive

    @classmethod
    def resume(
        cls, registry: Registry, archive: Archive, row: GameRow, actions: tuple[str, ...], snapshot: Any
    ) -> "ScoredGame":
        """Raises IllegalAction if the rules no longer allow the game."""
        rules = registry.rules(row.mode, {})
        start = _position_in(snapshot, rules) or Position(rules.start(row.seed))
        session = Session(rules, start, actions[: start.actions])
        session.play_all(actions[start.actions :])
        session.keep_undos(snapshot["undos"])
        game = cls(registry, archive, row, session)
        game.time_left, game.furthest = snapshot["time_left"], snapshot["furthest"]
        return game

    def save(self) -> None:
        session, oldest = self.session, self.session.oldest
        self.row = self.row._replace(
            played=self.row.played if self.row.finished and self.finished else time.time(),
            moves=session.moves,
            score=session.status.score,
            figures=session.status.figures,
            finished=self.finished,
            sealed=self.sealed,
        )
        state = "null"
        with suppress(PluginError):
            state = session.rules.dump(oldest.state)
        snapshot = {
            "from": [state, oldest.actions, oldest.moves],
            "undos": session.undos,
            "time_left": self.time_left,
            "furthest": self.furthest,
        }
        self._archive.save(self.row, session.actions, snapshot)


def _position_in(snapshot: Any, rules: GuardedRules) -> Position | None:
    text, actions, moves = snapshot["from"]
    state = rules.load(text)
    return None if state is None else Position(state, actions, moves)
