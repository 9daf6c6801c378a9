"""A plugin's measure of a player's finished games, taken in the background and then kept."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from tenwise_qt.api import GameRecord, Measure, Mode, Rules
from tenwise_qt.api.tiles import Job
from tenwise_qt.core.host import Host
from tenwise_qt.core.plugins.declarations import percent_of
from tenwise_qt.core.store.archive import Archive, FinishedGames, GameRow
from tenwise_qt.core.store.players import Settings
from tenwise_qt.kit.worker import worker_for

LATEST_GAMES = 200
"""Older games are not measured, since each may take seconds. They keep what they have."""


class MeasuredGames:
    def __init__(
        self,
        owner: QObject,
        host: Host,
        archive: Archive,
        measure: Measure,
        mode: Mode,
        games: FinishedGames,
        on_change: Callable[[], object],
    ) -> None:
        self._plugin = plugin = host.registry.owner(measure)
        self.title = measure.title
        self.busy = False
        self._host, self._archive, self._measure = host, archive, measure
        self._mode, self._games, self._on_change = mode, games, on_change
        self._worker = worker_for(owner, host.faults, plugin)
        self._kept = Settings(host.database, archive.player, f"{plugin}/{measure.id}")
        self._values: dict[str, int | None] = dict(self._kept.items())

    def of(self, game_id: int) -> int | None:
        return self._values.get(str(game_id))

    def by_game(self) -> dict[int, int]:
        """By index among the games, for those that have a value."""
        values = map(self.of, self._games.ids)
        return {index: value for index, value in enumerate(values) if value is not None}

    def start(self) -> None:
        """Measure the games that still lack a value, newest first."""
        game = None if self._has_failed() else next(self._waiting(), None)
        self.busy = game is not None
        if game:
            rules, record = self._host.registry.rules(game.mode, {}).inner, self._archive.record(game)
            self._worker.start(partial(self._take, rules, record), partial(self._keep, game))
        self._on_change()

    def stop(self) -> None:
        self._worker.cancel()

    def _waiting(self) -> Iterator[GameRow]:
        for index in reversed(range(len(self._games))[-LATEST_GAMES:]):
            game = None if str(self._games.ids[index]) in self._values else self._games[index]
            if game and not game.helped and game.rules_version == self._mode.rules_version:
                yield game

    def _has_failed(self) -> bool:
        return self._plugin in self._host.faults.causes

    def _take(self, rules: Rules[Any], record: GameRecord, job: Job) -> int | Exception | None:
        """On the worker's thread. A fault comes back as a result, so that the page learns of it too."""
        try:
            return percent_of(self._measure, rules, record, job)
        except Exception as fault:
            return fault

    def _keep(self, game: GameRow, value: int | Exception | None) -> None:
        if isinstance(value, Exception):
            self._host.faults.report(self._plugin, value)
        else:
            self._values[str(game.id)] = value
            if self._archive.is_sealed(game):  # or its last move may yet be undone
                self._kept[str(game.id)] = value
        self.start()
