"""What can be done with a finished game: replay, share, export, and the plugins' tools."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import GameRecord, GameTool, Offer, tr
from tenwise_qt.base.errors import PluginError, UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.stored_game import StoredGame
from tenwise_qt.core.play.ways import home_way
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.core.sharing.game_file import SUFFIX, read_game, write_game
from tenwise_qt.core.store.archive import GameRow
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.ui.shell.commands import Commands
from tenwise_qt.ui.shell.notice_bar import NoticeBar
from tenwise_qt.ui.shell.page_stack import PageStack
from tenwise_qt.widgets.file_dialogs import ask_what_to_open, ask_where_to_save


class GameTools:
    def __init__(
        self,
        parent: QWidget,
        host: Host,
        model: Model,
        appearance: Appearance,
        pages: PageStack,
        notices: NoticeBar,
        commands: Commands,
    ) -> None:
        self._parent, self._host, self._model, self._appearance = parent, host, model, appearance
        self._pages, self._notices, self._commands = pages, notices, commands

    def for_game(self, game: Game) -> list[Offer]:
        """A way that has rules of its own gets none, since a record is played back by the mode's."""
        if isinstance(game, StoredGame) and game.way.ranked:
            return self.for_row(game.row)
        if game.way.rules:
            return []
        replay = Offer(tr("Replay", context="watch a game again"), lambda: self.replay(game.record()))
        return [replay, *self._plugin_tools(game.mode.id, game.record)]

    def for_row(self, row: GameRow) -> list[Offer]:
        games = self._model.games
        seal_and_record = partial(games.seal_and_record, row)
        return [
            Offer(tr("Replay", context="watch a game again"), lambda: self.replay(games.archive.record(row))),
            *self._plugin_tools(row.mode, seal_and_record),
            Offer(tr("Copy code"), lambda: self._copy_code(seal_and_record())),
            Offer(tr("Export…"), partial(self._export, row)),
        ]

    def export_current(self) -> None:
        if isinstance(game := self._model.game, StoredGame) and game.finished and game.way.ranked:
            self._export(game.row)

    def ask_what_to_open(self) -> None:
        ask_what_to_open(self._parent, tr("Open game file"), tr("Tenwise games"), [SUFFIX], self.open_file)

    def open_file(self, path: Path) -> None:
        try:
            record, _ = read_game(path, self._model.registry)
        except UserError as error:
            self._notices.post(str(error))
        else:
            self.replay(record, path.name)

    def replay(self, record: GameRecord, title: str = "") -> None:
        from tenwise_qt.ui.pages.replay import ReplayPage, positions_of

        host = self._host
        try:
            positions = positions_of(host.registry, record)
        except PluginError:
            return
        except UserError as error:
            self._notices.post(tr("This game cannot be replayed: {cause}.").format(cause=error))
            return
        build = partial(ReplayPage, host, self._appearance, record, positions)
        self._pages.push(lambda: title or tr("Replay", context="watch a game again"), build, record.mode)

    def show_history(self) -> None:
        from tenwise_qt.ui.pages.history import HistoryPage

        def build() -> HistoryPage:
            model = self._model
            theme, words = self._appearance.theme, self._commands.history_words
            play = partial(model.show, way=home_way(model.registry, model.mode) if model.mode else None)
            return HistoryPage(self._host, model.games.archive, model.mode, theme, self.for_row, words, play)

        self._pages.push(lambda: tr("History"), build)

    def _plugin_tools(self, mode: str, record: Callable[[], GameRecord]) -> list[Offer]:
        def run(tool: GameTool) -> None:
            self._commands.run_plugin(tool, record())

        tools = self._model.registry.declared(GameTool)
        return [
            Offer(tool.title, partial(run, tool)) for tool in tools if not tool.modes or mode in tool.modes
        ]

    def _copy_code(self, record: GameRecord) -> None:
        QGuiApplication.clipboard().setText(code := code_for(record.mode, record.seed))
        self._notices.post_news(
            tr("Copied {code}. With it, anyone can play the same deal.").format(code=code)
        )

    def _export(self, row: GameRow) -> None:
        self._commands.guards.ask("export", partial(self._ask_where_to_export, row))

    def _ask_where_to_export(self, row: GameRow) -> None:
        """The game is sealed only once a place is chosen, so that cancelling keeps its Undo."""
        games = self._model.games

        def export(path: Path) -> None:
            try:
                write_game(path, games.seal_and_record(row), row.rules_version)
            except UserError as error:
                self._notices.post(str(error))
            else:
                self._notices.post_news(tr("Saved {name}.").format(name=path.name))

        title = tr("Export game") if games.archive.is_sealed(row) else tr("Export game and give up its Undo")
        ask_where_to_save(self._parent, title, tr("Tenwise games"), f"{row.mode}-{row.score}{SUFFIX}", export)
