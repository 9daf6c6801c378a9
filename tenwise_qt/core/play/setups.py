"""What a way's game may start from."""

import json
from typing import Any

from tenwise_qt.api import Setup, Way
from tenwise_qt.base.dice import SEEDS
from tenwise_qt.core.play.ways import CHALLENGE, CLASSIC
from tenwise_qt.core.plugins.registry import Registry


def check_setup(registry: Registry, way: Way, setup: Setup, slot_name: str = "") -> None:
    """A wrong set-up is a fault in the plugin that made it, so these errors are for its author."""
    if setup.seed is not None and not (isinstance(setup.seed, int) and 0 <= setup.seed < SEEDS):
        raise ValueError("a seed is a whole number from 0 to 2**32 - 1")
    if way.ranked and (setup.options or setup.actions):
        raise ValueError("a ranked game starts from a seed, with no variants")
    if way.id == CLASSIC and (setup != Setup(setup.mode) or slot_name):
        raise ValueError("a classic game starts from a fresh seed")
    if way.id == CHALLENGE and setup.seed is None:
        raise ValueError("a challenge needs a seed")
    for variant in setup.options:
        registry.variant(setup.mode, variant)
    _as_stored(setup)


def agrees_with(whole: Setup, wanted: Setup) -> bool:
    """Whether a game's set-up has all that another states, which may leave out the seed and settings."""
    start, options = _as_stored(wanted)
    return (
        wanted.seed in (None, whole.seed)
        and (whole.start, whole.actions) == (start, tuple(wanted.actions))
        and whole.options.keys() == options.keys()
        and all({**whole.options[id_], **given} == whole.options[id_] for id_, given in options.items())
    )


def _as_stored(setup: Setup) -> Any:
    return json.loads(json.dumps([setup.start, {id_: {**each} for id_, each in setup.options.items()}]))
