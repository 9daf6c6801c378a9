"""What menus and buttons ask for that needs a dialog or a plugin. Dialogs are imported when first used."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import GameRecord, GameTool, MenuItem, Mode, Offer, Way, Window, tr, tr_n
from tenwise_qt.core.host import Host
from tenwise_qt.core.languages import current_language
from tenwise_qt.core.play.game import Game, PluginGame
from tenwise_qt.core.play.guards import Guards
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.ways import CHALLENGE, owner_of, ways_of
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.core.store.archive import GameRow
from tenwise_qt.core.store.players import PlayerRow
from tenwise_qt.ui.pads.switch import PadSwitch
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.dialogs import confirm

if TYPE_CHECKING:
    from tenwise_qt.ui.dialogs.preferences import PreferencesDialog

_LIST_DELAY_MS = 250  # a list opened before its dialog is on the screen is misplaced, or shut at once


class Commands:
    def __init__(
        self,
        parent: QWidget,
        host: Host,
        model: Model,
        appearance: Appearance,
        window_for: Callable[[str], Window],
        pads: PadSwitch,
    ) -> None:
        self._parent = parent
        self._host = host
        self._model = model
        self._appearance = appearance
        self.window_for = window_for
        self.guards = Guards(model, window_for)
        self._pads = pads

    def menu_items(self) -> list[MenuItem]:
        return [item for item in self._items_for_the_way() if self._is_shown(item)]

    def menu_buttons(self) -> list[Offer]:
        # This runs after every move, so only a button's plugin is asked: the answer may come from the store.
        buttons = [item for item in self._items_for_the_way() if item.button and self._is_shown(item)]
        return [Offer(item.title, partial(self.run_plugin, item)) for item in buttons]

    def _items_for_the_way(self) -> list[MenuItem]:
        """The plugins' items for the chosen mode and way. Those made for the way come first."""
        model = self._model
        way = model.game and model.game.way.id
        items = sorted(model.registry.declared(MenuItem), key=lambda item: not item.ways)
        in_mode = [item for item in items if not item.modes or model.mode in item.modes]
        return [item for item in in_mode if not item.ways or way in item.ways]

    def _is_shown(self, item: MenuItem) -> bool:
        if item.shown:
            registry = self._model.registry
            with registry.faults.contain(plugin := registry.owner(item)):
                return item.shown(self.window_for(plugin))
        return item.shown is None

    def run_plugin(self, item: MenuItem | GameTool, *arguments: GameRecord) -> None:
        registry = self._model.registry
        with registry.faults.contain(plugin := registry.owner(item)):
            item.run(self.window_for(plugin), *arguments)

    def open_way(self, way: Way) -> None:
        model, registry = self._model, self._model.registry
        if way.open:
            with registry.faults.contain(plugin := owner_of(registry, way)):
                way.open(self.window_for(plugin))
        elif way.id == CHALLENGE and model.mode and not model.games.latest_slot(model.mode, way.id):
            self.ask_for_code()
        else:
            model.show(way=way.id)

    def switch_player(self, player: PlayerRow) -> None:
        if player.id != self._model.player.id:
            self._model.switch_player(player)
            self.welcome(chosen=True)

    def welcome(self, chosen: bool) -> bool:
        """True if a plugin has chosen what to show."""
        return self._offer_to_plugins("tenwise_welcome", chosen=chosen)

    def choose_mode(self, mode: str) -> None:
        another = mode != self._model.mode
        self._model.show(mode)
        if another:
            self._offer_to_plugins("tenwise_mode_chosen")

    def play_deal(self, mode: str, seed: int) -> None:
        if not self._offer_to_plugins("tenwise_code_entered", mode=mode, seed=seed):
            self._model.play_deal(mode, seed)

    def _offer_to_plugins(self, hook: str, **arguments: object) -> bool:
        """To each in turn, until one answers True."""
        registry = self._model.registry
        for plugin in registry.implementing(hook):
            with registry.faults.contain(plugin):
                if registry.call(hook, [plugin], window=self.window_for(plugin), **arguments):
                    return True
        return False

    def ask_to_give_up(self, game: Game, go_on: Callable[[], None]) -> None:
        moves = game.session.moves - game.first_move
        if game is self._model.game:
            question = tr_n("Give up this game after {n} move?", "Give up this game after {n} moves?", moves)
        else:
            # Translators: {way} is Classic, Practice or the like.
            question = tr_n(
                "Your {game} game under {way} has {n} move. Give it up for this one?",
                "Your {game} game under {way} has {n} moves. Give it up for this one?",
                moves,
            ).format(game=game.mode.title, way=game.way.title)
        fate = tr("It will count as finished.") if game.way.ranked else tr("It will not be kept.")
        if cost := game.way.give_up_cost:
            with game.registry.faults.contain(plugin := owner_of(game.registry, game.way)):
                fate = expect(cost(PluginGame(game, plugin)), str, "Way.give_up_cost") or fate
        confirm(self._parent, f"{question} {fate}", tr("Give up"), go_on)

    def history_words(self, row: GameRow) -> str:
        """What a finished game's way says of it, if that way is installed and has anything to say."""
        registry, archive = self._model.registry, self._model.games.archive
        if (way := ways_of(registry, row.mode).get(row.way)) and way.history:
            with registry.faults.contain(plugin := owner_of(registry, way)):
                first = archive.is_first_on_deal(row)
                return expect(
                    way.history(self.window_for(plugin), row.mode, row.seed, first), str, "Way.history"
                )
        return ""

    def ask_for_code(self) -> None:
        from tenwise_qt.ui.dialogs.code import ask_for_code

        ask_for_code(self._parent, self._model, self.play_deal)

    def show_help(self) -> None:
        from tenwise_qt.ui.dialogs.help import show_help

        model, registry = self._model, self._model.registry
        subjects: list[Mode | Way] = [
            *registry.modes.values(),
            *(way for way in registry.declared(Way) if way.help),
        ]
        current = (model.game.way if model.game.way.help else model.game.mode) if model.game else None
        show_help(self._parent, subjects, current, self._appearance)

    def show_about(self) -> None:
        from tenwise_qt.ui.dialogs.about import show_about

        show_about(self._parent, self._host.folder)

    def show_players(self) -> None:
        from tenwise_qt.ui.dialogs.players import PlayersDialog

        PlayersDialog(self._parent, self._model, self.switch_player, self.guards).present()

    def show_plugins(self) -> None:
        from tenwise_qt.ui.dialogs.plugins import PluginsDialog

        model = self._model
        self.guards.ask(
            "plugins", lambda: PluginsDialog(self._parent, self._host, model.switch_plugin).present()
        )

    def reload_plugins(self) -> None:
        if self._model.reload_plugins() and not self._model.registry.faults.causes:
            self.window_for("").tell(tr("Plugins reloaded."))

    def show_preferences(self) -> None:
        self._open_preferences()

    def show_languages(self) -> None:
        (box := self._open_preferences().language).setFocus()
        QTimer.singleShot(_LIST_DELAY_MS, box, box.showPopup)

    def _open_preferences(self) -> "PreferencesDialog":
        from tenwise_qt.ui.dialogs.language_box import LanguageBox
        from tenwise_qt.ui.dialogs.preferences import PreferencesDialog

        model = self._model
        modes = list(model.registry.modes.values())
        language = LanguageBox(model.language, self._ask_for_language)
        dialog = PreferencesDialog(
            self._parent, model.player.name, modes, self._appearance, self._pads, language
        )
        dialog.present()
        return dialog

    def _ask_for_language(self, language: str) -> None:
        if self._model.speaks_common_language:
            self.guards.ask("language", lambda: self._choose_language(language))
        else:
            self._choose_language(language)

    def _choose_language(self, language: str) -> None:
        """A new language closes every dialog, so Preferences opens again in it."""
        before = current_language()
        self._model.choose_language(language)
        if current_language() != before:
            self._open_preferences().language.setFocus()
