"""One player's games, each in its slot."""

import json
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from tenwise_qt.api import GameRecord, Options, Player, Setup, Way, tr
from tenwise_qt.base.dice import SEEDS
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.practice import PracticeChoices
from tenwise_qt.core.play.stored_game import StoredGame
from tenwise_qt.core.play.ways import is_saved, rules_for, way_named
from tenwise_qt.core.session import IllegalAction, Position, Session
from tenwise_qt.core.store.archive import Archive, GameRow, Slot
from tenwise_qt.core.store.players import PlayerRow, PluginPlayer, Settings

T = TypeVar("T")

_UNRANKED_DEALS_NOTED = 200


class PlayerGames:
    def __init__(self, host: Host, player: PlayerRow) -> None:
        self.player = player
        self.settings = Settings(host.database, player)
        self.archive = Archive(host.database, player)
        self._host = host
        self._open: dict[Slot, Game] = {}
        """The games in memory, the last shown last."""
        self._as_seen_by: dict[str, PluginPlayer] = {}

    @property
    def choices(self) -> PracticeChoices:
        return PracticeChoices(self._host.registry, self.settings, self.player_for)

    def player_for(self, plugin: str) -> Player:
        if plugin not in self._as_seen_by:
            self._as_seen_by[plugin] = PluginPlayer(
                self._host.database, self.player, plugin, self._host.skills
            )
        return self._as_seen_by[plugin]

    def renamed(self, player: PlayerRow) -> None:
        self.player = self.archive.player = player
        for seen in self._as_seen_by.values():
            seen.name = player.name

    def in_slot(self, slot: Slot) -> Game | None:
        """The game that waits there, with today's plugins. Raises PluginError."""
        registry, game = self._host.registry, self._open.get(slot)
        way = way_named(registry, slot.mode, slot.way)
        if game is None:
            game = self._resume(slot, way) if is_saved(way) else None
        elif game.registry is not registry or registry.working(slot.mode, game.options) != game.options:
            game = self._resume(slot, way) if is_saved(way) else self._rebuilt(game, way)
        if game:
            self._open[slot] = game
        else:
            self._open.pop(slot, None)
        return game

    def latest_slot(self, mode: str, way: str) -> Slot | None:
        slots = [slot for slot in reversed(self._open) if slot[:2] == (mode, way)]
        return next(iter(slots or self.archive.slots(mode, way)), None)

    def bring_forward(self, slot: Slot) -> None:
        """Make it its way's latest, and tidy away the way's other games that have nothing left to play."""
        self._open[slot] = self._open.pop(slot)
        for other, game in list(self._open.items()):
            if other[:2] == slot[:2] and other != slot and (game.finished or not (game.begun or game.helped)):
                self.put_away(game)
        for other, row in self.archive.slots(slot.mode, slot.way).items():
            if other not in self._open and row.finished:
                self._put_away_row(row)

    def completed(self, setup: Setup) -> Setup:
        """With a seed and all of its settings, and sharing no data with whoever made it."""
        return replace(
            setup,
            seed=_fresh_seed() if setup.seed is None else setup.seed,
            options=self.choices.options(setup.mode, setup.options),
            start=json.loads(json.dumps(setup.start)),
        )

    def begin(self, slot: Slot, setup: Setup) -> Game:
        """Start a game in place of any that is in the slot. Raises PluginError, and then changes nothing."""
        way = way_named(self._host.registry, slot.mode, slot.way)
        chosen_seed, setup = setup.seed, self.completed(setup)
        game = self._with_working_variants(setup, lambda setup: self._started(slot, way, setup))
        if old := self.in_slot(slot):
            self.put_away(old)
        if chosen_seed is not None:
            game.known_deal = self._meet_deal(game)
        if isinstance(game, StoredGame):
            game.keep_in(self.archive)
        self._open[slot] = game
        game.judge()
        game.save()
        game.tell_plugins("tenwise_game_started")
        return game

    def change_options(self, old: Game, options: Options) -> bool:
        """Go on with an unsaved game under other variants. False if they cannot lead to its position."""
        with suppress(IllegalAction):
            new = self._with_working_variants(
                replace(old.setup, options=options),
                lambda setup: self._game(old.slot, old.way, setup, tuple(old.session.actions)),
            )
            if new.session.state == old.session.state:
                new.continue_from(old)
                self._open[old.slot] = new
                return True
        return False

    def put_back(self, game: Game) -> None:
        """Make it the game in its slot again, and its way's latest."""
        self._open.pop(game.slot, None)
        self._open[game.slot] = game

    def put_away(self, game: Game) -> None:
        game.seal()
        if isinstance(game, StoredGame):
            self.archive.clear_board(game.row)
        del self._open[game.slot]

    def seal_and_record(self, row: GameRow) -> GameRecord:
        """A finished game's record. Whoever knows its seed must not undo, so this gives that up."""
        if game := next((game for game in self._stored() if game.row.id == row.id), None):
            game.seal()
        elif not row.sealed:
            self.archive.seal(row)
        return self.archive.record(row)

    def save_all(self) -> None:
        for game in self._stored():
            game.save()

    def _meet_deal(self, game: Game) -> bool:
        """Whether the player has met it before. Only ranked games are kept, so others' seeds are noted."""
        key = f"unranked-deals/{game.mode.id}"
        noted = self.settings.get(key, [])
        if game.seed in noted or self.player_for("").has_played(game.mode.id, game.seed):
            return True
        if not game.way.ranked:
            self.settings[key] = [*noted, game.seed][-_UNRANKED_DEALS_NOTED:]
        return False

    def _stored(self) -> list[StoredGame]:
        return [game for game in self._open.values() if isinstance(game, StoredGame)]

    def _game(self, slot: Slot, way: Way, setup: Setup, actions: tuple[str, ...]) -> Game:
        assert setup.seed is not None
        session = Session.replayed(rules_for(self._host.registry, way, setup), setup.seed, actions)
        kind = StoredGame if is_saved(way) else Game
        return kind(self._host.registry, self.player_for, slot, way, setup, session)

    def _started(self, slot: Slot, way: Way, setup: Setup) -> Game:
        """From the end of the set-up's actions, or from its opening if its variants cannot reach that far."""
        with suppress(IllegalAction):
            return self._game(slot, way, setup, setup.actions)
        return self._game(slot, way, replace(setup, actions=()), ())

    def _rebuilt(self, old: Game, way: Way) -> Game:
        """Play on from the same position, even if only a variant that has gone could have led there."""
        reached = old.session

        def rebuild(setup: Setup) -> Game:
            with suppress(IllegalAction):
                game = self._game(old.slot, way, setup, tuple(reached.actions))
                if setup.options == old.options or game.session.state == reached.state:
                    return game
            game = self._game(old.slot, way, setup, ())
            position = Position(reached.state, len(reached.actions), reached.moves)
            game.session = Session(game.session.rules, position, reached.actions)
            if game.registry is not old.registry:  # a plugin's fault has had its own notice
                kept = tr("The rules have changed, and the old position was kept. A new game starts afresh.")
                self._host.notices.forget(kept)
                self._host.notices.post(kept)
            return game

        wanted = {**old.missing_options, **old.options}
        game = self._with_working_variants(replace(old.setup, options=wanted), rebuild)
        game.missing_options = {id_: each for id_, each in wanted.items() if id_ not in game.options}
        game.continue_from(old)
        return game

    def _with_working_variants(self, setup: Setup, build: Callable[[Setup], T]) -> T:
        """A variant that fails meanwhile is left out, and the rest are tried again."""
        registry = self._host.registry
        while True:
            setup = replace(setup, options=registry.working(setup.mode, setup.options))
            try:
                return build(setup)
            except PluginError:
                if registry.working(setup.mode, setup.options) == setup.options:
                    raise

    def _resume(self, slot: Slot, way: Way) -> Game | None:
        if not (saved := self.archive.in_slot(slot)):
            return None
        registry = self._host.registry
        row, mode = saved.row, registry.mode(slot.mode)
        if row.rules_version == mode.rules_version:
            with suppress(IllegalAction):
                return StoredGame.resume(registry, self.player_for, self.archive, slot, way, saved)
        self._put_away_row(row)
        if row.moves and not row.finished:
            changed = (
                tr("The rules of {game} have changed, so your game has ended. Its score is in History.")
                if way.ranked
                else tr("The rules of {game} have changed, so your game has ended.")
            )
            self._host.notices.post(changed.format(game=mode.title))
        return None

    def _put_away_row(self, row: GameRow) -> None:
        self.archive.seal(row)
        self.archive.clear_board(row)


def _fresh_seed() -> int:
    return random.SystemRandom().randrange(SEEDS)
