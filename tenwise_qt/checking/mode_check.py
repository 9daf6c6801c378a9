"""`check_mode`: the test kit, for a plugin's own tests."""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from types import ModuleType
from typing import Any

from PySide6.QtWidgets import QApplication

from tenwise_qt.api import Player, Setup, Variant
from tenwise_qt.base.errors import Notices, UserError
from tenwise_qt.checking.findings import Broken, Findings
from tenwise_qt.checking.game_check import THEMES, GameCheck
from tenwise_qt.checking.keys import check_keys
from tenwise_qt.core.play.ways import CLASSIC, PRACTICE, way_named
from tenwise_qt.core.plugins.declarations import default_settings
from tenwise_qt.core.plugins.discovery import Source, find_plugins
from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.store.players import Players, PluginPlayer


def check_mode(
    mode: str, *, plugins: Sequence[ModuleType] = (), variants: Sequence[str] = (), actions: int = 60
) -> None:
    """Raise AssertionError unless a mode is deterministic, survives saving and draws correctly.

    It plays three seeded games of up to `actions` actions, with the named `variants` on at their
    default settings, for a new player. `plugins` are modules to load beside those that are installed.
    A slip that leaves the game playable, such as a misspelt key, fails it too.
    """
    if QApplication.instance() is None:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        QApplication([])
    given = [Source(m.__name__, "installed", m.__name__, partial(lambda m: m, m), str) for m in plugins]
    names = {source.name for source in given}
    sources = [source for source in find_plugins(None) if not {source.name, source.module} & names] + given
    notices, findings = Notices(), Findings(())
    registry = Registry(sources, Faults(notices, None))
    failed_to_load, notices.posted = notices.posted, []
    try:
        if names & registry.faults.causes.keys():
            raise Broken("a plugin did not load")
        declared = [registry.variant(mode, id_) for id_ in variants]
        names |= set(map(registry.owner, declared)) or {registry.owner(registry.mode(mode))}
        findings.packages = {source.module.partition(".")[0] for source in sources if source.name in names}
        _check_games(registry, mode, declared, names, findings, actions)
        if notices.posted:
            raise Broken("a plugin failed")
    except (UserError, Broken) as error:
        # A renderer that raised goes on to draw the wrong picture, so the cause comes first.
        reasons = dict.fromkeys([*notices.posted, str(error), findings.place, *failed_to_load])
        raise AssertionError("\n".join(filter(None, reasons))) from error
    if slips := list(map(str, findings)):
        raise AssertionError("\n".join(slips))


def _check_games(
    registry: Registry, mode: str, variants: list[Variant], plugins: set[str], findings: Findings, length: int
) -> None:
    check_keys(registry.mode(mode), findings)
    findings.place = f"mode “{mode}”"
    with closing(Database()) as database:
        player_for = partial(PluginPlayer, database, Players(database).all()[0], skills=registry.skills)
        options = {variant.id: _options_of(registry, variant, player_for) for variant in variants}
        way = way_named(registry, mode, PRACTICE if options else CLASSIC)
        for seed, theme in enumerate(THEMES):
            check = GameCheck(registry, way, Setup(mode, seed, options=options), theme, findings, player_for)
            check.run(length, observers=plugins)


def _options_of(registry: Registry, variant: Variant, player_for: Callable[[str], Player]) -> Any:
    with registry.faults.blame(plugin := registry.owner(variant)):
        prepared = variant.prepare(player_for(plugin)) if variant.prepare else {}
        return json.loads(json.dumps({**default_settings(variant), **prepared}))
