"""Plays a mode at random, and checks that it keeps the promises that the host relies on."""

import copy
import json
import os
from collections.abc import Sequence
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

import shiboken6
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QGraphicsItem

from tenwise_qt.api import Dice, Options, Variant
from tenwise_qt.core.errors import Notices, UserError
from tenwise_qt.core.play.practice import default_settings
from tenwise_qt.core.play.session import Session
from tenwise_qt.core.plugins.discovery import Source, find_plugins
from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.scene import BoardScene
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.kit.view import SceneView

_THEMES = ("light", "dark", "contrast")
_PICTURE_EVERY = 15
_FIRST_MOVES = 2
_TRIES = 500


def check_mode(
    mode: str, *, plugins: Sequence[ModuleType] = (), variants: Sequence[str] = (), actions: int = 60
) -> None:
    """Raise AssertionError unless a mode is deterministic, survives saving and draws correctly.

    It plays three seeded games of up to `actions` actions, with the named `variants` on at their
    default settings, for a new player. `plugins` are modules to load beside those that are installed.
    """
    if QApplication.instance() is None:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        QApplication([])
    given = [Source(m.__name__, "installed", m.__name__, partial(lambda m: m, m), str) for m in plugins]
    names = {source.name for source in given}
    installed = [source for source in find_plugins(None) if not {source.name, source.module} & names]
    notices = Notices()
    registry = Registry(installed + given, Faults(notices, None))
    failed_to_load, notices.posted = notices.posted, []
    try:
        _require(not names & registry.faults.causes.keys(), "a plugin did not load")
        options = {id_: _options_of(registry, registry.variant(mode, id_)) for id_ in variants}
        for seed, theme in enumerate(_THEMES):
            _check_game(registry, mode, options, seed, theme, actions)
        _require(not notices.posted, "a plugin failed")
    except UserError as error:
        # A renderer that raised goes on to draw the wrong picture, so the cause comes first.
        reasons = dict.fromkeys([*notices.posted, str(error), *failed_to_load])
        raise AssertionError("\n".join(reasons)) from error


def _options_of(registry: Registry, variant: Variant) -> Any:
    with registry.faults.blame(registry.owner(variant)):
        prepared = variant.prepare(SimpleNamespace(name="Player", data={})) if variant.prepare else {}
        return json.loads(json.dumps({**default_settings(variant), **prepared}))


def _check_game(registry: Registry, mode: str, options: Options, seed: int, theme: str, length: int) -> None:
    rules, dice = registry.rules(mode, options), Dice(seed, "check")
    session = Session.replayed(rules, seed)
    states = [copy.deepcopy(session.state)]
    _require(states[0] == session.state, "a state does not equal its own copy")
    screen = partial(_Screen, registry, mode, options, theme)
    with screen() as live:
        blank = live.picture()
        live.scene.show(session.state)
        _require(live.picture() != blank, "show() draws nothing")
        for _ in range(_TRIES * length):
            if len(session.actions) == length or session.status.over:
                break
            before = session.state
            step = session.play(action := _any_action(registry, mode, session, live.scene, dice))
            _require(before == states[-1], "apply() changed the state that it was given")
            if not step:
                live.scene.refused(action)
                continue
            states.append(copy.deepcopy(step.state))
            saved = rules.dump(step.state)
            _require(saved == "null" or rules.load(saved) == step.state, "load(dump(state)) is not the state")
            live.scene.animate(before, step)
            live.scene.description()
            if len(session.actions) % _PICTURE_EVERY == 1 or (step.is_move and session.moves <= _FIRST_MOVES):
                with screen() as fresh:
                    fresh.scene.show(step.state)
                    same = live.picture() == fresh.picture()
                _require(same, "animate() does not end on the picture of show()")
    _require(bool(session.actions), "no action could be played")
    for figure in registry.modes[mode].figures:
        _require(figure.id in session.status.figures, f"status() gives no figure “{figure.id}”")
    again = Session.replayed(registry.rules(mode, options), seed)
    for action, state in zip([*session.actions, ""], states, strict=True):
        _require(again.state == state, "the same seed and actions gave another game")
        again.play(action)


def _any_action(registry: Registry, mode: str, session: Session, scene: BoardScene, dice: Dice) -> str:
    choices = [action.id for action in registry.modes[mode].actions]
    if registry.modes[mode].timed and (timer := session.rules.timer(session.state)):
        choices.append(timer.action)
    if scene.board:
        clicked = scene.action_for((dice.below(scene.board.rows), dice.below(scene.board.columns)))
        choices += [clicked] * (1 + len(choices)) if clicked else []
    return dice.choice(choices or [""])


class _Screen:
    def __init__(self, registry: Registry, mode: str, options: Options, theme: str) -> None:
        self._view = SceneView()
        self._view.resize(300, 360)
        self.scene = BoardScene(self._view, registry, Clock(), theme_named(theme), mode, options)
        self.scene.add_variant_overlays()
        self._view.set_scene(self.scene)

    def __enter__(self) -> "_Screen":
        return self

    def __exit__(self, *_: object) -> None:
        self._view.set_scene(None)
        for each in (self._view, self.scene):
            shiboken6.delete(each)  # there may be no event loop to do it later

    def picture(self) -> QImage:
        self.scene.settle()
        for item in self.scene.items():
            if not item.pos().isNull():  # a cached item that moves keeps its old place's fraction of a pixel
                item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        return self._view.grab().toImage()


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise UserError(f"{otherwise}.")
