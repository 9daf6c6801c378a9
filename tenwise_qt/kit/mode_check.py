"""Plays a mode at random, and checks that it keeps the promises that the host relies on."""

import copy
import os
from collections.abc import Sequence
from functools import partial
from types import ModuleType
from typing import Any

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tenwise_qt.api import Dice, Options, Setting
from tenwise_qt.core.discovery import Source, find_plugins
from tenwise_qt.core.errors import Notices, UserError
from tenwise_qt.core.faults import Faults
from tenwise_qt.core.registry import Registry
from tenwise_qt.core.session import Session
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.scene import BoardScene
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.kit.view import SceneView

_THEMES = ("light", "dark", "contrast")
_PICTURE_EVERY = 10
_TRIES = 500


def check_mode(
    mode: str, *, plugins: Sequence[ModuleType] = (), variants: Sequence[str] = (), actions: int = 60
) -> None:
    """Raise AssertionError unless a mode is deterministic, survives saving and draws correctly.

    It plays three seeded games of up to `actions` actions, with the named `variants` on at their
    default settings. `plugins` are modules to load beside those that are installed.
    """
    if QApplication.instance() is None:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        QApplication([])
    given = [Source(m.__name__, "installed", m.__name__, partial(lambda m: m, m), str) for m in plugins]
    installed = [
        source for source in find_plugins(None) if source.module not in {m.__name__ for m in plugins}
    ]
    notices = Notices()
    registry = Registry(installed + given, Faults(notices, None))
    failed_to_load, notices.posted = notices.posted, []
    try:
        _require(not any(source.name in registry.faults.causes for source in given), "a plugin did not load")
        options = {id_: {s.id: _default(s) for s in registry.variant(mode, id_).settings} for id_ in variants}
        for seed, theme in enumerate(_THEMES):
            _check_game(registry, mode, options, seed, theme, actions)
        _require(not notices.posted, "a plugin failed")
    except UserError as error:
        raise AssertionError(
            " ".join(dict.fromkeys([str(error), *notices.posted, *failed_to_load]))
        ) from error


def _check_game(registry: Registry, mode: str, options: Options, seed: int, theme: str, length: int) -> None:
    rules, dice = registry.rules(mode, options), Dice(seed, "check")
    session = Session.replayed(rules, seed)
    states = [copy.deepcopy(session.state)]
    with _Canvas(registry, mode, options, theme) as live, _Canvas(registry, mode, options, theme) as still:
        blank = live.picture()
        live.scene.show(session.state)
        _require(live.picture() != blank, "show() draws nothing")
        for _ in range(_TRIES * length):
            if len(session.actions) == length or session.status.over:
                break
            before = session.state
            if not (step := session.play(_any_action(registry, mode, session, live.scene, dice))):
                continue
            _require(before == states[-1], "apply() changed the state that it was given, or states lack ==")
            states.append(copy.deepcopy(step.state))
            saved = rules.dump(step.state)
            _require(saved == "null" or rules.load(saved) == step.state, "load(dump(state)) is not the state")
            live.scene.animate(before, step)
            if len(session.actions) % _PICTURE_EVERY == 1:
                still.scene.show(step.state)
                _require(live.picture() == still.picture(), "animate() does not end on the picture of show()")
    _require(bool(session.actions), "no action could be played")
    again = Session.replayed(registry.rules(mode, options), seed)
    for action, state in zip([*session.actions, ""], states, strict=True):
        _require(again.state == state, "the same seed and actions gave another game")
        again.play(action)


def _any_action(registry: Registry, mode: str, session: Session, scene: BoardScene, dice: Dice) -> str:
    choices = [action.id for action in registry.modes[mode].actions]
    if registry.modes[mode].timed and (timer := session.rules.timer(session.state)):
        choices.append(timer.action)
    if scene.board:
        clicked = scene.action_for((dice.below(scene.board._rows), dice.below(scene.board._columns)))
        choices += [clicked] * (1 + len(choices)) if clicked else []
    return dice.choice(choices or [""])


class _Canvas:
    def __init__(self, registry: Registry, mode: str, options: Options, theme: str) -> None:
        self._view = SceneView()
        self._view.resize(300, 360)
        self.scene = BoardScene(self._view, registry, Clock(), theme_named(theme), mode, options)
        self.scene.add_variant_overlays()
        self._view.set_scene(self.scene)

    def __enter__(self) -> "_Canvas":
        return self

    def __exit__(self, *_: object) -> None:
        self._view.set_scene(None)
        self._view.deleteLater()

    def picture(self) -> QImage:
        self.scene.settle()
        return self._view.grab().toImage()


def _default(setting: Setting) -> Any:
    return setting.default if isinstance(setting.default, str) else list(setting.default)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise UserError(f"{otherwise}.")
