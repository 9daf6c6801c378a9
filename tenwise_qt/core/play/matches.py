"""Games that are played at once. They belong to no one player, and last as long as the window."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tenwise_qt.api import Player, Seat, Setup, Skill, Turn, tr
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.player_games import PlayerGames
from tenwise_qt.core.play.setups import check_setup
from tenwise_qt.core.play.ways import is_saved, rules_for, way_named
from tenwise_qt.core.session import Session
from tenwise_qt.core.store.archive import Slot
from tenwise_qt.core.store.players import PlayerRow


class MatchGame(Game):
    seat: Seat

    @property
    def pauses(self) -> bool:
        """Not by itself: the match has one pause for all of its games."""
        return False


class _GuestGame(MatchGame):
    """It counts for nobody, so no plugin hears of it."""

    def tell_plugins(self, hook: str) -> None:
        pass

    def _tell_observers(self, turn: Turn) -> None:
        pass


class _Guest:
    def __init__(self) -> None:
        self.face = 0
        self.id, self.name, self.data = 0, tr("Guest"), dict[str, Any]()
        self.shared_data = dict[str, Any]()

    def has_played(self, mode: str | None = None, seed: int | None = None) -> bool:
        return False

    def data_of(self, plugin: str) -> dict[str, Any]:
        return {}

    def skills(self) -> dict[str, Skill]:
        return {}


def _guest_for(plugin: str) -> Player:
    return _Guest()


class Matches:
    def __init__(self, host: Host, games_of: Callable[[PlayerRow], PlayerGames]) -> None:
        self._host, self._games_of = host, games_of
        self._latest: dict[Slot, list[MatchGame]] = {}

    def start(self, way_id: str, seats: Sequence[Seat]) -> None:
        """In place of the way's last match in that mode. If it raises, nothing has changed."""
        if len(modes := {seat.setup.mode for seat in seats}) != 1:
            raise ValueError("a match needs one or more seats, all in one mode")
        slot, games = Slot(modes.pop(), way_id), []
        anyone = self._games_of(self._host.last_player())
        shared_seed = anyone.completed(Setup(slot.mode)).seed
        if is_saved(way := way_named(self._host.registry, slot.mode, way_id)):
            raise ValueError("a match cannot be played in a way that is saved or ranked")
        for seat in seats:
            check_setup(self._host.registry, way, seat.setup)
            setup = (self._games_of(row) if (row := self._player_at(seat)) else anyone).completed(seat.setup)
            if seat.setup.seed is None:
                setup = replace(setup, seed=shared_seed)
            games.append(self._game(slot, seat, setup, setup.actions))
        for old in self._latest.get(slot, []):
            old.seal()
        self._latest[slot] = games
        for game in games:
            game.judge()
            game.tell_plugins("tenwise_game_started")

    def games(self, way_id: str, mode: str) -> list[MatchGame]:
        """The latest match, with today's plugins and players. A guest takes the place of one who has gone."""
        games = self._latest.get(slot := Slot(mode, way_id), [])
        for index, old in enumerate(games):
            deleted = not isinstance(old, _GuestGame) and self._player_at(old.seat) is None
            if deleted or old.registry is not self._host.registry:
                games[index] = self._game(slot, old.seat, old.setup, old.session.actions)
                games[index].continue_from(old)
        return list(games)

    def _player_at(self, seat: Seat) -> PlayerRow | None:
        return next(
            (row for row in self._host.players.all() if seat.player and row.id == seat.player.id), None
        )

    def _game(self, slot: Slot, seat: Seat, setup: Setup, actions: Sequence[str]) -> MatchGame:
        assert setup.seed is not None
        registry, row = self._host.registry, self._player_at(seat)
        way = way_named(registry, slot.mode, slot.way)
        session = Session.replayed(rules_for(registry, way, setup), setup.seed, actions)
        player_for = self._games_of(row).player_for if row else _guest_for
        game = (MatchGame if row else _GuestGame)(registry, player_for, slot, way, setup, session)
        game.seat = seat
        return game
