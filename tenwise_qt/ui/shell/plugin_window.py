"""The API's `Window`, for one plugin."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Game, GameRecord, LiveBoards, Options, Player, Roster, Seat, Setup, tr
from tenwise_qt.api.tiles import Renderer, Stage, Theme, Worker
from tenwise_qt.core.host import Host, PluginApp
from tenwise_qt.core.play.game import PluginGame
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.ways import PRACTICE, way_named
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.core.roster import PluginRoster
from tenwise_qt.core.store.players import PlayerRow
from tenwise_qt.kit.overrides import with_overrides_guarded
from tenwise_qt.kit.worker import worker_for
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.ui.play.pane import BoardContent, BoardPane, Overlay
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.ui.shell.commands import Commands
from tenwise_qt.ui.shell.notice_bar import NoticeBar
from tenwise_qt.ui.shell.page_stack import PageStack, Title
from tenwise_qt.widgets.dialogs import Dialog, confirm


class PluginWindow(PluginApp):
    def __init__(
        self,
        host: Host,
        plugin: str,
        model: Model,
        appearance: Appearance,
        pages: PageStack,
        pane: Callable[[], LivePane],
        notices: NoticeBar,
        commands: Commands,
    ) -> None:
        super().__init__(host, plugin)
        self._model, self._appearance = model, appearance
        self._pages, self._pane, self._notices = pages, pane, notices
        self._commands = commands

    @property
    def player(self) -> Player:
        return self._model.games.player_for(self._plugin)

    @property
    def theme(self) -> Theme:
        return self._appearance.theme

    @property
    def mode(self) -> str | None:
        return self._model.mode

    @property
    def game(self) -> Game | None:
        return PluginGame(self._model.game, self._plugin) if self._model.game else None

    @cached_property
    def roster(self) -> Roster:
        return PluginRoster(self._host.database, self._plugin, self.skills, self._model.change_players)

    @property
    def front(self) -> QWidget:
        window = self._pages.window()
        # A file dialog gives its answer just before it closes, and would take a new child with it.
        dialogs = [each for each in window.findChildren(Dialog) if each.isVisible()]
        return dialogs[-1] if dialogs else window

    def switch_player(self, player: Player) -> None:
        rows = {row.id: row for row in self._host.players.all()}
        self._model.switch_player(rows[player.id])
        self._commands.welcome(chosen=True)

    def use_common_language(self, adopt: bool = False) -> None:
        self._model.use_common_language(adopt)

    def guarded(self, action: str, then: Callable[[], object], player: Player | None = None) -> None:
        def run() -> None:
            with self._host.faults.contain(self._plugin):
                then()

        self._commands.guards.ask(action, run, PlayerRow(player.id, player.name) if player else None)

    def code(self, mode: str, seed: int) -> str:
        game = self._model.game
        if game and game.way.ranked and game.finished and (game.mode.id, game.seed) == (mode, seed):
            game.seal()  # whoever knows the seed must not undo
        return super().code(mode, seed)

    def play(self, way: str, game: Setup | str, *, slot: str = "", afresh: bool = False) -> None:
        if isinstance(game, Setup):
            self._model.start(way, game, expect(slot, str, "slot"), afresh)
            return
        chosen = way_named(self._host.registry, game, way)
        had_one = self._model.games.latest_slot(game, way) is not None
        self._model.show(game, way)
        if afresh and had_one and self._model.game and self._model.game.way.id == chosen.id:
            self._model.new_game()

    def practise(
        self,
        game: GameRecord | str,
        variants: Options,
        *,
        keep_chosen: bool = False,
        without: Sequence[str] = (),
    ) -> None:
        mode = self._host.registry.mode(game if isinstance(game, str) else game.mode).id
        if keep_chosen:
            declared, ticked = self._host.registry.variants(mode), self._model.games.choices.ticked(mode)
            kept = [id_ for id_ in ticked if not declared[id_].helps and id_ not in without]
            variants = {id_: {} for id_ in kept} | dict(variants)
        seed, actions = (None, ()) if isinstance(game, str) else (game.seed, tuple(game.actions))
        self._model.start(PRACTICE, Setup(mode, seed, options=variants, actions=actions), afresh=True)

    def start_match(self, way: str, seats: Sequence[Seat]) -> None:
        self._model.matches.start(way, [expect(seat, Seat, "start_match()") for seat in seats])

    def match(self, way: str, mode: str) -> Sequence[Game]:
        return [PluginGame(game, self._plugin) for game in self._model.matches.games(way, mode)]

    def live_boards(self, page: QWidget, way: str, mode: str, again: Callable[[], object]) -> LiveBoards:
        from tenwise_qt.ui.play.match_boards import MatchBoards

        if not (games := self._model.matches.games(way, mode)):
            raise LookupError(f"no match of {way!r} has been started in {mode!r}")
        return MatchBoards(page, self._host, self._appearance, games, again)

    def hint(self, overlay: Callable[[Stage], Renderer[Any]]) -> None:
        game = self._pane().game
        if game is None or game.finished:
            return

        def show() -> None:
            if game is self._pane().game:
                game.take_hint()
                self._pane().show_hint(Overlay(self._plugin, overlay))

        self._pages.close_all()
        if game.ranked:
            question = tr("With a hint, this game will stay out of your records. Show one?")
            confirm(self._pages.window(), game.way.hint_cost or question, tr("Show a hint"), show)
        else:
            show()

    def tell(self, text: str) -> None:
        self._notices.post_news(expect(text, str, "tell()"))

    def show_page(self, title: Title, build: Callable[[], QWidget], *, alone: bool = False) -> None:
        def guarded() -> QWidget | None:
            with self._host.faults.contain(self._plugin):
                return expect(with_overrides_guarded(build), QWidget, "show_page()")
            return None

        def guarded_title() -> str:
            with self._host.faults.contain(self._plugin):
                return expect(title() if callable(title) else title, str, "show_page()")
            return ""

        self._pages.push(guarded_title, guarded, alone=alone)

    def worker(self, owner: QWidget) -> Worker:
        return worker_for(owner, self._host.faults, self._plugin)

    def picture(
        self,
        mode: str,
        state: Any,
        overlay: Callable[[Stage], Renderer[Any]] | None = None,
        *,
        options: Options | None = None,
        figures: bool = True,
    ) -> QWidget:
        pane = BoardPane(self._host, self._appearance)
        pane.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        pane.draw(
            BoardContent(
                mode,
                self._with_defaults(mode, options),
                overlays=[Overlay(self._plugin, overlay)] if overlay else [],
                figures=figures,
            ),
            state,
        )
        return pane
