"""What the host lends to plugins."""

from __future__ import annotations

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from tenwise_qt.api._game import Game, Setup
from tenwise_qt.api._match import LiveBoards, Seat
from tenwise_qt.api._mode import Mode
from tenwise_qt.api._player import Player, Roster
from tenwise_qt.api._rules import GameRecord, Options, Rules
from tenwise_qt.api._skill import Skill
from tenwise_qt.api._variant import Variant
from tenwise_qt.api.tiles import Renderer, Stage, Theme, Worker

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget


class App(Protocol):
    """The host without its window."""

    @property
    def data(self) -> MutableMapping[str, Any]:
        """This plugin's JSON data for all the players on this computer, saved on assignment."""

    def data_of(self, plugin: str) -> MutableMapping[str, Any]:
        """For a plugin's public functions, which need their own data whichever plugin calls them."""

    @property
    def folder(self) -> Path:
        """The data folder."""

    def packed(self, player: Player | None = None) -> Mapping[str, Any]:
        """What each plugin's `tenwise_pack` gives, by the plugin's name."""

    def merge(self, plugin: str, copies: Sequence[Any], player: Player | None = None) -> bool:
        """Call a plugin's `tenwise_merge`. False if it is not running here, or finds a copy unsound."""

    @property
    def roster(self) -> Roster:
        """Adds, renames and removes players."""

    def players(self) -> Sequence[Player]:
        """Everyone who plays on this computer, by name."""

    def skills(self) -> Mapping[str, Skill]:
        """Every plugin's skills by id, in their order."""

    def modes(self) -> Mapping[str, Mode]:
        """Every plugin's modes by id, in their order."""

    def variants(self, mode: str) -> Mapping[str, Variant]:
        """Every plugin's variants of a mode, by id."""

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

    def use_common_language(self, adopt: bool = False) -> None:
        """Until the next change of player, use the language of those who have chosen none.

        A choice that is made meanwhile changes that language. `adopt` first makes it the one now in use.
        """

    def guarded(self, action: str, then: Callable[[], object], player: Player | None = None) -> None:
        """Call `then` once every plugin's `tenwise_guard` has let the action pass: now, later or never."""

    def tell(self, text: str) -> None:
        """Show and speak a line of news, which goes away by itself."""

    def show_page(
        self, title: str | Callable[[], str], build: Callable[[], QWidget], *, alone: bool = False
    ) -> None:
        """Show a page in place of the board. `alone` hides the places.

        A change of theme or language builds it again, and asks a `title` that is a function again.
        """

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
