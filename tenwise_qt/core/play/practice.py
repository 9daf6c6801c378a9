"""A player's remembered choice of practice variants and their settings."""

import json
from collections.abc import Callable, Iterable, Mapping
from itertools import combinations
from typing import Any

from tenwise_qt.api import Options, Player, Setting, Variant, tr
from tenwise_qt.base.errors import UserError
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.store.players import Settings


class PracticeChoices:
    def __init__(self, registry: Registry, settings: Settings, player_for: Callable[[str], Player]) -> None:
        self._registry = registry
        self._settings = settings
        self._player_for = player_for

    def ticked(self, mode: str) -> list[str]:
        ticks = self._settings.get(f"practice/{mode}", {})
        return [
            id_ for id_, variant in self._registry.variants(mode).items() if ticks.get(id_, variant.default)
        ]

    def tick(self, mode: str, variants: Iterable[str]) -> None:
        chosen = {id_: self._registry.variant(mode, id_) for id_ in variants}
        for first, second in combinations(chosen.values(), 2):
            if in_conflict(first, second):
                # Translators: both are the names of practice variants.
                clash = tr("“{first}” and “{second}” cannot be on together.")
                raise UserError(clash.format(first=first.title, second=second.title))
        ticks = {id_: id_ in chosen for id_ in self._registry.variants(mode)}
        self._settings[f"practice/{mode}"] = self._settings.get(f"practice/{mode}", {}) | ticks

    def tick_one(self, mode: str, variant: str, on: bool) -> None:
        variants = self._registry.variants(mode)
        ticks = {variant: on}
        if on and variant in variants:
            ticks |= {id_: False for id_, other in variants.items() if in_conflict(variants[variant], other)}
        self._settings[f"practice/{mode}"] = self._settings.get(f"practice/{mode}", {}) | ticks

    def value(self, variant: Variant, setting: Setting) -> str | list[str]:
        """The remembered value, as far as it is still among the choices."""
        stored = self._settings.get(_key(variant, setting))
        if isinstance(setting.default, str):
            return stored if isinstance(stored, str) and stored in setting.choices else setting.default
        kept = [choice for choice in setting.choices if isinstance(stored, list) and choice in stored]
        return kept or list(setting.default)

    def choose(self, variant: Variant, setting: Setting, value: str | list[str]) -> None:
        self._settings[_key(variant, setting)] = value

    def options(self, mode: str, wanted: Options) -> Options:
        """The full options of a new game: remembered settings, prepared data, then those in `wanted`.

        Of two variants in conflict, the later in `wanted` stays.
        """
        kept: dict[str, Variant] = {}
        for variant in (self._registry.variant(mode, id_) for id_ in reversed(list(wanted))):
            if not any(in_conflict(variant, other) for other in kept.values()):
                kept[variant.id] = variant
        options = {}
        for id_, variant in sorted(kept.items()):
            given = json.loads(json.dumps({**wanted[id_]}))  # unguarded: a fault in these is the caller's
            with self._registry.faults.contain(self._registry.owner(variant)):
                remembered = {setting.id: self.value(variant, setting) for setting in variant.settings}
                options[id_] = json.loads(json.dumps({**remembered, **self._prepared(variant), **given}))
        return options

    def settings_in(self, mode: str, options: Options) -> Options:
        """A game's options without their prepared data, which each new game gets afresh."""
        variants = self._registry.variants(mode)
        return {
            id_: {
                setting.id: values[setting.id] for setting in variants[id_].settings if setting.id in values
            }
            for id_, values in self._registry.working(mode, options).items()
        }

    def _prepared(self, variant: Variant) -> Mapping[str, Any]:
        return variant.prepare(self._player_for(self._registry.owner(variant))) if variant.prepare else {}


def in_conflict(first: Variant, second: Variant) -> bool:
    return first.id != second.id and (first.id in second.conflicts or second.id in first.conflicts)


def _key(variant: Variant, setting: Setting) -> str:
    return f"practice/{variant.mode}/{variant.id}/{setting.id}"
