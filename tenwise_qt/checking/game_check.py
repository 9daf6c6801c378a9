"""Plays one seeded game at random, and checks that it keeps the promises that the host relies on."""

import copy
import json
from collections.abc import Callable, Collection, Sequence
from itertools import islice
from typing import Any

from tenwise_qt.api import Dice, Mode, Player, Setup, Step, Turn, Way
from tenwise_qt.checking.differences import difference
from tenwise_qt.checking.findings import Broken, Findings, literal
from tenwise_qt.checking.random_player import random_actions
from tenwise_qt.checking.rule_slips import RuleSlips
from tenwise_qt.checking.screen import Screen
from tenwise_qt.core.play.game import Game, PluginGame
from tenwise_qt.core.play.ways import owner_of, rules_for
from tenwise_qt.core.plugins.faults import describe
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.session import Session
from tenwise_qt.core.store.archive import Slot

THEMES = ("light", "dark", "contrast")
"""One game is played in each, with its place here as the seed."""

_PICTURE_EVERY = 15
_FIRST_MOVES = 2
_TRIES = 500
_OUTSIDE_CHANCE = r"\b(random|secrets|time|uuid)\.\w+\("


class GameCheck:
    """Slips go to `findings`. A broken promise raises Broken, and a plugin's fault PluginError."""

    def __init__(
        self,
        registry: Registry,
        way: Way,
        setup: Setup,
        theme: str,
        findings: Findings,
        player_for: Callable[[str], Player],
    ) -> None:
        self._registry, self._way, self._theme, self._findings = registry, way, theme, findings
        self._setup, self._seed, self._player_for = setup, setup.seed or 0, player_for
        self._mode = registry.mode(setup.mode)
        self._subject = findings.place
        self._at(0)
        self._session = self._new_session()
        self._game: Game | None = None
        """What a plugin's way reads, for its outcome and overlay."""
        if owner_of(registry, way):
            self._game = self._new_game()
        self._slips = RuleSlips(self._mode, self._session, findings)
        self._states = [copy.deepcopy(self._session.state)]
        self.played: list[str] = []
        self.refused: set[str] = set()

    def run(self, length: int, observers: Collection[str]) -> None:
        """`observers` are the plugins whose observers are told of each turn."""
        for plugin in self._registry.implementing("tenwise_observer"):
            if plugin in observers:
                game = PluginGame(self._game or self._new_game(), plugin)
                self._slips.add_observer(self._registry, plugin, game)
        session = self._session
        if self._states[0] != session.state:
            raise Broken("a state does not equal its own copy", self._slips.method("start"))
        with self._screen() as live:
            blank = live.picture()
            live.scene.show(session.state)
            if live.picture() == blank:
                raise Broken("show() draws nothing", r"def show\(")
            self._slips.check_position()
            actions = random_actions(self._mode, session, live.scene, Dice(self._seed, "check"))
            for action in islice(actions, _TRIES * length):
                if not session.status.over:
                    self._play(live, action)
                if len(self.played) == length or session.status.over or self._has_outcome():
                    break
        if not self.played:
            raise Broken("no action could be played", self._slips.method("apply"))
        for figure in self._mode.figures:
            if figure.id not in session.status.figures:
                raise Broken(f"status() gives no figure “{figure.id}”", literal(figure.id))
        self._check_replay()
        self._findings.place = self._subject

    def _play(self, live: Screen, action: str) -> None:
        session, before = self._session, self._session.state
        self._at(len(self.played) + 1, action)
        step = session.play(action)
        if before != self._states[-1]:
            changed = f"apply() changed the state that it was given: {difference(self._states[-1], before)}"
            raise Broken(changed, self._slips.method("apply"))
        if not step:
            self.refused.add(action)
            live.scene.refused(action)
            return
        self.played.append(action)
        self._states.append(copy.deepcopy(step.state))
        self._check_saving(step.state)
        self._slips.check_position()
        flags: dict[str, Any] = {"helped": False, "automatic": False, "repeated": False}
        self._slips.observe(
            Turn(before=before, action=action, step=step, seconds=1, way=self._way.id, **flags)
        )
        live.scene.animate(before, step)
        live.scene.description()
        if len(self.played) % _PICTURE_EVERY == 1 or (step.is_move and session.moves <= _FIRST_MOVES):
            self._check_picture(live, step)

    def _check_saving(self, state: Any) -> None:
        rules: Any = self._session.rules
        saved = rules.dump(state)
        if saved == "null" or self._slips.dumps_without_load() or rules.load(saved) == state:
            return
        try:
            loaded = rules.inner.load(json.loads(saved))  # unguarded, to learn why
        except (Exception, SystemExit) as error:
            raise Broken(f"load(dump(state)) is not the state: {describe(error)}", error) from error
        raise Broken(
            f"load(dump(state)) is not the state: {difference(state, loaded)}", self._slips.method("load")
        )

    def _check_picture(self, live: Screen, step: Step[Any]) -> None:
        with self._screen() as fresh:
            fresh.scene.show(step.state)
            if live.picture() != fresh.picture():
                shown, animated = fresh.scene.board_description(), live.scene.board_description()
                how = "a drawing differs" if shown == animated else difference(shown, animated, "board")
                raise Broken(
                    f"animate() does not end on the picture of show(): {how}",
                    self._in_source(r"def animate\(") or r"def show\(",
                )

    def _check_replay(self) -> None:
        self._at(0)
        again = self._new_session()
        for number, (action, state) in enumerate(zip(["", *self.played], self._states, strict=True)):
            if number:
                self._at(number, action)
                again.play(action)
            if again.state != state:
                other = f"the same seed and actions gave another game: {difference(state, again.state)}"
                raise Broken(
                    other,
                    self._in_source(_OUTSIDE_CHANCE) or self._slips.method("apply" if number else "start"),
                )

    def _in_source(self, pattern: str) -> str:
        return pattern if self._findings.search(pattern) else ""

    def _has_outcome(self) -> bool:
        if self._game:
            self._game.judge()
        return bool(self._game and self._game.finished)

    def _new_game(self) -> Game:
        slot = Slot(self._setup.mode, self._way.id)
        return Game(self._registry, self._player_for, slot, self._way, self._setup, self._session)

    def _new_session(self) -> Session:
        return Session.replayed(
            rules_for(self._registry, self._way, self._setup), self._seed, self._setup.actions
        )

    def _screen(self) -> Screen:
        screen = Screen(self._registry, self._mode.id, self._setup.options, self._theme, self._findings)
        if (game := self._game) and (overlay := self._way.overlay):
            plugin = owner_of(self._registry, self._way)
            screen.scene.add_overlay(plugin, lambda stage: overlay(stage, PluginGame(game, plugin)))
        return screen

    def _at(self, number: int, action: str = "") -> None:
        moment = f"action {number}, “{action}”" if number else "at the start"
        self._findings.place = f"{self._subject}, seed {self._seed}, {moment}"


def always_refused(mode: Mode, checks: Sequence[GameCheck]) -> list[str]:
    """In words. A misspelt action looks like this, but so does one that is seldom possible."""
    played = {action for check in checks for action in check.played}
    refused = {action for check in checks for action in check.refused} - played
    declared = {action.id for action in mode.actions}
    found = [f"every “{action}”" for action in sorted(refused & declared)]
    if (clicks := refused - declared - {""}) and played <= declared:
        found.append(f"every click, such as “{min(clicks)}”")
    return found
