"""A game in play: its session, its observers and, if it is scored, its place in the store."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from tenwise_qt.api import GameRecord, Mode, Options, Step, Turn
from tenwise_qt.core.errors import PluginError
from tenwise_qt.core.play.session import Position, Session
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.store.archive import RECORDS, Archive, GameRow
from tenwise_qt.core.store.records import Records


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
        self.begun = False
        """The player has played, in this run or a saved one. Practice may open in mid-game without that."""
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
        self.begun = True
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
        self.begun = bool(session.actions)
        self._archive = archive

    @classmethod
    def resume(
        cls, registry: Registry, archive: Archive, row: GameRow, actions: tuple[str, ...], snapshot: Any
    ) -> "ScoredGame":
        """Raises IllegalAction if the rules no longer allow the game."""
        rules = registry.rules(row.mode, {})
        kept = _Snapshot.read(snapshot)
        state = rules.load(kept.state) if kept.actions <= len(actions) else None
        start = (
            Position(rules.start(row.seed)) if state is None else Position(state, kept.actions, kept.moves)
        )
        session = Session(rules, start, actions[: start.actions])
        session.play_all(actions[start.actions :])
        session.keep_undos(kept.undos)
        game = cls(registry, archive, row, session)
        game.time_left, game.furthest = kept.time_left, max(kept.furthest, session.moves)
        return game

    def save(self) -> None:
        session, oldest = self.session, self.session.oldest
        self.sealed = self.sealed or (session.status.over and not session.undos)  # no Undo left to give up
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
        snapshot = _Snapshot(
            state, oldest.actions, oldest.moves, session.undos, self.furthest, self.time_left
        )
        self._archive.save(self.row, session.actions, snapshot._asdict())


class _Snapshot(NamedTuple):
    """A short cut to the end of a game: the oldest position that Undo can reach, and what actions omit."""

    state: str = "null"
    actions: int = 0
    moves: int = 0
    undos: int = 0
    furthest: int = 0
    time_left: float | None = None

    @classmethod
    def read(cls, stored: Any) -> "_Snapshot":
        """One that is garbled gives way to a blank one, and the game is replayed from its seed."""
        with suppress(TypeError):
            kept = cls(**stored)
            counts = (kept.actions, kept.moves, kept.undos, kept.furthest)
            if all(type(n) is int and n >= 0 for n in counts) and (kept.time_left or 0) >= 0:
                return kept
        return cls()
