"""What the host lends to plugins that observe play or add pages and commands."""

from __future__ import annotations

from collections.abc import Callable, MutableMapping, Sequence
from dataclasses import KW_ONLY
from typing import TYPE_CHECKING, Any, Protocol

from tenwise_qt.api._frozen import frozen
from tenwise_qt.api._rules import GameRecord, Options, Rules, Step

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from PySide6.QtWidgets import QWidget

    from tenwise_qt.api._match import LiveBoards, Seat
    from tenwise_qt.api._mode import IconName
    from tenwise_qt.api._roster import Roster
    from tenwise_qt.api._way import Game, Setup
    from tenwise_qt.api.tiles import Renderer, Stage, Theme, Worker


class Player(Protocol):
    """A player, as one plugin sees them."""

    @property
    def id(self) -> int:
        """Theirs alone in this data folder, whatever they are called."""

    @property
    def name(self) -> str:
        """Any text: never let it be read as markup or a formula."""

    @property
    def data(self) -> MutableMapping[str, Any]:
        """This plugin's JSON data for the player, saved on assignment and deleted with the player."""

    def data_of(self, plugin: str) -> MutableMapping[str, Any]:
        """For a plugin's public functions, which need their own data whichever plugin calls them."""

    def has_played(self, mode: str | None = None, seed: int | None = None) -> bool:
        """Whether a move of theirs is stored: in any game, in one mode, or on one deal of it."""


class App(Protocol):
    """The host without its window."""

    @property
    def data(self) -> MutableMapping[str, Any]:
        """This plugin's JSON data for all the players on this computer, saved on assignment."""

    @property
    def roster(self) -> Roster:
        """Adds, renames and removes players."""

    def players(self) -> Sequence[Player]:
        """Everyone who plays on this computer, by name."""

    def code(self, mode: str, seed: int) -> str:
        """The challenge code of a deal. A finished, ranked game of it on the board gives up its Undo."""

    def rules(self, mode: str, options: Options | None = None) -> Rules[Any]:
        """The real rules of a mode. Raises LookupError if it or a variant is not installed."""


class Window(App, Protocol):
    """The host with its window."""

    @property
    def player(self) -> Player:
        """Who is playing now."""

    @property
    def theme(self) -> Theme:
        """The colours in use."""

    @property
    def mode(self) -> str | None:
        """The mode that is chosen. None only when no game is switched on."""

    @property
    def game(self) -> Game | None:
        """The game on the board."""

    def play(self, way: str, game: Setup | str, *, slot: str = "", afresh: bool = False) -> None:
        """Show a game of a way. Raises LookupError if the way, mode or a variant is not installed.

        Given a mode id, it is the way's latest game, or a new one. Given a set-up, it is the game in the
        named `slot` if that is under way from the same set-up; otherwise a new one takes its place.
        `afresh` starts a new one in either case.
        """

    def start_match(self, way: str, seats: Sequence[Seat]) -> None:
        """Begin a game for each seat, in place of the way's last match in that mode. It is never saved.

        Set-ups with no seed share a fresh one.
        """

    def match(self, way: str, mode: str) -> Sequence[Game]:
        """The games of the latest match, if any. It outlasts its page, and a change of player."""

    def live_boards(self, page: QWidget, way: str, mode: str, again: Callable[[], object]) -> LiveBoards:
        """Boards for the latest match, paused, that last as long as the page.

        Once it is over, Enter and a game controller call `again`.
        """

    def hint(self, overlay: Callable[[Stage], Renderer[Any]]) -> None:
        """Draw over the game on the board until its next move, and mark it as helped.

        In a ranked game the player is first asked, since it is then no longer ranked. A pause ends.
        """

    @property
    def front(self) -> QWidget:
        """The topmost open dialog, or else the window: the parent for a dialog."""

    def switch_player(self, player: Player) -> None:
        """Let them play, and have them welcomed, even if they are playing already."""

    def guarded(self, action: str, then: Callable[[], object], player: Player | None = None) -> None:
        """Call `then` once every plugin's `tenwise_guard` has let the action pass: now, later or never."""

    def tell(self, text: str) -> None:
        """Show and speak a line of news, which goes away by itself."""

    def show_page(self, title: str, build: Callable[[], QWidget]) -> None:
        """Show a page in place of the board. A change of theme builds it again."""

    def worker(self, owner: QWidget) -> Worker:
        """For the slow work of a page or panel, which ends when that widget is deleted."""

    def practise(
        self,
        game: GameRecord | str,
        variants: Options,
        *,
        keep_chosen: bool = False,
        without: Sequence[str] = (),
    ) -> None:
        """Start practice with these variants: from a record's last position, or afresh in a mode.

        Settings that are left out keep the player's choices. `keep_chosen` adds the variants that the
        player has ticked, since some players need them, apart from those that help and those in `without`.
        """

    def picture(
        self,
        mode: str,
        state: Any,
        overlay: Callable[[Stage], Renderer[Any]] | None = None,
        *,
        options: Options | None = None,
        figures: bool = True,
    ) -> QWidget:
        """A widget that shows a position, drawn by the renderer of a game with these options."""


@frozen
class Turn:
    """One action in live play, as observers see it. Replays are not observed."""

    _: KW_ONLY
    before: Any
    action: str
    step: Step[Any]
    seconds: float
    """Since the action before, leaving out pauses and time away from the board."""
    helped: bool
    """A variant that `helps` was on during this move."""
    automatic: bool
    """An overlay sent the action. Those of the game's own timer are not automatic."""
    repeated: bool
    """The game had been this far before, and was undone."""
    way: str = ""
    """The id of the game's way."""
    known_deal: bool = False
    """The player had met this game's deal before it began."""


@frozen
class MenuItem:
    """An entry in the View menu, for the given modes or for all. An `icon` puts it in the side bar too."""

    title: str
    run: Callable[[Window], None]
    _: KW_ONLY
    modes: Sequence[str] = ()
    ways: Sequence[str] = ()
    """If given, it is there only during these ways to play, and has the first claim to its shortcut."""
    icon: IconName | None = None
    shortcut: str = ""
    button: bool = False
    """It is also a button beside the board, while a game is under way."""
    shown: Callable[[Window], bool] | None = None
    """Whether it is there now. Asked often, so it should be quick."""


@frozen
class GameTool:
    """A button for finished games, on the game-over panel and in History."""

    title: str
    run: Callable[[Window, GameRecord], None]
    _: KW_ONLY
    modes: Sequence[str] = ()


@frozen
class Command:
    """`tenwise NAME`. `run` returns the exit status, or raises UserError."""

    name: str
    help: str
    run: Callable[[App, Namespace], int]
    _: KW_ONLY
    add_arguments: Callable[[ArgumentParser], None] | None = None
    writes: bool = False
    """It may change the store, unless a window has it open. Other commands can only read."""
