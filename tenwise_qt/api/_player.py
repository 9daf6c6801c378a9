"""Players, and how a plugin looks after them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from typing import Any, Protocol, TypeVar

from tenwise_qt.api._skill import Skill

T = TypeVar("T")


class Player(Protocol):
    """A player, as one plugin sees them."""

    @property
    def id(self) -> int:
        """Theirs alone in this data folder, whatever they are called."""

    @property
    def name(self) -> str:
        """Any text: never let it be read as markup or a formula."""

    @property
    def face(self) -> int:
        """The number of their picture, for `paint_avatar`."""

    @property
    def data(self) -> MutableMapping[str, Any]:
        """This plugin's JSON data for the player, saved on assignment and deleted with the player."""

    @property
    def shared_data(self) -> MutableMapping[str, Any]:
        """The same as `App.data`, for an observer or a way, which is given only a player."""

    def data_of(self, plugin: str) -> MutableMapping[str, Any]:
        """For a plugin's public functions, which need their own data whichever plugin calls them."""

    def has_played(self, mode: str | None = None, seed: int | None = None) -> bool:
        """Whether a move of theirs is stored: in any game, in one mode, or on one deal of it."""

    def skills(self) -> Mapping[str, Skill]:
        """Every plugin's skills by id, in their order."""


class Roster(Protocol):
    """Changes to who plays here. Nothing in it asks the user, or any guard.

    A name that is unfit or taken, or a store that cannot be written, raises UserError.
    """

    def add(self, name: str) -> Player: ...

    def rename(self, player: Player, name: str) -> None: ...

    def set_face(self, player: Player, face: int) -> None: ...

    def hide(self, player: Player) -> None:
        """Take a player off every list, with all that is theirs kept. Their name is then free."""

    def hidden(self) -> Sequence[Player]: ...

    def restore(self, player: Player) -> None:
        """Undo `hide`."""

    def erase(self, player: Player) -> None:
        """Remove a player for good, with their games and every plugin's data for them."""

    def games(self, player: Player) -> Any:
        """Their games as JSON data, for `add_games` on any computer."""

    def add_games(self, player: Player, games: Any) -> None:
        """Of a game that they have already, the longer is kept. Unsound data raises UserError."""

    def all_or_nothing(self, work: Callable[[], T]) -> T:
        """Call `work`, and keep all of its writes, to players and to any data, or none if it raises.

        It is called again if the store has to be restored meanwhile, so it should read what it needs itself.
        """
