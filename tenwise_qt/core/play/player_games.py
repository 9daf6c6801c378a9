"""One player's games. In each mode, practice lies on top of a challenge, and that on their own game."""

import random
import time
from collections.abc import Sequence
from contextlib import suppress

from tenwise_qt.api import GameRecord, Options, Player, tr
from tenwise_qt.api._dice import SEEDS
from tenwise_qt.core.errors import PluginError
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game, ScoredGame
from tenwise_qt.core.play.practice import PracticeChoices
from tenwise_qt.core.play.session import IllegalAction, Position, Session
from tenwise_qt.core.store.archive import Archive, GameRow
from tenwise_qt.core.store.players import PlayerRow, PluginPlayer, Settings, new_id


class PlayerGames:
    def __init__(self, host: Host, player: PlayerRow) -> None:
        self.player = player
        self.settings = Settings(host.database, player)
        self.archive = Archive(host.database, player)
        self.choices = PracticeChoices(host.registry, self.settings, self.player_for)
        self._host = host
        self._registry = host.registry
        self._practice: dict[str, Game] = {}
        self._scored: dict[tuple[str, bool], ScoredGame | None] = {}
        host.database.on_replaced = self._save_open_games

    def player_for(self, plugin: str) -> Player:
        return PluginPlayer(self._host.database, self.player, plugin)

    def game(self, mode: str) -> Game:
        """The game that is on top, resumed or begun as needed. Raises PluginError."""
        game = self._practice.get(mode)
        if game and not game.options.keys() <= self._registry.variants(mode).keys():
            game = self._without_failed_variants(game)
        return game or self.scored(mode, True) or self.scored(mode, False) or self._begin(mode)

    def scored(self, mode: str, challenge: bool) -> ScoredGame | None:
        if (mode, challenge) not in self._scored:
            self._scored[mode, challenge] = self._resume(mode, challenge)
        return self._scored[mode, challenge]

    def new_game(self, mode: str) -> None:
        """Give up the game on top. After a challenge, a parked game that is under way comes back."""
        game = self.game(mode)
        if not isinstance(game, ScoredGame):
            self.start_practice(mode, self._settings_in(game))
            return
        self._put_away(game)
        if game.challenge and (own := self.scored(mode, False)) and own.finished:
            self._put_away(own)

    def start_challenge(self, mode: str, seed: int) -> None:
        """Play a known deal, or go on with it, parking the player's own game."""
        self.leave_practice(mode)
        if current := self.scored(mode, True):
            if current.seed == seed and not current.finished:
                return
            self._put_away(current)
        self._begin(mode, seed)

    def start_practice(self, mode: str, wanted: Options | None = None, seed: int | None = None) -> None:
        wanted = {id_: {} for id_ in self.choices.ticked(mode)} if wanted is None else wanted
        self.practise(
            GameRecord(mode, _fresh_seed() if seed is None else seed, (), self.choices.options(mode, wanted))
        )

    def practise(self, record: GameRecord) -> Game:
        """Practise from the end of a record, or from its start if its options cannot reach that far."""
        while True:
            sound = self._registry.variants(record.mode)
            options = {id_: settings for id_, settings in record.options.items() if id_ in sound}
            try:
                session = self._replayed(record, options) or self._replayed(record, options, ())
                break
            except PluginError:
                if options.keys() <= self._registry.variants(record.mode).keys():
                    raise
        assert session
        game = Game(self._registry, self._registry.mode(record.mode), record.seed, options, session)
        self._practice[record.mode] = self._observed(game)
        return game

    def change_practice(self, mode: str, variants: Sequence[str], reread: str | None = None) -> None:
        """Change the variants, keeping the practice game if they would have led to the same position.

        `reread` names a variant whose remembered settings have changed.
        """
        old = self._practice.get(mode)
        kept = {id_: old.options[id_] for id_ in variants if old and id_ in old.options and id_ != reread}
        options = self.choices.options(mode, {id_: kept.get(id_, {}) for id_ in variants})
        if old and not old.sealed:
            new = self.practise(GameRecord(mode, old.seed, tuple(old.session.actions), options))
            if new.session.state == old.session.state:
                new.furthest, new.helped = old.furthest, new.helped or old.helped
                return
        self.start_practice(mode, options)

    def leave_practice(self, mode: str) -> None:
        self._practice.pop(mode, None)

    def reveal(self, row: GameRow) -> GameRecord:
        """A finished game's record. Whoever knows its seed must not undo, so this gives that up."""
        game = self._scored.get((row.mode, bool(row.challenge)))
        if game and game.row.id == row.id:
            game.seal()
        elif not row.sealed:
            self.archive.seal(row)
        return self.archive.record(row)

    def _without_failed_variants(self, old: Game) -> Game:
        """Play on from the last good position, even if only the variant that failed could have led there."""
        game, reached = self.practise(old.record()), old.session
        if game.session.state != reached.state:
            position = Position(reached.state, len(reached.actions), reached.moves)
            game.session = Session(game.session.rules, position, reached.actions)
        game.sealed, game.furthest = old.sealed, old.furthest
        return game

    def _save_open_games(self) -> None:
        for game in filter(None, list(self._scored.values())):
            game.save()

    def _settings_in(self, game: Game) -> Options:
        """A game's options without their prepared data, which each new game gets afresh."""
        variants = self._registry.variants(game.mode.id)
        return {
            id_: {
                setting.id: values[setting.id] for setting in variants[id_].settings if setting.id in values
            }
            for id_, values in game.options.items()
        }

    def _replayed(
        self, record: GameRecord, options: Options, actions: Sequence[str] | None = None
    ) -> Session | None:
        with suppress(IllegalAction):
            rules = self._registry.rules(record.mode, options)
            return Session.replayed(rules, record.seed, record.actions if actions is None else actions)
        return None

    def _begin(self, mode: str, challenge: int | None = None) -> ScoredGame:
        seed, now = _fresh_seed() if challenge is None else challenge, time.time()
        version = self._registry.mode(mode).rules_version
        row = GameRow(new_id(), self.player.id, mode, version, seed, challenge is not None, now, now)
        session = Session.replayed(self._registry.rules(mode, {}), seed)
        game = self._scored[mode, row.challenge] = ScoredGame(self._registry, self.archive, row, session)
        self._observed(game).save()
        return game

    def _resume(self, mode: str, challenge: bool) -> ScoredGame | None:
        if not (saved := self.archive.on_board(mode, challenge)):
            return None
        row, declared = saved[0], self._registry.mode(mode)
        if row.rules_version == declared.rules_version:
            with suppress(IllegalAction):
                game = ScoredGame.resume(self._registry, self.archive, *saved)
                self._observed(game)
                return game
        self.archive.seal(row)
        self.archive.clear_board(row)
        if row.moves and not row.finished:
            changed = tr("The rules of {game} have changed, so your game has ended. Its score is in History.")
            self._host.notices.post(changed.format(game=declared.title))
        return None

    def _put_away(self, game: ScoredGame) -> None:
        game.seal()
        self.archive.clear_board(game.row)
        self._scored[game.mode.id, game.challenge] = None

    def _observed(self, game: Game) -> Game:
        game.observers = self._registry.observers(game.mode.id, self.player_for)
        return game


def _fresh_seed() -> int:
    return random.SystemRandom().randrange(SEEDS)
