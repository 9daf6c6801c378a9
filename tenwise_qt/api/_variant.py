"""How a practice variant presents itself to the host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from tenwise_qt.api._player import Player


@dataclass(frozen=True)
class Setting:
    """A choice in a variant's menu. `choices` maps each value to its label.

    With a tuple as its `default`, the player may tick several, and the value is a list of one or more.
    """

    id: str
    label: str
    choices: Mapping[str, str]
    default: str | tuple[str, ...]


@dataclass(frozen=True)
class Variant:
    """A way to practise one mode. Its `id` is unique within that mode.

    The Practice switch turns on the `default` variants. One that shows answers sets `helps`.
    `prepare` is called as a game starts; the JSON data that it returns joins the settings in that
    game's options, which keeps the game repeatable. It is never on with those that `conflicts` names.
    """

    id: str
    title: str
    _: KW_ONLY
    mode: str
    description: str = ""
    default: bool = False
    helps: bool = False
    settings: Sequence[Setting] = ()
    prepare: Callable[[Player], Mapping[str, Any]] | None = None
    conflicts: Sequence[str] = ()
