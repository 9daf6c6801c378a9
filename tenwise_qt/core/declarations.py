"""Checks what a plugin declares as it loads, so that the rest of the host can trust it."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, get_args

from tenwise_qt.api import Action, Command, Figure, GameTool, HelpTopic, MenuItem, Mode, Setting, Variant, tr
from tenwise_qt.api._mode import Gesture, Icon
from tenwise_qt.core.faults import Refusal, expect

T = TypeVar("T")

Declaration = Mode | Variant | MenuItem | GameTool | Command

HOOKS: dict[str, type[Declaration]] = {
    "tenwise_modes": Mode,
    "tenwise_variants": Variant,
    "tenwise_menu_items": MenuItem,
    "tenwise_game_tools": GameTool,
    "tenwise_commands": Command,
}
HOST_COMMANDS = ("history", "plugins", "replay")

_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def checked(hook: str, answer: object) -> list[Declaration]:
    declared = _each(answer, HOOKS[hook], hook)
    for item in declared:
        if isinstance(item, Command):
            _check_id(item.name)
            _texts(item, "help")
            continue
        _texts(item, "title")
        if isinstance(item, Mode):
            _check_mode(item)
        elif isinstance(item, Variant):
            _check_variant(item)
        else:
            _each(item.modes, str, "modes")
    return declared


def check_unique(declarations: Iterable[Declaration]) -> None:
    taken = {("command", name) for name in HOST_COMMANDS}
    for item in declarations:
        if isinstance(item, Mode):
            key = ("mode", item.id)
        elif isinstance(item, Variant):
            key = (f"variant of {item.mode}", item.id)
        elif isinstance(item, Command):
            key = ("command", item.name)
        else:
            continue
        if key in taken:
            raise Refusal(tr("the id “{id}” is already taken").format(id=key[1]))
        taken.add(key)


def _check_mode(mode: Mode) -> None:
    _check_id(mode.id)
    for name in ("best_games", "rules_version", "order"):
        expect(getattr(mode, name), int, f"Mode.{name}")
    for figure in _each(mode.figures, Figure, "Mode.figures"):
        _texts(figure, "id", "label")
    for topic in _each(mode.help, HelpTopic, "Mode.help"):
        _texts(topic, "title", "text")
    for action in _each(mode.actions, Action, "Mode.actions"):
        _texts(action, "id", "label")
        _each(action.keys, str, "Action.keys")
        for value, known in ((action.icon, Icon), (action.gesture, Gesture)):
            if value is not None and value not in get_args(known):
                unknown = tr("“{value}” is not one of: {known}")
                raise Refusal(unknown.format(value=value, known=", ".join(get_args(known))))


def _check_variant(variant: Variant) -> None:
    _check_id(variant.id)
    _texts(variant, "mode", "description")
    for setting in _each(variant.settings, Setting, "Variant.settings"):
        _texts(setting, "id", "label")
        if not isinstance(setting.choices, Mapping):
            expect(setting.choices, dict, "Setting.choices")
        _each([*setting.choices, *setting.choices.values()], str, "Setting.choices")
        defaults = setting.default if isinstance(setting.default, tuple) else (setting.default,)
        if not defaults or not set(defaults) <= set(setting.choices):
            raise Refusal(tr("the default of “{id}” is not among its choices").format(id=setting.id))


def _check_id(name: object) -> None:
    if not _ID.fullmatch(expect(name, str, "id")):
        bad = tr("the id “{id}” should be up to 40 lower-case letters, digits and hyphens")
        raise Refusal(bad.format(id=name))


def _texts(item: object, *fields: str) -> None:
    for name in fields:
        expect(getattr(item, name), str, f"{type(item).__name__}.{name}")


def _each(items: Any, kind: type[T], source: str) -> list[T]:
    listed = items if isinstance(items, tuple) else expect(items, list, source)
    return [expect(item, kind, source) for item in listed]
