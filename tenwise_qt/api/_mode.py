"""How a game presents itself to the host."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from tenwise_qt.api._rules import Step

Icon = Literal["left", "right", "up", "down", "turn", "turn-back", "drop"]
IconName = Literal[
    "left", "right", "up", "down", "turn", "turn-back", "drop", "step", "step-back", "play", "pause",
    "close", "menu", "undo", "redo", "pencil", "diamond", "sun", "flag", "race", "star", "clock", "help",
    "eye", "people", "book", "link", "gear", "globe", "ten-frame", "jigsaw", "cup", "teacher", "more",
]  # fmt: skip
"""Those of buttons and tabs."""
Place = Literal["play", "learn", "today", "puzzles", "race", "me", "teacher", "players"]
"""The six of the side bar, the teacher's door, and the button with the player's name."""
Gesture = Literal["swipe-left", "swipe-right", "swipe-up", "swipe-down", "drag-left", "drag-right", "tap"]


@dataclass(frozen=True)
class Action:
    """Something the player can do. With `button` it gets one by the board, in the order declared.

    `keys` are Qt's key names, such as "Left", "A" and "Return". A swipe fires once for each gesture
    and a drag once for each square crossed. While the key or button is held, the host sends the
    action named by `repeat`, and a later press of `opposite` suspends that.

    An answer to a question sets `rest`: for so many seconds after it has made a move the player's
    presses do nothing, and a held key never sends it twice.
    """

    id: str
    label: str
    _: KW_ONLY
    keys: Sequence[str] = ()
    icon: Icon | None = None
    gesture: Gesture | None = None
    repeat: str | None = None
    opposite: str | None = None
    button: bool = True
    rest: float = 0.0


@dataclass(frozen=True)
class Figure:
    """A number kept with each game beside its score. A `record` figure has a best of its own."""

    id: str
    label: str
    _: KW_ONLY
    record: bool = False


@dataclass(frozen=True)
class Feat:
    """Something to achieve in a Classic game. It is won by a move whose step `measure`s `goal` or more."""

    id: str
    title: str
    description: str
    measure: Callable[[Step[Any]], int]
    goal: int = 1


@dataclass(frozen=True)
class HelpTopic:
    """Plain text with an optional picture: rows in which numbers are tiles and strings are written."""

    title: str
    text: str
    picture: Sequence[Sequence[int | str]] = ()
    sample: str = ""
    """Lines to type, shown in a fixed-width font."""


@dataclass(frozen=True)
class Mode:
    """A game. Its `id` is lower-case letters, digits and hyphens, and never changes.

    A `timed` mode waits for the player to start and can be paused. The records keep `best_games`
    games. Raise `rules_version` when old actions would play out differently. The mode selector
    sorts by `order`. `summary` turns a finished game's steps into labelled numbers for its result.
    A mode that names a `way` opens in it, and offers no Classic, Practice or Challenge.
    With `starts_hidden`, a timed game's tiles cannot be studied before the player starts it.
    """

    id: str
    title: str
    _: KW_ONLY
    actions: Sequence[Action] = ()
    help: Sequence[HelpTopic] = ()
    figures: Sequence[Figure] = ()
    timed: bool = False
    best_games: int = 1
    rules_version: int = 1
    order: int = 100
    summary: Callable[[Iterable[Step[Any]]], Mapping[str, int]] | None = None
    way: str | None = None
    starts_hidden: bool = False
    feats: Sequence[Feat] = ()
