"""Who is playing what. Every change of player, mode, way or game goes through here."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

from tenwise_qt.api import Options, Setup, Way
from tenwise_qt.base.errors import PluginError
from tenwise_qt.base.events import Event
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.matches import Matches
from tenwise_qt.core.play.player_games import PlayerGames
from tenwise_qt.core.play.setback import Setback
from tenwise_qt.core.play.setups import agrees_with, check_setup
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
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.store.archive import Slot
from tenwise_qt.core.store.players import PlayerRow, Settings
from tenwise_qt.core.system.instance import Request

T = TypeVar("T")


class Model:
    """Each part of the window subscribes to the events for what it shows.

    One change emits those that apply in the order in which they are listed here.
    """

    def __init__(self, host: Host, player: str | None = None) -> None:
        """It has no `game` until it is asked to show one."""
        self._host = host
        self.about_to_change: Event[()] = Event()
        self.board_wanted: Event[()] = Event()
        """Whatever stands in place of the board is out of date, or someone has asked to see a game."""
        self.player_left: Event[()] = Event()
        self.language_chosen: Event[()] = Event()
        self.player_arrived: Event[()] = Event()
        self.players_edited: Event[()] = Event()
        self.changed: Event[()] = Event()
        """After every change, with `mode` and `game` up to date."""
        self.plugins_changed: Event[()] = Event()
        """One has been switched, loaded again, or has failed."""
        self._new_player_events = (
            self.board_wanted,
            self.player_left,
            self.language_chosen,
            self.player_arrived,
        )
        self.matches = Matches(host, self.games_of)
        self.ask_to_give_up: Callable[[Game, Callable[[], None]], object] = lambda game, go_on: go_on()
        self.mode: str | None = None
        self.game: Game | None = None
        self.speaks_common_language = False
        self._setback = Setback()
        self._everyone: dict[int, PlayerGames] = {}
        self._ways: dict[tuple[int, str], str] = {}
        """The way on show, by player and mode."""
        if host.shared_settings.get("player") is None:
            host.speak("")  # the first player is named in the system's language
        self._make_current(host.last_player() if player is None else self._named(player))
        host.database.on_replaced = self._save_all

    @property
    def player(self) -> PlayerRow:
        return self.games.player

    @property
    def registry(self) -> Registry:
        """The plugins in use. There is a new one whenever they are loaded again."""
        return self._host.registry

    @property
    def shared_settings(self) -> Settings:
        return self._host.shared_settings

    def players(self) -> list[PlayerRow]:
        return self._host.players.all()

    def face(self, player: PlayerRow) -> int:
        return self._host.players.face(player)

    def games_of(self, player: PlayerRow) -> PlayerGames:
        if player.id not in self._everyone:
            self._everyone[player.id] = PlayerGames(self._host, player)
        return self._everyone[player.id]

    # Games

    def show(self, mode: str | None = None, way: str | None = None) -> None:
        """Show a way's latest game, or a new one. What is left out stays as it was."""
        with self._changing(self.board_wanted):
            self._choose(mode or self.mode, way)

    def start(self, way: str, setup: Setup, slot_name: str = "", afresh: bool = False) -> None:
        """Go on with the game in a slot if it is under way from this set-up, and otherwise replace it.

        `afresh` replaces it in either case.
        """
        check_setup(self.registry, way_named(self.registry, setup.mode, way), setup, slot_name)
        slot = Slot(setup.mode, way, str(setup.seed) if way == CHALLENGE else slot_name)
        with suppress(PluginError):
            old = self.games.in_slot(slot)
            if old and not (old.finished or afresh) and agrees_with(old.setup, setup):
                with self._changing(self.board_wanted):
                    self._bring_forward(slot)
            else:
                self._replace(slot, setup)

    def play_deal(self, mode: str, seed: int) -> None:
        """As a challenge, unless the mode has a way of its own, and so lists no challenges."""
        home = home_way(self.registry, mode)
        self.start(CHALLENGE if home == CLASSIC else home, Setup(mode, seed), str(seed))

    def new_game(self) -> None:
        """Replace the game on the board with another of its way, or the same again if the way makes none."""
        if game := self.game:
            mode = game.mode.id
            with suppress(PluginError):
                if game.way.id == PRACTICE:
                    setup = Setup(mode, options=self.games.choices.settings_in(mode, game.options))
                else:
                    setup = self._new_setup(game.way, mode) or game.setup
                self._replace(game.slot, setup)

    def switch_practice(self) -> None:
        if game := self.game:
            self.show(way=self.saved_way(game.mode.id) if game.way.id == PRACTICE else PRACTICE)

    def change_variants(self, wanted: Options, then: Callable[[], object]) -> None:
        """Practise with just these variants: from the same position if they would have led there.

        `then` is called unless the player chooses to keep the game as it is.
        """
        old, games = self.game, self.games
        if old is None or old.way.id != PRACTICE:
            return
        kept = False
        with self._changing(self.board_wanted):
            kept = not old.sealed and games.change_options(old, games.choices.options(old.mode.id, wanted))
        if kept:
            then()
        else:
            self._replace(old.slot, Setup(old.mode.id, options=wanted), then=then)

    def saved_way(self, mode: str) -> str:
        """The way to go back to from one that is not saved."""
        registry, way = self.registry, self.games.settings.get(f"way/{mode}")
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
            self.play_deal(mode, request.seed)
        else:
            self.show(mode, self.saved_way(self.registry.mode(mode).id) if request.mode else None)

    # Players and plugins

    def switch_player(self, player: PlayerRow) -> None:
        with self._changing(*self._new_player_events):
            self.speaks_common_language = False
            self._make_current(player)

    def add_player(self, name: str) -> PlayerRow:
        with self._changing(self.players_edited):
            added = self._host.players.add(name)
            if self.language:  # or they might not be able to read their way to the list
                self.games_of(added).settings["language"] = self.language
            return added

    def rename_player(self, player: PlayerRow, name: str) -> PlayerRow:
        with self._changing(self.players_edited):
            renamed = self._host.players.rename(player, name)
            self.games_of(renamed).renamed(renamed)
            return renamed

    def delete_player(self, player: PlayerRow) -> None:
        self.change_players(lambda: self._host.players.delete(player))

    def change_players(self, change: Callable[[], T], with_new_games: Collection[int] = ()) -> T:
        """Make any change to the stored players, then bring those in memory level with it."""
        self.about_to_change.emit()
        result = change()
        stored = {row.id: row for row in self.players()}
        for id_, games in list(self._everyone.items()):
            if id_ not in stored or id_ in with_new_games:
                del self._everyone[id_]
            elif stored[id_] != games.player:
                games.renamed(stored[id_])
        stays = self.player.id in stored
        with self._changing(*([self.players_edited] if stays else self._new_player_events)):
            self._make_current(stored[self.player.id if stays else min(stored)])
        return result

    @property
    def language(self) -> str:
        """The one that the player has chosen, or "" to follow the system."""
        common = self._host.shared_settings.get("language", "")
        return str(common if self.speaks_common_language else self.games.settings.get("language", common))

    def use_common_language(self, adopt: bool) -> None:
        before, self.speaks_common_language = self.language, True
        if adopt:
            self._host.shared_settings["language"] = before
        if self.language != before:
            self.choose_language(self.language)

    def choose_language(self, language: str) -> None:
        with self._changing(self.language_chosen):
            settings = self._host.shared_settings if self.speaks_common_language else self.games.settings
            settings["language"] = language
            self._host.speak(language)

    def switch_plugin(self, name: str, on: bool) -> None:
        with self._changing(self.board_wanted):
            self._host.switch_plugin(name, on)
        self.plugins_changed.emit()

    def reload_plugins(self) -> bool:
        """Stay in the game, or go back to one that a plugin's fault has just cut short."""
        wanted, reloaded = self._setback.game_wanted(self.game), False
        with self._changing(self.board_wanted):
            reloaded = self._host.reload_plugins()
            if wanted and reloaded:
                self.games.put_back(wanted)
                self._choose(wanted.mode.id, wanted.way.id)
        self._setback.note(wanted, self.game)
        self.plugins_changed.emit()
        return reloaded

    def recover(self) -> None:
        """After a plugin has failed: play on without its variants, or leave its way."""
        game, registry = self.game, self.registry
        if game and (
            game.way.id not in ways_of(registry, game.mode.id)
            or registry.working(game.mode.id, game.options) != game.options
        ):
            wanted = self._setback.game_wanted(game)
            self.about_to_change.emit()
            self._load_game()
            self._setback.note(wanted, self.game)
        self.changed.emit()
        self.plugins_changed.emit()

    @contextmanager
    def _changing(self, *events: Event[()]) -> Iterator[None]:
        """A plugin's fault, which has been reported, cuts the change short."""
        self.about_to_change.emit()
        try:
            with suppress(PluginError):
                yield
        finally:
            self._load_game()
            for event in (*events, self.changed):
                event.emit()

    def _replace(self, slot: Slot, setup: Setup, then: Callable[[], object] | None = None) -> None:
        """The one place where a game under way is given up. From its first move on, the player is asked."""
        games = self.games

        def go_on() -> None:
            if games is self.games:
                with self._changing(self.board_wanted):
                    games.begin(slot, setup)
                    self._bring_forward(slot)
                    if then:
                        then()

        old = games.in_slot(slot)
        if old and not old.finished and old.way.confirms and old.session.moves > old.first_move:
            self.ask_to_give_up(old, go_on)
        else:
            go_on()

    def _bring_forward(self, slot: Slot) -> None:
        self.games.bring_forward(slot)
        self._choose(slot.mode, slot.way)

    def _choose(self, mode: str | None, way: str | None) -> None:
        self.mode = mode
        if mode and way:
            self._ways[self.player.id, mode] = way

    def _load_game(self) -> None:
        """Put the chosen way's game on the board, or else that of the nearest way that has one."""
        registry, self.game = self.registry, None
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
        with self.registry.faults.blame(plugin := owner_of(self.registry, way)):
            setup = replace(
                expect(way.setup(self.games.player_for(plugin), mode), Setup, "Way.setup"), mode=mode
            )
            check_setup(self.registry, way, setup)
            return setup

    def _remember(self, mode: str, way: Way) -> None:
        self._ways[self.player.id, mode] = way.id
        values: dict[str, object] = {"mode": mode, f"practising/{mode}": way.id == PRACTICE}
        if is_saved(way):
            values[f"way/{mode}"] = way.id
        for key, value in values.items():
            if self.games.settings.get(key) != value:
                self.games.settings[key] = value

    def _make_current(self, player: PlayerRow) -> None:
        self.games = self.games_of(player)
        self._host.speak(self.language)
        if self._host.shared_settings.get("player") != player.id:
            self.games.settings.setdefault("mode", None)  # stores the player
            self._host.shared_settings["player"] = player.id
        last = self.games.settings.get("mode")
        self.mode = last if isinstance(last, str) else None

    def _named(self, name: str) -> PlayerRow:
        return self._host.players.named(name) or self._host.players.add(name)

    def _ticked(self, mode: str) -> Options:
        return {variant: {} for variant in self.games.choices.ticked(mode)}

    def _mode_with(self, variants: Sequence[str]) -> str | None:
        """The chosen mode, unless only another has these variants."""
        registry = self.registry
        return min(
            registry.modes,
            key=lambda mode: (not set(variants) <= set(registry.variants(mode)), mode != self.mode),
            default=None,
        )

    def _save_all(self) -> None:
        """The store has been replaced by its backup, so write again what is newer than that."""
        for games in list(self._everyone.values()):
            self._host.players.keep(games.player)
            games.save_all()
