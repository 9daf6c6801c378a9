"""Every hook. An implementation may leave out any arguments that it does not need.

The four hooks that set up a game (spawn policy, rules, renderer, overlay) are asked only of the
plugin that declared the mode and of plugins with a variant that is on, so no installed plugin can
change another's scored game.
"""

# mypy: disable-error-code="empty-body"

from __future__ import annotations

from collections.abc import Callable, MutableMapping, Sequence
from typing import Any

import pluggy

from tenwise_qt.api._entries import Command, GameTool, Measure, MenuItem
from tenwise_qt.api._game import Game, Turn
from tenwise_qt.api._mode import Mode
from tenwise_qt.api._player import Player
from tenwise_qt.api._rules import Options, Rules, SpawnPolicy
from tenwise_qt.api._skill import Attempt, Skill
from tenwise_qt.api._variant import Variant
from tenwise_qt.api._way import Way
from tenwise_qt.api._window import App, Window
from tenwise_qt.api.tiles import Renderer, Stage

PROJECT = "tenwise"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


@hookspec
def tenwise_modes() -> Sequence[Mode]:
    """Declare games."""


@hookspec(firstresult=True)
def tenwise_spawn_policy(mode: str, options: Options) -> SpawnPolicy[Any] | None:
    """Give what deals a game's numbers. A variant changes it with `@hookimpl(wrapper=True)`."""


@hookspec(firstresult=True)
def tenwise_rules(mode: str, options: Options, spawn: SpawnPolicy[Any]) -> Rules[Any] | None:
    """Give a game's rules, which deal from `spawn`. A variant wraps them in a `RulesWrapper`."""


@hookspec(firstresult=True)
def tenwise_renderer(mode: str, options: Options, stage: Stage) -> Renderer[Any] | None:
    """Give what draws a game. Import Qt in here, so that text commands need none."""


@hookspec
def tenwise_variants() -> Sequence[Variant]:
    """Declare practice variants, for any plugin's mode."""


@hookspec
def tenwise_overlay(mode: str, variant: str, options: Options, stage: Stage) -> Renderer[Any] | None:
    """Give what draws over the board for one of this plugin's variants."""


@hookspec
def tenwise_observer(mode: str, player: Player, game: Game) -> Callable[[Turn], list[Attempt] | None] | None:
    """Give a function to call after each action of a game. It may return the attempts that it saw."""


@hookspec
def tenwise_skills(data: MutableMapping[str, Any]) -> Sequence[Skill]:
    """Give skills to learn. Asked whenever they are needed. `data` is this plugin's `App.data`."""


@hookspec
def tenwise_attempted(player: Player, attempts: Sequence[Attempt]) -> None:
    """A player has tried some facts, in any mode."""


@hookspec
def tenwise_pack(app: App, player: Player | None) -> Any:
    """Give JSON data that should follow a player to other computers, or with None, this computer's own."""


@hookspec
def tenwise_merge(app: App, player: Player | None, copies: Sequence[Any]) -> None:
    """Take in what `tenwise_pack` gave elsewhere, with the same result in any order and however often.

    The copies come from files. If one is unsound, raise ValueError before storing anything.
    """


@hookspec
def tenwise_ways() -> Sequence[Way]:
    """Declare ways to play, for any plugin's modes."""


@hookspec
def tenwise_game_started(game: Game) -> None:
    """A new game has begun, in any way. One that is only resumed has not."""


@hookspec
def tenwise_game_undone(game: Game) -> None:
    """A move has been taken back."""


@hookspec
def tenwise_game_ended(game: Game) -> None:
    """A game has got its outcome. If its last move is undone, it may end again."""


@hookspec(firstresult=True)
def tenwise_welcome(window: Window, chosen: bool) -> bool | None:
    """A player has arrived and asked for no game. Show them something, and answer True to be the only one.

    `chosen` is false at a launch that merely brings back the last player.
    """


@hookspec(firstresult=True)
def tenwise_mode_chosen(window: Window) -> bool | None:
    """The player has chosen another mode in the window. Answer True to be the only one to show something."""


@hookspec(firstresult=True)
def tenwise_code_entered(window: Window, mode: str, seed: int) -> bool | None:
    """Claim a code's deal for a way of your own by showing its game and answering True."""


@hookspec(firstresult=True)
def tenwise_guard(
    window: Window, action: str, player: Player | None, go_on: Callable[[], None]
) -> bool | None:
    """Something is about to be done that a child should perhaps not do. Answer True to hold it back.

    Then call `go_on` to let it happen after all, do something else in its place, or do nothing. The
    actions are "delete", "rename" and "erase", of `player`; "add", of a new player; "plugins"; "export";
    "language", while the common one is in use; and any that plugins name.
    """


@hookspec
def tenwise_menu_items() -> Sequence[MenuItem]:
    """Add to the View menu, usually to open a page."""


@hookspec
def tenwise_game_tools() -> Sequence[GameTool]:
    """Add buttons that work on a finished game."""


@hookspec
def tenwise_measures() -> Sequence[Measure]:
    """Add figures for History to keep and chart."""


@hookspec
def tenwise_commands() -> Sequence[Command]:
    """Add commands to the command line."""
