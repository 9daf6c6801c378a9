"""Who is playing what. Every change of player, mode, way or game goes through here."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import Enum, auto

from tenwise_qt.api import Options, Setup, Way, tr
from tenwise_qt.api._dice import SEEDS
from tenwise_qt.core.errors import PluginError
from tenwise_qt.core.events import Event
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.matches import Matches
from tenwise_qt.core.play.player_games import PlayerGames
from tenwise_qt.core.play.ways import (
    CHALLENGE,
    CLASSIC,
    PRACTICE,
    home_way,
    is_saved,
    owner_of,
    way_named,
    ways_of,
)
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.core.store.archive import Slot
from tenwise_qt.core.store.players import PlayerRow, new_id
from tenwise_qt.core.system.instance import Request

LONG_GAME = 10
"""From this many moves on, even a player who asks for a new game is asked if they mean it."""


class Change(Enum):
    GAME = auto()
    """Someone asked to see a game."""
    PLAYER = auto()
    NAMES = auto()
    PLUGINS = auto()
    FAULT = auto()


class Model:
    def __init__(self, host: Host, player: str | None = None) -> None:
        """It has no `game` until it is asked to show one."""
        self.host = host
        self.about_to_change: Event[()] = Event()
        self.changed: Event[Change] = Event()
        self.ask_to_give_up: Callable[[Game, Callable[[], None]], object] = lambda game, go_on: go_on()
        self.mode: str | None = None
        self.game: Game | None = None
        self.matches = Matches(host, self.games_of, self._check)
        self._everyone: dict[int, PlayerGames] = {}
        self._ways: dict[tuple[int, str], str] = {}
        """The way on show, by player and mode."""
        self._seat(host.last_player() if player is None else self._named(player))
        host.database.on_replaced = self._save_all

    @property
    def player(self) -> PlayerRow:
        return self.games.player

    def games_of(self, player: PlayerRow) -> PlayerGames:
        if player.id not in self._everyone:
            self._everyone[player.id] = PlayerGames(self.host, player)
        return self._everyone[player.id]

    # Games

    def show(self, mode: str | None = None, way: str | None = None) -> None:
        """Show a way's latest game, or a new one. What is left out stays as it was."""
        with self._changing(Change.GAME):
            self._choose(mode or self.mode, way)

    def start(
        self,
        way_id: str,
        setup: Setup,
        slot_name: str = "",
        afresh: bool = False,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Go on with the game in a slot if it is under way from this set-up, and otherwise replace it.

        `afresh` replaces it in either case. `then` is called unless the player chooses to keep it.
        """
        way, games = way_named(self.host.registry, setup.mode, way_id), self.games
        self._check(way, setup, slot_name)
        slot = Slot(setup.mode, way_id, str(setup.seed) if way_id == CHALLENGE else slot_name)

        def go_on(begin: bool = True) -> None:
            with self._changing(Change.GAME):
                if begin:
                    games.begin(slot, setup)
                games.bring_forward(slot)
                then()
                self._choose(slot.mode, way_id)

        with suppress(PluginError):
            old = games.in_slot(slot)
            if old is None or old.finished:
                go_on()
            elif not afresh and _started_from(old, setup):
                go_on(begin=False)
            # Unless it is on the board, the player may not know that a new game would end this one.
            elif way.confirms and old.session.moves - old.first_move >= (
                LONG_GAME if afresh and old is self.game else 1
            ):
                self.ask_to_give_up(old, go_on)
            else:
                go_on()

    def new_game(self) -> None:
        """Replace the game on the board with another of its way, or the same again if the way makes none."""
        if game := self.game:
            with suppress(PluginError):
                if game.way.id == PRACTICE:
                    setup = Setup(
                        game.mode.id, options=self.games.choices.settings_in(game.mode.id, game.options)
                    )
                else:
                    setup = self._new_setup(game.way, game.mode.id) or game.setup
                self.start(game.way.id, setup, game.slot.name, afresh=True)

    def switch_practice(self) -> None:
        if game := self.game:
            self.show(way=self.saved_way(game.mode.id) if game.way.id == PRACTICE else PRACTICE)

    def change_variants(self, wanted: Options, then: Callable[[], object]) -> None:
        """Practise with just these variants: from the same position if they would have led there."""
        old, games = self.game, self.games
        if old is None or old.way.id != PRACTICE:
            return
        kept = False
        with self._changing(Change.GAME):
            kept = not old.sealed and games.change_options(old, games.choices.options(old.mode.id, wanted))
        if kept:
            then()
        else:
            self.start(PRACTICE, Setup(old.mode.id, options=wanted), afresh=True, then=then)

    def saved_way(self, mode: str) -> str:
        """The way to go back to from one that is not saved."""
        registry, way = self.host.registry, self.games.settings.get(f"way/{mode}")
        return way if isinstance(way, str) and way in ways_of(registry, mode) else home_way(registry, mode)

    def handle_request(self, request: Request) -> None:
        """Do what a command line asked, at launch or from a second launch. Raises UserError."""
        if request.player is not None and (player := self._named(request.player)).id != self.player.id:
            self.switch_player(player)
        mode = request.mode or self._mode_with(request.practice or [])
        if mode is None:
            self.show()
        elif request.practice is not None:
            if request.practice:
                self.games.choices.tick(mode, request.practice)
            self.start(PRACTICE, Setup(mode, request.seed, options=self._ticked(mode)))
        elif request.seed is not None:
            self.start(CHALLENGE, Setup(mode, request.seed))
        else:
            self.show(mode, self.saved_way(self.host.registry.mode(mode).id) if request.mode else None)

    # Players and plugins

    def switch_player(self, player: PlayerRow) -> None:
        with self._changing(Change.PLAYER):
            self._seat(player)

    def add_player(self, name: str) -> PlayerRow:
        with self._changing(Change.NAMES):
            return self.host.players.add(name)

    def rename_player(self, player: PlayerRow, name: str) -> PlayerRow:
        with self._changing(Change.NAMES):
            renamed = self.host.players.rename(player, name)
            self.games_of(renamed).renamed(renamed)
            return renamed

    def delete_player(self, player: PlayerRow) -> None:
        playing, players = player.id == self.player.id, self.host.players
        alone = [each.id for each in players.all()] == [player.id]
        with self._changing(Change.PLAYER if playing else Change.NAMES):
            self._everyone.pop(player.id, None)
            players.delete(player)
            if alone:  # not through add(), to which an empty list already seems to hold a "Player"
                players.keep(PlayerRow(new_id(), tr("Player")))
            if playing:
                self._seat(players.all()[0])

    def switch_plugin(self, name: str, on: bool) -> None:
        with self._changing(Change.PLUGINS):
            self.host.switch_plugin(name, on)

    def recover(self) -> None:
        """After a plugin has failed: play on without its variants, or leave its way."""
        game, registry = self.game, self.host.registry
        if game and (
            game.way.id not in ways_of(registry, game.mode.id)
            or registry.working(game.mode.id, game.options) != game.options
        ):
            self.about_to_change.emit()
            self._load_game()
        self.changed.emit(Change.FAULT)

    @contextmanager
    def _changing(self, change: Change) -> Iterator[None]:
        """A plugin's fault, which has been reported, cuts the change short."""
        self.about_to_change.emit()
        try:
            with suppress(PluginError):
                yield
        finally:
            self._load_game()
            self.changed.emit(change)

    def _choose(self, mode: str | None, way: str | None) -> None:
        self.mode = mode
        if mode and way:
            self._ways[self.player.id, mode] = way

    def _load_game(self) -> None:
        """Put the chosen way's game on the board, or else that of the nearest way that has one."""
        registry, self.game = self.host.registry, None
        self.mode = mode = self.mode if self.mode in registry.modes else self._mode_with([])
        if mode is None:
            return
        practising = self.games.settings.get(f"practising/{mode}")
        chosen = self._ways.get((self.player.id, mode), PRACTICE if practising else None)
        for way_id in dict.fromkeys([chosen, self.saved_way(mode), home_way(registry, mode)]):
            if way_id and (way := ways_of(registry, mode).get(way_id)):
                with suppress(PluginError):
                    self.game = self._latest_game(mode, way)
                if self.game:
                    self._remember(mode, way)
                    return

    def _latest_game(self, mode: str, way: Way) -> Game | None:
        slot = self.games.latest_slot(mode, way.id)
        if slot and (game := self.games.in_slot(slot)):
            return game
        setup = self._new_setup(way, mode)
        return self.games.begin(Slot(mode, way.id), setup) if setup else None

    def _new_setup(self, way: Way, mode: str) -> Setup | None:
        if way.id == PRACTICE:
            return Setup(mode, options=self._ticked(mode))
        if way.setup is None:
            return None
        with self.host.faults.blame(plugin := owner_of(self.host.registry, way)):
            setup = replace(
                expect(way.setup(self.games.player_for(plugin), mode), Setup, "Way.setup"), mode=mode
            )
            self._check(way, setup, "")
            return setup

    def _check(self, way: Way, setup: Setup, slot_name: str) -> None:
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
            self.host.registry.variant(setup.mode, variant)
        json.dumps([setup.start, {id_: {**settings} for id_, settings in setup.options.items()}])

    def _remember(self, mode: str, way: Way) -> None:
        self._ways[self.player.id, mode] = way.id
        values: dict[str, object] = {"mode": mode, f"practising/{mode}": way.id == PRACTICE}
        if is_saved(way):
            values[f"way/{mode}"] = way.id
        for key, value in values.items():
            if self.games.settings.get(key) != value:
                self.games.settings[key] = value

    def _seat(self, player: PlayerRow) -> None:
        self.games = self.games_of(player)
        if self.host.computer.get("player") != player.id:
            self.games.settings.setdefault("mode", None)  # stores the player
            self.host.computer["player"] = player.id
        last = self.games.settings.get("mode")
        self.mode = last if isinstance(last, str) else None

    def _named(self, name: str) -> PlayerRow:
        return self.host.players.named(name) or self.host.players.add(name)

    def _ticked(self, mode: str) -> Options:
        return {variant: {} for variant in self.games.choices.ticked(mode)}

    def _mode_with(self, variants: Sequence[str]) -> str | None:
        """The chosen mode, unless only another has these variants."""
        registry = self.host.registry
        return min(
            registry.modes,
            key=lambda mode: (not set(variants) <= set(registry.variants(mode)), mode != self.mode),
            default=None,
        )

    def _save_all(self) -> None:
        """The store has been replaced by its backup, so write again what is newer than that."""
        for games in list(self._everyone.values()):
            self.host.players.keep(games.player)
            games.save_all()


def _started_from(game: Game, setup: Setup) -> bool:
    """Whether a game's set-up agrees with all that another states."""
    own, options = game.setup, json.loads(json.dumps({id_: {**each} for id_, each in setup.options.items()}))
    return (
        setup.seed in (None, own.seed)
        and (own.start, own.actions) == (json.loads(json.dumps(setup.start)), tuple(setup.actions))
        and own.options.keys() == options.keys()
        and all({**own.options[id_], **given} == own.options[id_] for id_, given in options.items())
    )
