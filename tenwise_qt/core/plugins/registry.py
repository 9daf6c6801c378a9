"""Loads plugins, each under a guard, and calls their hooks."""

import sys
from collections.abc import Callable, Collection, Iterable, MutableMapping
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, NamedTuple, TypeVar

import pluggy

from tenwise_qt.api import API_VERSION, Command, Game, Mode, Options, Skill, Variant, _hookspecs, tr
from tenwise_qt.base.errors import UserError, excerpt
from tenwise_qt.base.text import add_catalogue
from tenwise_qt.core.plugins import declarations
from tenwise_qt.core.plugins.chain import PluginChain
from tenwise_qt.core.plugins.declarations import Declaration
from tenwise_qt.core.plugins.discovery import Origin, Source
from tenwise_qt.core.plugins.faults import Faults, Refusal, expect
from tenwise_qt.core.plugins.guarded_rules import GuardedRules
from tenwise_qt.core.plugins.skills import guarded_skills

T = TypeVar("T")

_GAME_HOOKS = ("tenwise_spawn_policy", "tenwise_rules", "tenwise_renderer")


class NotInstalled(UserError, LookupError):
    pass


class PluginInfo(NamedTuple):
    name: str
    version: str
    origin: Origin
    state: Literal["on", "off", "failed"]
    reason: str | None


class _Callables:
    """Stands in for a module, since pluggy is slow to look through all of a module's names for hooks."""

    def __init__(self, module: ModuleType) -> None:
        vars(self).update((name, value) for name, value in vars(module).items() if callable(value))

    def __dir__(self) -> list[str]:
        return list(vars(self))


