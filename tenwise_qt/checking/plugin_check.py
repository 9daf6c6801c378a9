"""`tenwise check-plugin`: tests all that one plugin declares. It speaks to authors, and so in English."""

import importlib.util
import os
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject

from tenwise_qt.api import Command, GameTool, Measure, MenuItem, Mode, Options, Setup, Variant, Way
from tenwise_qt.base.errors import Notices, PluginError, UsageError, UserError
from tenwise_qt.checking.findings import Broken, FaultsAsFindings, Findings, literal
from tenwise_qt.checking.game_check import THEMES, GameCheck, always_refused
from tenwise_qt.checking.keys import check_keys, check_shortcut
from tenwise_qt.checking.trial_window import TrialWindow
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.practice import in_conflict
from tenwise_qt.core.play.setups import check_setup
from tenwise_qt.core.play.ways import PRACTICE, home_way, owner_of, way_named
from tenwise_qt.core.plugins.declarations import percent_of
from tenwise_qt.core.plugins.discovery import Source, source_at
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.store.database import Database
from tenwise_qt.kit.worker import finish_all_work, worker_for
from tenwise_qt.ui.app.application import start_qt
from tenwise_qt.ui.app.stray_exceptions import catch_stray_exceptions

_ACTIONS = 200
_FEW_ACTIONS = 12
_MOST_GAMES = 18
_LISTENING_HOOKS = ("tenwise_observer", "tenwise_game_started", "tenwise_game_undone", "tenwise_game_ended")


def run_check(host: Host, path: Path) -> int:
    if sys.platform == "win32":  # offscreen, Qt does not look there by itself
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ.get("WINDIR", ""), "Fonts")))
    start_qt("offscreen")
    with PluginCheck(host, path) as check:
        catch_stray_exceptions(check.host)
        check.run(tell=lambda line: print(line, flush=True))
    found = list(check.findings)
    print("", *found, sep="\n")
    print({0: "No problems found.", 1: "1 problem found."}.get(len(found), f"{len(found)} problems found."))
    return 1 if found else 0


