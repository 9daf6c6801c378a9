"""What a plugin adds to the menus, to finished games and to the command line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from tenwise_qt.api._mode import IconName, Place
from tenwise_qt.api._rules import GameRecord, Rules
from tenwise_qt.api._window import App, Window
from tenwise_qt.api._worker import Job

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


@dataclass(frozen=True)
class MenuItem:
    """An entry in the View menu, for the given modes or for all. An `icon` lists it in its `place` too."""

    title: str
    run: Callable[[Window], None]
    _: KW_ONLY
    modes: Sequence[str] = ()
    ways: Sequence[str] = ()
    """If given, it is there only during these ways to play, and has the first claim to its shortcut."""
    icon: IconName | None = None
    place: Place = "me"
    order: int = 100
    shortcut: str = ""
    button: bool = False
    """It is also a button beside the board, while a game is under way."""
    shown: Callable[[Window], bool] | None = None
    """Whether it is there now. Asked often, so it should be quick."""


@dataclass(frozen=True)
class GameTool:
    """A button for finished games, on the game-over panel and in History."""

    title: str
    run: Callable[[Window, GameRecord], None]
    _: KW_ONLY
    modes: Sequence[str] = ()


@dataclass(frozen=True)
class Measure:
    """A percentage for each finished game, which History keeps and shows as a trend.

    `run` is called on another thread, and gives a whole number from 0 to 100, or None if the game has none.
    """

    id: str
    title: str
    run: Callable[[Rules[Any], GameRecord, Job], int | None]
    _: KW_ONLY
    modes: Sequence[str] = ()


@dataclass(frozen=True)
class Command:
    """`tenwise NAME`. `run` returns the exit status, or raises UserError."""

    name: str
    help: str
    run: Callable[[App, Namespace], int]
    _: KW_ONLY
    add_arguments: Callable[[ArgumentParser], None] | None = None
    writes: bool = False
    """It may change the store, unless a window has it open. Other commands can only read."""
