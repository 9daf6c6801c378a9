"""A game in play: its session, its outcome, and who is told of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from tenwise_qt.api import Attempt, Feat, GameRecord, Options, Player, Setup, Status, Step, Turn, Way, tr
from tenwise_qt.api._game import Outcome
from tenwise_qt.base.events import Event
from tenwise_qt.core.play.ways import owner_of
from tenwise_qt.core.plugins.faults import Refusal, expect
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.plugins.skills import attempts_in
from tenwise_qt.core.session import Session
from tenwise_qt.core.store.archive import Slot
from tenwise_qt.core.store.records import Records

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

_LONGEST_THOUGHT_SECONDS = 120
"""A longer wait for one action is taken for time away from the computer."""


class Game:
    """A game that is kept only in memory. `StoredGame` adds saving."""

    records: Records | None = None
    """What it is played against, in a ranked way."""

    def __init__(
        self,
        registry: Registry,
        player_for: Callable[[str], Player],
        slot: Slot,
        way: Way,
        setup: Setup,
        session: Session,
    ) -> None:
        assert setup.seed is not None
        self.registry = registry
        self.player_for = player_for
        self.mode = registry.mode(setup.mode)
        self.slot, self.way, self.setup, self.session = slot, way, setup, session
        self.seed, self.options = setup.seed, setup.options
        self.missing_options: Options = {}
        """Those of variants that have failed or been switched off, which rejoin it if they return."""
        self.changed: Event[()] = Event()
        """After each move, undo, hint and end."""
        self.outcome: Outcome | None = None
        self.sealed = False
        """Finished for good, with no Undo."""
        self.known_deal = False
        """The player had met its deal before it began."""
        self.seconds = 0.0
        self.time_left: float | None = None
        """What remained of the timer when play was paused."""
        self.first_move = self.furthest = session.moves
        self._always_helped = way.helps or any(
            registry.variant(setup.mode, variant).helps for variant in setup.options
        )
        self.helped = self.move_helped = self._always_helped
        self.note = ""
        """A plugin's line to stand beside the board."""
        self._observers = registry.observers(partial(PluginGame, self))

    @property
    def begun(self) -> bool:
        """The player has played. A set-up may open in mid-game without that."""
        return len(self.session.actions) != len(self.setup.actions) or self.furthest > self.first_move

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def ranked(self) -> bool:
        return self.way.ranked and not self.helped

    @property
    def pauses(self) -> bool:
        return self.mode.timed and self.way.pauses

    @property
    def can_undo(self) -> bool:
        return not self.sealed and self.session.undos > 0

    @property
    def can_redo(self) -> bool:
        return not self.sealed and self.session.redos > 0

    def record(self) -> GameRecord:
        return GameRecord(self.mode.id, self.seed, tuple(self.session.actions), self.options)

    def play(
        self, action: str, seconds: float = 0.0, automatic: bool = False, by_timer: bool = False
    ) -> Step[Any] | None:
        """Apply an action and commit it, before anything is shown. Raises PluginError."""
        before, repeated = self.session.state, self.session.moves < self.furthest
        step = None if self.finished else self.session.play(action)
        if step is None:
            return None
        self.seconds += min(seconds, _LONGEST_THOUGHT_SECONDS)
        self.furthest = max(self.furthest, self.session.moves)
        if not step.keeps_timer:
            self.time_left = None
        helped = self.move_helped
        if step.is_move:
            self.move_helped = self._always_helped
        self.judge()
        if step.is_move or self.finished or not self.mode.timed:
            self.save()
        self._tell_observers(
            Turn(
                before=before,
                action=action,
                step=step,
                seconds=seconds,
                helped=helped,
                automatic=automatic,
                repeated=repeated,
                way=self.way.id,
                known_deal=self.known_deal or self.way.rehearsed,
                by_timer=by_timer,
                options=self.options,
            )
        )
        if self.finished:
            self.tell_plugins("tenwise_game_ended")
        if step.is_move or self.finished:
            self.changed.emit()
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
        self.judge()
        self.save()
        if not forward:
            self.tell_plugins("tenwise_game_undone")
        if self.finished:
            self.tell_plugins("tenwise_game_ended")
        self.changed.emit()
        return True

    def take_hint(self) -> None:
        self.helped = self.move_helped = True
        self.save()
        self.changed.emit()

    def seal(self, outcome: Outcome = "given-up") -> None:
        """Finish the game for good, with this outcome unless it already has one."""
        if self.sealed:
            return
        was_finished = self.finished
        self.sealed, self.outcome = True, self.outcome or outcome
        self.save()
        if not was_finished:
            self.tell_plugins("tenwise_game_ended")
        self.changed.emit()

    def judge(self) -> None:
        """Work out the outcome from the position, so that an undo takes it back too."""
        self.outcome = self._way_outcome() or ("ended" if self.session.status.over else None)

    def continue_from(self, old: Game) -> None:
        """Take over all that a game has gathered besides its session."""
        self.seconds, self.time_left = old.seconds, old.time_left
        self.first_move, self.furthest, self.known_deal = old.first_move, old.furthest, old.known_deal
        self.helped, self.move_helped = self.helped or old.helped, self.move_helped or old.move_helped
        self.judge()
        if old.sealed:
            self.sealed, self.outcome = True, old.outcome

    def save(self) -> None:
        pass

    def tell_plugins(self, hook: str) -> None:
        for plugin in self.registry.implementing(hook):
            with self.registry.faults.contain(plugin):
                self.registry.call(hook, [plugin], game=PluginGame(self, plugin))

    def _tell_observers(self, turn: Turn) -> None:
        registry, faults, attempts = self.registry, self.registry.faults, list[Attempt]()
        for plugin, observe in self._observers.items():
            if plugin not in faults.causes:
                with faults.contain(plugin):
                    attempts += attempts_in(observe(turn), turn)
        for plugin in registry.implementing("tenwise_attempted") if attempts else ():
            with faults.contain(plugin):
                registry.call(
                    "tenwise_attempted", [plugin], player=self.player_for(plugin), attempts=attempts
                )

    def _way_outcome(self) -> Outcome | None:
        if self.way.outcome:
            with self.registry.faults.contain(plugin := owner_of(self.registry, self.way)):
                outcome = self.way.outcome(PluginGame(self, plugin))
                if outcome is not None and outcome not in get_args(Outcome):
                    raise Refusal(tr("“{value}” is not an outcome").format(value=outcome))
                return outcome
        return None