class Registry:
    def __init__(
        self,
        sources: Iterable[Source],
        faults: Faults,
        switched_off: Collection[str] = (),
        data_for: Callable[[str], MutableMapping[str, Any]] = lambda plugin: {},
    ) -> None:
        self.faults = faults
        self._data_for = data_for
        self._sources = _by_unique_name(sources)
        self._switched_off = switched_off
        self._manager = pluggy.PluginManager(_hookspecs.PROJECT)
        self._manager.add_hookspecs(_hookspecs)
        self._declared: list[tuple[str, Declaration]] = []
        self._hooks: dict[str, set[str]] = {}
        self._stand_ins: dict[ModuleType, _Callables] = {}
        with redirect_stdout(sys.stderr):  # a stray print() would spoil a command's JSON
            for name, source in self._sources.items():
                if name not in switched_off:
                    self._load(name, source)
        self._declared = [(name, self._with_rivals(name, item)) for name, item in self._declared]
        modes = [item for _, item in self._declared if isinstance(item, Mode)]
        self.modes = {mode.id: mode for mode in sorted(modes, key=lambda mode: (mode.order, mode.id))}

    def plugins(self) -> list[PluginInfo]:
        listed = []
        for name, source in self._sources.items():
            info = PluginInfo(name, source.version() or "", source.origin, "on", self.faults.causes.get(name))
            off = name in self._switched_off
            listed.append(info._replace(state="off" if off else "failed" if info.reason else "on"))
        return listed

    def declared(self, kind: type[T]) -> list[T]:
        """What the plugins that have not failed have declared, of one kind."""
        return [i for name, i in self._declared if isinstance(i, kind) and name not in self.faults.causes]

    def has_loaded(self, plugin: str) -> bool:
        """It may have failed since."""
        return plugin in self._hooks

    def owner(self, declaration: object) -> str:
        return next(name for name, item in self._declared if item is declaration)

    def titles(self, plugin: str) -> list[str]:
        """What a plugin adds, in the player's words."""
        titled = [item for name, item in self._declared if name == plugin and not isinstance(item, Command)]
        return list(dict.fromkeys(item.title for item in titled))

    def mode(self, mode_id: str) -> Mode:
        if mode_id not in self.modes:
            unknown = tr("There is no mode “{id}”; the installed modes are: {known}.")
            raise NotInstalled(unknown.format(id=excerpt(mode_id), known=", ".join(self.modes)))
        return self.modes[mode_id]

    def variants(self, mode_id: str) -> dict[str, Variant]:
        return {variant.id: variant for variant in self.declared(Variant) if variant.mode == mode_id}

    def variant(self, mode_id: str, variant_id: str) -> Variant:
        variants = self.variants(mode_id)
        if variant_id not in variants:
            unknown = tr("“{mode}” has no practice variant “{id}”; it has: {known}.")
            raise NotInstalled(
                unknown.format(mode=mode_id, id=excerpt(variant_id), known=", ".join(variants))
            )
        return variants[variant_id]

    def skills(self) -> dict[str, Skill]:
        """Plugins are asked each time, since a teacher may have typed a new skill meanwhile."""
        skills: dict[str, Skill] = {}
        for name in reversed(self.implementing("tenwise_skills")):
            with self.faults.contain(name):
                for answer in self.call("tenwise_skills", [name], data=self._data_for(name)):
                    skills |= guarded_skills(answer, skills, name, self.faults)
        return dict(sorted(skills.items(), key=lambda item: item[1].order))

    def working(self, mode_id: str, options: Options) -> Options:
        """The options without any variant that has failed or is not installed."""
        variants = self.variants(mode_id)
        return {id_: settings for id_, settings in options.items() if id_ in variants}

    def rules(self, mode_id: str, options: Options) -> GuardedRules:
        return self._chain(mode_id, options).rules()

    def build(self, hook: str, kind: type, mode_id: str, options: Options, **arguments: object) -> Any:
        """Ask a game's own plugin for one of its parts, through the variants that are on."""
        return self._chain(mode_id, options).part(hook, kind, **arguments)

    def call(self, hook: str, names: Collection[str], **arguments: object) -> Any:
        others = [plugin for name, plugin in self._manager.list_name_plugin() if name not in names]
        return self._manager.subset_hook_caller(hook, others)(**arguments)

    def implementing(self, hook: str) -> list[str]:
        """The plugins that have a hook and have not failed, in the order in which pluggy would call them."""
        names = (each.plugin_name for each in reversed(getattr(self._manager.hook, hook).get_hookimpls()))
        return [name for name in dict.fromkeys(names) if name not in self.faults.causes]

    def observers(self, game_for: Callable[[str], Game]) -> dict[str, Callable[..., object]]:
        observers = {}
        for name in reversed(self.implementing("tenwise_observer")):
            with self.faults.contain(name):
                game = game_for(name)
                asked = {"mode": game.setup.mode, "player": game.player, "game": game}
                for observer in self.call("tenwise_observer", [name], **asked):
                    if not callable(observer):
                        raise Refusal(tr("tenwise_observer should give a function"))
                    observers[name] = observer
        return observers

    def _chain(self, mode_id: str, options: Options) -> PluginChain:
        game = self.owner(self.mode(mode_id))
        taking_part = {self.owner(self.variant(mode_id, each)) for each in options} - {game}
        variants = [name for name in self._hooks if name in taking_part]
        # If bundled rules fail on a position that an outsider's variant made, suspect the variant.
        outsiders = [
            name
            for name in variants
            if self._sources[game].origin == "bundled" != self._sources[name].origin
            and self._hooks[name] & {"tenwise_spawn_policy", "tenwise_rules"}
        ]
        call = partial(self.call, mode=mode_id, options=options)
        return PluginChain([game, *variants], call, self.faults, answers_for_game=[game, *outsiders][-1])

    def _with_rivals(self, plugin: str, item: Declaration) -> Declaration:
        """Two variants that each replace the same part of a game conflict, since only one could act."""
        if not (isinstance(item, Variant) and (replaced := self._parts_replaced_by(plugin))):
            return item
        rivals = [
            other.id
            for name, other in self._declared
            if isinstance(other, Variant) and other.mode == item.mode and name != plugin
            if replaced & self._parts_replaced_by(name)
        ]
        return replace(item, conflicts=[*item.conflicts, *rivals]) if rivals else item

    def _parts_replaced_by(self, plugin: str) -> set[str]:
        """A plugin with a game of its own needs these hooks for that game."""
        if any(name == plugin and isinstance(item, Mode) for name, item in self._declared):
            return set()
        return {
            hook
            for hook in ("tenwise_rules", "tenwise_spawn_policy", "tenwise_renderer")
            for each in getattr(self._manager.hook, hook).get_hookimpls()
            if each.plugin_name == plugin and not (each.wrapper or each.hookwrapper)
        }

    def _load(self, name: str, source: Source) -> None:
        try:
            if name != source.name:
                raise Refusal(tr("another plugin has the same name"))
            self._register(name, source.load(), source.module)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if registered := self._manager.get_plugin(name):
                self._manager.unregister(registered)
            self.faults.report(name, error)

    def _register(self, name: str, plugin: object, module: str) -> None:
        needed = expect(getattr(plugin, "REQUIRES_API", API_VERSION), int, "REQUIRES_API")
        if needed > API_VERSION:
            newer = tr("it needs a newer Tenwise (plugin API {needed}; this one has {ours})")
            raise Refusal(newer.format(needed=needed, ours=API_VERSION))
        for folder in getattr(sys.modules.get(module.partition(".")[0]), "__path__", ()):
            add_catalogue(Path(folder))
        if isinstance(plugin, ModuleType):  # one stand-in each, so that no module is registered twice
            plugin = self._stand_ins.setdefault(plugin, _Callables(plugin))
        self._manager.register(plugin, name)
        hooks = self._hooks_of(plugin)
        declared = [
            item
            for hook in declarations.HOOKS
            if hook in hooks
            for answer in self.call(hook, [name])
            for item in declarations.checked(hook, answer)
        ]
        declarations.check_unique([item for _, item in self._declared] + declared)
        missing = [hook for hook in _GAME_HOOKS if hook not in hooks]
        if missing and any(isinstance(item, Mode) for item in declared):
            raise Refusal(tr("it declares a game but has no {hook}").format(hook=missing[0]))
        self._declared += [(name, item) for item in declared]
        self._hooks[name] = hooks
        self.faults.claim(module, name)

    def _hooks_of(self, plugin: object) -> set[str]:
        """Those of a registered plugin. Left to itself, pluggy ignores one that is misspelt or unmarked."""
        hooks = set()
        for name in dir(plugin):
            if marks := self._manager.parse_hookimpl_opts(plugin, name):
                caller = getattr(self._manager.hook, marks["specname"] or name)
                if caller.has_spec():
                    hooks.add(caller.name)
                elif not marks["optionalhook"]:
                    raise Refusal(tr("there is no hook called {hook}").format(hook=caller.name))
            elif name.startswith("tenwise_") and callable(getattr(plugin, name)):
                raise Refusal(tr("{hook} is not marked with @hookimpl").format(hook=name))
        if not hooks:
            raise Refusal(tr("it has no Tenwise hooks"))
        return hooks


def _by_unique_name(sources: Iterable[Source]) -> dict[str, Source]:
    """A name for each source, so that the later of two namesakes can be listed and switched off alone."""
    named: dict[str, Source] = {}
    for source in sources:
        name, copy = source.name, 1
        while name in named:
            copy += 1
            name = f"{source.name} ({copy})"
        named[name] = source
    return named
