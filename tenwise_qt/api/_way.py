"""Ways to play: how one game of a mode starts and ends, and what is kept of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from tenwise_qt.api._game import Game, Outcome, Setup
from tenwise_qt.api._mode import HelpTopic, IconName, Place
from tenwise_qt.api._player import Player
from tenwise_qt.api._rules import Rules
from tenwise_qt.api._window import Window
from tenwise_qt.api.tiles import Renderer, Stage

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget


class Offer(NamedTuple):
    """A button that a way puts beside the board or on its result."""

    label: str
    run: Callable[[], object]


@dataclass(frozen=True)
class Result:
    """What the card at a game's end says. `stars` are out of three, and Enter takes the first offer."""

    title: str
    text: str = ""
    _: KW_ONLY
    stars: int | None = None
    offers: Sequence[Offer] = ()
    icons: Sequence[IconName] = ()
    """Pictures for the offers, in the same order, for a player who cannot read."""


@dataclass(frozen=True)
class Way:
    """A way to play some modes, or any. Its games have slots of their own, so they displace no others.

    A `ranked` way is saved, keeps a best for each deal, and leaves its games in History. Its games are
    the mode's own, so they have no `rules` and no options.
    """

    id: str
    title: str
    _: KW_ONLY
    modes: Sequence[str] = ()
    description: str = ""
    icon: IconName | None = None
    """With one, the way is listed in its `place`."""
    place: Place = "play"
    order: int = 100
    shortcut: str = ""
    help: Sequence[HelpTopic] = ()
    saved: bool = False
    ranked: bool = False
    hint_cost: str = ""
    """A sentence on what a hint costs in a ranked way, if not its place in the records."""
    give_up_cost: Callable[[Game], str] | None = None
    """A sentence on what giving up this game costs, for the question that is asked first."""
    history: Callable[[Window, str, int, bool], str] | None = None
    """History's few words for a game, from its mode, its seed and whether it was the first on that deal."""
    undo: bool = True
    """False takes Undo away, where it would show a player what is coming."""
    confirms: bool = True
    """Ask before a game under way is replaced."""
    pauses: bool = True
    """False lets a timed game start at once and never hides it. Its timer still waits for the player."""
    figures: bool = True
    helps: bool = False
    """It shows answers, which observers are told."""
    rehearsed: bool = False
    """Its positions can be played until they come right, so they show nothing of what a player knows."""
    setup: Callable[[Player, str], Setup] | None = None
    """Makes a new game for a player and a mode. Without it, a new game is the same one again."""
    open: Callable[[Window], object] | None = None
    """What choosing the way does, if not simply to show its game."""
    rules: Callable[[Rules[Any], Setup], Rules[Any]] | None = None
    """Wraps the mode's rules, to give a start or to change them."""
    outcome: Callable[[Game], Outcome | None] | None = None
    """The goal or limit. Asked after each action and undo, before the rules' own end counts."""
    alone: Callable[[Window], bool] | None = None
    """While it gives True, the way's game has the window to itself, with no places to wander to."""
    badge: Callable[[Player, str], str] | None = None
    overlay: Callable[[Stage, Game], Renderer[Any] | None] | None = None
    panel: Callable[[Window, Game], QWidget] | None = None
    headline: Callable[[Window, Game], str] | None = None
    """A few words that stay in view during play in place of the title, such as the moves that are left."""
    offers: Callable[[Window, Game], Sequence[Offer]] | None = None
    result: Callable[[Window, Game], Result] | None = None