class PluginGame:
    """The API's `Game`, for one plugin."""

    def __init__(self, game: Game, plugin: str) -> None:
        self._game = game
        self._plugin = plugin
        self.way = game.way.id
        self.setup = game.setup

    @property
    def player(self) -> Player:
        return self._game.player_for(self._plugin)

    @property
    def state(self) -> Any:
        return self._game.session.state

    @property
    def status(self) -> Status:
        return self._game.session.status

    @property
    def moves(self) -> int:
        return self._game.session.moves

    @property
    def seconds(self) -> float:
        return self._game.seconds

    @property
    def helped(self) -> bool:
        return self._game.helped

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    @property
    def feats(self) -> list[Feat]:
        return [replace(feat, measure=partial(self._measure, feat)) for feat in self._game.mode.feats]

    def _measure(self, feat: Feat, step: Step[Any]) -> int:
        registry = self._game.registry
        try:
            return expect(feat.measure(step), int, "Feat.measure")
        except Exception as error:
            registry.faults.report(registry.owner(self._game.mode), error)
            return 0

    def record(self) -> GameRecord:
        return self._game.record()

    def note(self, text: str) -> None:
        self._game.note = expect(text, str, "note()")

    def watch(self, widget: QWidget, refresh: Callable[[], object]) -> None:
        changed, faults = self._game.changed, self._game.registry.faults

        def guarded() -> None:
            with faults.contain(self._plugin):
                refresh()

        changed.connect(guarded)
        widget.destroyed.connect(lambda: changed.disconnect(guarded))