class PluginCheck:
    """It runs beside the user's other plugins, for a new player in a store that is thrown away."""

    def __init__(self, real: Host, path: Path, actions: int = _ACTIONS) -> None:
        source, others = _sources(real, _located(path, real.plugin_folder))
        self.findings = Findings([source.module.partition(".")[0]])
        self._plugin, self._actions = source.name, actions
        self._folder = tempfile.TemporaryDirectory()
        self.host = _TrialHost(Path(self._folder.name), [*others, source], self.findings)
        self._registry = self.host.registry
        self._failed_to_load = dict(self.host.faults.causes)
        self._tell: Callable[[str], object] = lambda subject: None

    def __enter__(self) -> "PluginCheck":
        return self

    def __exit__(self, *_: object) -> None:
        self.host.database.close()
        self._folder.cleanup()

    def run(self, tell: Callable[[str], object] = lambda subject: None) -> None:
        if self._plugin in self._failed_to_load:
            return
        self._tell = tell
        checks: dict[type, Callable[[Any], None]] = {
            Mode: self._check_mode,
            Variant: self._check_variant,
            Way: self._check_way,
            MenuItem: self._check_menu_item,
            GameTool: self._check_tool,
            Measure: self._check_measure,
            Command: self._check_command,
        }
        declared = [
            each for each in self._registry.declared(object) if self._registry.owner(each) == self._plugin
        ]
        with closing(TrialWindow(self.host, self.findings)) as self._window:
            for item in declared:
                next(check for kind, check in checks.items() if isinstance(item, kind))(item)
            self._check_listeners(declared)
            self._check_skills()

    def _check_mode(self, mode: Mode) -> None:
        with self._checking(f"mode “{mode.id}”"):
            check_keys(mode, self.findings)
            way = home_way(self._registry, mode.id)
            if mode.way not in (None, way):
                self.findings.add(f"Mode.way names “{mode.way}”, which is no way with a setup", r"\bway=")
            checks = self._check_games(way, mode.id)
            # Random play may end a game before it has scored, and so leave much of the code untried.
            while sum(len(each.played) for each in checks) < self._actions and len(checks) < _MOST_GAMES:
                checks += self._check_games(way, mode.id, first_seed=len(checks))
            for what in always_refused(mode, checks):
                self._tell(f"  (apply() refused {what})")
            self._window.open_way(mode.id, way)
            self._window.play_to_result()

    def _check_variant(self, variant: Variant) -> None:
        subject = f"variant “{variant.id}” of “{variant.mode}”"
        with self._checking(subject):
            self._modes([variant.mode])
            self._check_games(PRACTICE, variant.mode, {variant.id: {}})
            for setting in variant.settings:
                for choice in setting.choices:
                    self.findings.place = f"{subject} with {setting.id} “{choice}”"
                    value = choice if isinstance(setting.default, str) else [choice]
                    self._check_games(PRACTICE, variant.mode, {variant.id: {setting.id: value}}, brief=True)
            for other in self._registry.variants(variant.mode).values():
                if other is not variant and not in_conflict(variant, other):
                    self.findings.place = (
                        f"{subject} beside “{other.id}”, which Variant.conflicts could rule out"
                    )
                    self._check_games(PRACTICE, variant.mode, {variant.id: {}, other.id: {}}, brief=True)

    def _check_way(self, way: Way) -> None:
        usual = [mode.id for mode in self._registry.modes.values() if mode.way in (None, way.id)]
        for mode in way.modes or usual:
            with self._checking(f"way “{way.id}” in “{mode}”"):
                check_shortcut(way.shortcut, self.findings)
                self._modes([mode])
                if way.setup:
                    self._check_games(way.id, mode)
                if not (opened := self._window.open_way(mode, way.id)):
                    self._tell("  (it opens no game by itself, so none was played)")
                    continue
                if not way.setup:
                    self._check_game(way, opened, THEMES[0], self._actions)
                self._window.play_to_result()

    def _check_menu_item(self, item: MenuItem) -> None:
        with self._checking(f"menu item “{item.title}”"):
            check_shortcut(item.shortcut, self.findings)
            for mode in self._modes(item.modes):
                self._window.open_way(mode.id, next(iter(item.ways), PRACTICE))
                if self._window.offers(item):
                    self.findings.place = f"menu item “{item.title}” in “{mode.id}”"
                    self._window.run(item)

    def _check_tool(self, tool: GameTool) -> None:
        with self._checking(f"tool “{tool.title}”"):
            for mode in self._modes(tool.modes):
                self._window.open_way(mode.id, PRACTICE)
                if record := self._window.play_to_result():
                    self._window.run(tool, record)

    def _check_measure(self, measure: Measure) -> None:
        with self._checking(f"measure “{measure.title}”"):
            for mode in self._modes(measure.modes):
                self._window.open_way(mode.id, PRACTICE)
                if record := self._window.play_to_result():
                    rules, owner = self._registry.rules(mode.id, {}).inner, QObject()
                    worker = worker_for(owner, self.host.faults, self._plugin)
                    worker.start(partial(percent_of, measure, rules, record), lambda percent: None)
                    finish_all_work()

    def _check_command(self, command: Command) -> None:
        with (
            self._checking(f"the arguments of command “{command.name}”"),
            self.host.faults.blame(self._plugin),
        ):
            if command.add_arguments:
                command.add_arguments(parser := ArgumentParser())
                parser.format_help()

    def _check_skills(self) -> None:
        if self._plugin not in self._registry.implementing("tenwise_skills"):
            return
        with self._checking("its skills"):
            skills = self._registry.skills()
            for skill in skills.values():
                self.findings.place = f"skill “{skill.id}”"
                for unknown in set(skill.builds_on) - skills.keys():
                    self.findings.add(f"it builds on “{unknown}”, which is no skill", "builds_on")
                for question in (each for fact in skill.facts for each in skill.ask(fact)):
                    if skill.picture:
                        skill.picture(question, False)
                        skill.picture(question, True)

    def _check_listeners(self, declared: list[object]) -> None:
        """They hear of other plugins' games too."""
        if any(self._plugin in self._registry.implementing(hook) for hook in _LISTENING_HOOKS):
            for mode in self._registry.modes.values():
                if mode not in declared:
                    with self._checking(f"what it hears of “{mode.id}”"):
                        self._window.open_way(mode.id, home_way(self._registry, mode.id))
                        self._window.play_to_result()

    def _check_games(
        self,
        way_id: str,
        mode: str,
        variants: Options | None = None,
        brief: bool = False,
        first_seed: int = 0,
    ) -> list[GameCheck]:
        way, games = way_named(self._registry, mode, way_id), self._window.games
        checks = []
        for seed, theme in enumerate(THEMES[:1] if brief else THEMES, first_seed):
            setup = Setup(mode, options=variants or {})
            if way.setup and (plugin := owner_of(self._registry, way)):
                with self.host.faults.blame(plugin):
                    setup = replace(
                        expect(way.setup(games.player_for(plugin), mode), Setup, "Way.setup"), mode=mode
                    )
                    check_setup(self._registry, way, setup)
            setup = games.completed(replace(setup, seed=seed if setup.seed is None else setup.seed))
            checks.append(self._check_game(way, setup, theme, _FEW_ACTIONS if brief else self._actions))
        return checks

    def _check_game(self, way: Way, setup: Setup, theme: str, length: int) -> GameCheck:
        check = GameCheck(self._registry, way, setup, theme, self.findings, self._window.games.player_for)
        check.run(length, observers=[self._plugin])
        return check

    def _modes(self, ids: Sequence[str]) -> list[Mode]:
        """Those named, or with none all."""
        for id_ in ids:
            if id_ not in self._registry.modes:
                raise Broken(
                    f"there is no mode “{id_}”, only: {', '.join(self._registry.modes)}", literal(id_)
                )
        return [mode for mode in self._registry.modes.values() if not ids or mode.id in ids]

    @contextmanager
    def _checking(self, subject: str) -> Iterator[None]:
        """A fault ends this check only: the plugin gets a fresh chance at the next."""
        self._tell(f"Checking {subject}")
        self.findings.place, causes = subject, self.host.faults.causes
        try:
            yield
        except PluginError:
            pass  # it is among the findings already
        except (Broken, UserError) as error:
            if causes == self._failed_to_load:  # or it merely follows from a plugin's exception
                self.findings.add(str(error), getattr(error, "clue", error))
        self._window.settle()
        for plugin in causes.keys() - self._failed_to_load.keys():
            del causes[plugin]


