"""Checks what a plugin declares as it loads, so that the rest of the host can trust it.

Translators: follows “The plugin … failed:”.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, get_args

from tenwise_qt.api import (
    Action,
    Command,
    Feat,
    Figure,
    GameRecord,
    GameTool,
    HelpTopic,
    Measure,
    MenuItem,
    Mode,
    Rules,
    Setting,
    Variant,
    Way,
    tr,
)
from tenwise_qt.api._mode import Gesture, Icon, IconName, Place
from tenwise_qt.api.tiles import Job
from tenwise_qt.core.plugins.faults import Refusal, expect

T = TypeVar("T")

Declaration = Mode | Variant | Way | MenuItem | GameTool | Measure | Command

HOOKS: dict[str, type[Declaration]] = {
    "tenwise_modes": Mode,
    "tenwise_variants": Variant,
    "tenwise_ways": Way,
    "tenwise_menu_items": MenuItem,
    "tenwise_game_tools": GameTool,
    "tenwise_measures": Measure,
    "tenwise_commands": Command,
}
AUTHOR_COMMANDS = ("new-plugin", "check-plugin")
HOST_COMMANDS = ("history", "plugins", "replay", *AUTHOR_COMMANDS)
HOST_WAYS = ("classic", "practice", "challenge")

_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def checked(hook: str, answer: object) -> list[Declaration]:
    declared = each_of(answer, HOOKS[hook], hook)
    for item in declared:
        if isinstance(item, Command):
            check_id(item.name)
            _texts(item, "help")
            _functions(item, "run", optional=["add_arguments"])
            continue
        _texts(item, "title")
        if isinstance(item, Mode):
            _check_mode(item)
        elif isinstance(item, Variant):
            _check_variant(item)
        elif isinstance(item, Way):
            _check_way(item)
        else:
            each_of(item.modes, str, "modes")
            _functions(item, "run")
            if isinstance(item, Measure):
                check_id(item.id)
            if isinstance(item, MenuItem):
                _texts(item, "shortcut")
                _functions(item, optional=["shown"])
                each_of(item.ways, str, "MenuItem.ways")
                _check_listing(item)
    return declared


def check_unique(declarations: Iterable[Declaration]) -> None:
    taken = {("command", name) for name in HOST_COMMANDS} | {("way", name) for name in HOST_WAYS}
    for item in declarations:
        if isinstance(item, Mode):
            key = ("mode", item.id)
        elif isinstance(item, Variant):
            key = (f"variant of {item.mode}", item.id)
        elif isinstance(item, Way):
            key = ("way", item.id)
        elif isinstance(item, Measure):
            key = ("measure", item.id)
        elif isinstance(item, Command):
            key = ("command", item.name)
        else:
            continue
        if key in taken:
            raise Refusal(tr("the id “{id}” is already taken").format(id=key[1]))
        taken.add(key)


def percent_of(measure: Measure, rules: Rules[Any], record: GameRecord, job: Job) -> int | None:
    """Run a measure, and check its answer."""
    value = measure.run(rules, record, job)
    if value is not None and not 0 <= expect(value, int, "Measure.run") <= 100:
        raise Refusal(tr("{name} is out of range").format(name="Measure.run"))
    return value


def _check_mode(mode: Mode) -> None:
    check_id(mode.id)
    expect(mode.order, int, "Mode.order")
    _functions(mode, optional=["summary"])
    if mode.way is not None:
        check_id(mode.way)
    for name in ("best_games", "rules_version"):
        if not 0 < expect(getattr(mode, name), int, f"Mode.{name}") < 2**31:
            raise Refusal(tr("{name} is out of range").format(name=f"Mode.{name}"))
    for figure in each_of(mode.figures, Figure, "Mode.figures"):
        _texts(figure, "id", "label")
    for feat in each_of(mode.feats, Feat, "Mode.feats"):
        _texts(feat, "id", "title", "description")
        _functions(feat, "measure")
        if expect(feat.goal, int, "Feat.goal") < 1:
            raise Refusal(tr("{name} is out of range").format(name="Feat.goal"))
    _check_distinct([feat.id for feat in mode.feats])
    _check_help(mode.help, "Mode.help")
    for action in each_of(mode.actions, Action, "Mode.actions"):
        _texts(action, "id", "label")
        each_of(action.keys, str, "Action.keys")
        _texts(action, *(name for name in ("repeat", "opposite") if getattr(action, name) is not None))
        check_one_of(action.icon, Icon)
        check_one_of(action.gesture, Gesture)
    _check_distinct([action.id for action in mode.actions])
    _check_distinct(["score", *(figure.id for figure in mode.figures)])


def _check_variant(variant: Variant) -> None:
    check_id(variant.id)
    _texts(variant, "mode", "description")
    _functions(variant, optional=["prepare"])
    each_of(variant.conflicts, str, "Variant.conflicts")
    for setting in each_of(variant.settings, Setting, "Variant.settings"):
        _texts(setting, "id", "label")
        if not isinstance(setting.choices, Mapping):
            expect(setting.choices, dict, "Setting.choices")
        each_of([*setting.choices, *setting.choices.values()], str, "Setting.choices")
        default = setting.default
        defaults = (default,) if isinstance(default, str) else expect(default, tuple, "Setting.default")
        if not defaults or not set(defaults) <= set(setting.choices):
            raise Refusal(tr("the default of “{id}” is not among its choices").format(id=setting.id))
    _check_distinct([setting.id for setting in variant.settings])


def _check_way(way: Way) -> None:
    check_id(way.id)
    _texts(way, "description", "shortcut")
    each_of(way.modes, str, "Way.modes")
    _check_help(way.help, "Way.help")
    _check_listing(way)
    _functions(
        way, optional=["setup", "open", "rules", "outcome", "badge", "overlay", "panel", "offers", "result"]
    )
    _functions(way, optional=["alone", "headline", "give_up_cost", "history"])
    expect(way.hint_cost, str, "Way.hint_cost")
    if way.ranked and (way.rules or way.overlay):
        raise Refusal(tr("a ranked way cannot have rules or an overlay of its own"))


def _check_listing(entry: Way | MenuItem) -> None:
    _texts(entry, "place")
    expect(entry.order, int, f"{type(entry).__name__}.order")
    check_one_of(entry.icon, IconName)
    check_one_of(entry.place, Place)


def _check_help(topics: object, name: str) -> None:
    for topic in each_of(topics, HelpTopic, name):
        _texts(topic, "title", "text")
        for row in each_of(topic.picture, object, "HelpTopic.picture"):
            parts = each_of(row, object, "HelpTopic.picture")
            each_of([part for part in parts if not isinstance(part, int)], str, "HelpTopic.picture")


def check_one_of(value: object, literal: object) -> None:
    if value is not None and value not in get_args(literal):
        unknown = tr("“{value}” is not one of: {known}")
        raise Refusal(unknown.format(value=value, known=", ".join(get_args(literal))))


def _check_distinct(ids: list[str]) -> None:
    for id_ in ids:
        if ids.count(id_) > 1:
            raise Refusal(tr("the id “{id}” is already taken").format(id=id_))


def check_id(name: object) -> None:
    if not _ID.fullmatch(expect(name, str, "id")):
        bad = tr("the id “{id}” should be up to 40 lower-case letters, digits and hyphens")
        raise Refusal(bad.format(id=name))


def _texts(item: object, *fields: str) -> None:
    for name in fields:
        expect(getattr(item, name), str, f"{type(item).__name__}.{name}")


def _functions(item: object, *fields: str, optional: Iterable[str] = ()) -> None:
    for name in [*fields, *(name for name in optional if getattr(item, name) is not None)]:
        if not callable(getattr(item, name)):
            raise Refusal(tr("{name} should be a function").format(name=f"{type(item).__name__}.{name}"))


def each_of(items: Any, kind: type[T], source: str) -> list[T]:
    listed = items if isinstance(items, tuple) else expect(items, list, source)
    return [expect(item, kind, source) for item in listed]


def default_settings(variant: Variant) -> dict[str, Any]:
    return {
        setting.id: setting.default if isinstance(setting.default, str) else list(setting.default)
        for setting in variant.settings
    }
