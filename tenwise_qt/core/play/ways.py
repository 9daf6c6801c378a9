"""The host's own ways to play, and what any way makes of a mode."""

from collections.abc import Callable
from typing import Any

from tenwise_qt.api import Rules, Setup, Way, tr
from tenwise_qt.api._mode import Place
from tenwise_qt.base.errors import PluginError, excerpt
from tenwise_qt.core.plugins.declarations import HOST_WAYS
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.core.plugins.guarded_rules import GuardedRules
from tenwise_qt.core.plugins.registry import NotInstalled, Registry
from tenwise_qt.core.store.archive import Ranking

CLASSIC, PRACTICE, CHALLENGE = HOST_WAYS


def ways_of(registry: Registry, mode: str) -> dict[str, Way]:
    """Every way in which a mode can be played now, in order."""
    declared = [way for way in registry.declared(Way) if not way.modes or mode in way.modes]
    return {way.id: way for way in sorted([*_host_ways(), *declared], key=lambda way: way.order)}


def way_named(registry: Registry, mode: str, way: str) -> Way:
    ways = ways_of(registry, registry.mode(mode).id)
    if way not in ways:
        unknown = tr("“{mode}” has no way to play “{id}”; it has: {known}.")
        raise NotInstalled(unknown.format(mode=mode, id=excerpt(way), known=", ".join(ways)))
    return ways[way]


def home_way(registry: Registry, mode: str) -> str:
    """The way that a mode opens in, and falls back to."""
    own = _own_way(registry, mode)
    return own.id if own else CLASSIC


def place_of(registry: Registry, mode: str) -> Place:
    """A mode belongs where its own way does."""
    own = _own_way(registry, mode)
    return own.place if own else "play"


def listed_ways(registry: Registry, mode: str) -> list[Way]:
    """Those that the places list. A mode with a way of its own has only the ways that name it."""
    usual = home_way(registry, mode) == CLASSIC
    return [way for way in ways_of(registry, mode).values() if way.icon and (usual or way.modes)]


def ranking_of(way: Way) -> Ranking:
    """Only the host's Classic enters the records, since no one can choose its seed."""
    return "records" if way.id == CLASSIC else "deal" if way.ranked else "none"


def is_saved(way: Way) -> bool:
    return way.saved or way.ranked


def owner_of(registry: Registry, way: Way) -> str:
    """The plugin that declared a way, or "" for the host."""
    return "" if way.id in HOST_WAYS else registry.owner(way)


def rules_for(registry: Registry, way: Way, setup: Setup) -> GuardedRules:
    rules = _wrapped_rules(registry, way, setup)
    if not way.undo:
        rules.undo_limit = rules.redo_limit = 0
    return rules


def _own_way(registry: Registry, mode: str) -> Way | None:
    named = registry.mode(mode).way
    own = ways_of(registry, mode).get(named) if named else None
    return own if own and own.setup else None


def _wrapped_rules(registry: Registry, way: Way, setup: Setup) -> GuardedRules:
    rules, faults = registry.rules(setup.mode, setup.options), registry.faults
    if way.rules is None:
        return rules
    plugin = registry.owner(way)

    def accuse(error: BaseException, question: Callable[[Rules[Any]], object]) -> PluginError:
        return faults.report(faults.culprit(error) or plugin, error)

    with faults.blame(plugin):
        wrapped = expect(way.rules(rules.inner, setup), Rules, "Way.rules")  # type: ignore[type-abstract]
    return GuardedRules(wrapped, accuse)


def _host_ways() -> list[Way]:
    return [
        Way(CLASSIC, tr("Classic"), icon="play", order=10, ranked=True, setup=lambda _, mode: Setup(mode)),
        Way(
            PRACTICE,
            tr("Practice"),
            description=tr("Not saved or ranked."),
            icon="pencil",
            order=20,
            setup=lambda _, mode: Setup(mode),
        ),
        Way(
            CHALLENGE,
            tr("Challenge"),
            description=tr("The same numbers for everyone with this code."),
            icon="link",
            order=80,
            ranked=True,
        ),
    ]