class _TrialHost(Host):
    def __init__(self, folder: Path, sources: list[Source], findings: Findings) -> None:
        self._sources, self._findings = sources, findings
        super().__init__(folder, Database(), Notices())

    def load_plugins(self) -> None:
        self.faults = FaultsAsFindings(self._findings, self.notices)
        self.registry = Registry(self._sources, self.faults)

    def speak(self, choice: str) -> None:
        """A change of language would load the plugins again in the middle of the check."""


def _located(path: Path, plugin_folder: Path) -> Path:
    in_folder = [plugin_folder / name for name in (path, f"{path}.py", f"{path}.py".replace("-", "_"))]
    for place in (path, *in_folder):
        if place.is_file() and place.suffix == ".py":
            return place.absolute().parent if place.name == "__init__.py" else place.absolute()
        if (place / "__init__.py").is_file():
            return place.resolve()
    raise UsageError(f"“{path}” is no .py file or package, either here or in {plugin_folder}.")


def _sources(real: Host, path: Path) -> tuple[Source, list[Source]]:
    """The plugin, and the working others. It takes the place of an installed copy of itself."""
    source = source_at(path)
    working = {plugin.name for plugin in real.registry.plugins() if plugin.state == "on"}
    others = []
    for other in real.sources():
        if other.module != source.module:
            others += [other] if other.name in working else []
        elif other.origin != "folder":
            spec = importlib.util.find_spec(other.module)
            if not (spec and spec.origin and Path(spec.origin).resolve().is_relative_to(path.resolve())):
                raise UserError(
                    f"Another copy of “{other.module}” is installed; check that one, or uninstall it."
                )
            source = other
    return source, others
