"""A game that is committed to the store at every move, and resumed from it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from tenwise_qt.api import Player, Setup, Way
from tenwise_qt.api._game import Outcome
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.ways import ranking_of, rules_for
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.session import Position, Session
from tenwise_qt.core.store.archive import RECORDS, Archive, GameRow, SavedGame, Slot
from tenwise_qt.core.store.players import new_id
from tenwise_qt.core.store.records import Records


class StoredGame(Game):
    row: GameRow
    _archive: Archive

    def keep_in(self, archive: Archive, row: GameRow | None = None) -> None:
        """Without its `row`, the game is new to the store."""
        now, mode = time.time(), self.mode
        self._archive = archive
        self.row = row = row or GameRow(
            new_id(), archive.player.id, mode.id, self.way.id, ranking_of(self.way),
            mode.rules_version, self.seed, started=now, played=now,
        )  # fmt: skip
        if self.way.ranked:
            contest = RECORDS if row.ranking == "records" else row.same_deal
            self.records = Records.read(archive, mode, contest, without=row.id)

    @classmethod
    def resume(
        cls,
        registry: Registry,
        player_for: Callable[[str], Player],
        archive: Archive,
        slot: Slot,
        way: Way,
        saved: SavedGame,
    ) -> "StoredGame":
        """Raises IllegalAction if the rules no longer allow the game."""
        row, actions, kept = saved.row, saved.actions, _Snapshot.read(saved.snapshot)
        setup = Setup(
            row.mode, row.seed, start=saved.setup.get("start"), actions=tuple(saved.setup.get("actions", ()))
        )
        setup = replace(setup, options=registry.working(row.mode, saved.setup.get("options", {})))
        rules = rules_for(registry, way, setup)
        state = rules.load(kept.state) if kept.actions <= len(actions) else None
        start = (
            Position(rules.start(row.seed)) if state is None else Position(state, kept.actions, kept.moves)
        )
        session = Session(rules, start, actions[: start.actions])
        session.play_all(actions[start.actions :])
        session.keep_undos(kept.undos)
        game = cls(registry, player_for, slot, way, setup, session)
        game.keep_in(archive, row)
        game.seconds, game.time_left, game.known_deal = row.seconds, kept.time_left, bool(kept.known_deal)
        game.first_move, game.furthest = kept.first_move, max(kept.furthest, session.moves)
        game.helped, game.move_helped = game.helped or bool(row.helped), game.move_helped or kept.move_helped
        game.judge()
        if row.sealed:
            game.sealed, game.outcome = True, kept.outcome or game.outcome or "given-up"
        return game

    def save(self) -> None:
        session, oldest, setup = self.session, self.session.oldest, self.setup
        self.sealed = self.sealed or (self.finished and not session.undos)  # no Undo left to give up
        self.row = self.row._replace(
            played=self.row.played if self.row.finished and self.finished else time.time(),
            seconds=self.seconds,
            helped=self.helped,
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
            state, oldest.actions, oldest.moves, session.undos, self.furthest, self.time_left,
            self.first_move, self.move_helped, self.outcome, self.known_deal,
        )  # fmt: skip
        given = {"options": setup.options, "start": setup.start, "actions": setup.actions}
        self._archive.save(self.slot, self.row, session.actions, given, snapshot._asdict())


class _Snapshot(NamedTuple):
    """A short cut to the end of a game: the oldest position that Undo can reach, and what actions omit."""

    state: str = "null"
    actions: int = 0
    moves: int = 0
    undos: int = 0
    furthest: int = 0
    time_left: float | None = None
    first_move: int = 0
    move_helped: bool = False
    outcome: Outcome | None = None
    known_deal: bool = False

    @classmethod
    def read(cls, stored: Any) -> "_Snapshot":
        """One that is garbled gives way to a blank one, and the game is replayed from its seed."""
        with suppress(TypeError):
            kept = cls(**stored)
            counts = (kept.actions, kept.moves, kept.undos, kept.furthest, kept.first_move)
            whole = all(type(n) is int and n >= 0 for n in counts)
            if whole and (kept.time_left or 0) >= 0 and kept.outcome in (None, *get_args(Outcome)):
                return kept
        return cls()
