"""What the menus and buttons do. Dialogs and pages are imported when first used."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from tenwise_qt.api import GameRecord, GameTool, MenuItem, tr, tr_n
from tenwise_qt.core.errors import PluginError, UserError
from tenwise_qt.core.play.game import Game, ScoredGame
from tenwise_qt.core.store.archive import GameRow

if TYPE_CHECKING:
    from tenwise_qt.ui.window import MainWindow

LONG_GAME = 10
"""From this many moves on, giving a game up takes a second, deliberate step."""

Tools = dict[str, Callable[[], object]]


class Commands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def new_game(self) -> None:
        if game := self._window.game:
            self._giving_up(game, partial(self._replace, game))

    def start_challenge(self, mode: str, seed: int) -> None:
        desk = self._window.desk
        try:
            current = desk.scored(mode, challenge=True)
        except PluginError:
            return
        lost = current if current and current.seed != seed else None
        self._giving_up(lost, partial(desk.start_challenge, mode, seed), mode)

    def daily_challenge(self) -> None:
        from datetime import date

        from tenwise_qt.core.sharing.codes import daily_seed

        if mode := self._window.mode:
            self.start_challenge(mode, daily_seed(mode, date.today()))

    def switch_practice(self) -> None:
        desk, game = self._window.desk, self._window.game
        if game:
            self._change(partial(desk.leave_practice if game.practice else desk.start_practice, game.mode.id))

    def choose_variants(self, variants: Sequence[str], start: bool, reread: str | None = None) -> None:
        desk, game = self._window.desk, self._window.game
        if game:
            desk.choices.tick(game.mode.id, variants)
            if start or game.practice:
                self._change(partial(desk.change_practice, game.mode.id, variants, reread))

    def open_file(self, path: Path) -> None:
        from tenwise_qt.core.sharing.game_file import read_game

        try:
            record, _ = read_game(path, self._window.host.registry)
        except UserError as error:
            self._window.tell(str(error))
        else:
            self.replay(record, path.name)

    def replay(self, record: GameRecord, title: str = "") -> None:
        from tenwise_qt.ui.pages.replay import ReplayPage

        try:
            timeline = ReplayPage.timeline(self._window, record)
        except PluginError:
            return
        except UserError as error:
            self._window.tell(tr("This game cannot be replayed: {cause}.").format(cause=error))
            return
        self._window.show_page(title or tr("Replay"), partial(ReplayPage, self._window, record, timeline))

    def show_history(self) -> None:
        from tenwise_qt.ui.pages.history import HistoryPage

        self._window.show_page(tr("History"), partial(HistoryPage, self._window))

    def tools_for(self, game: Game) -> Tools:
        """What can be done with the finished game on the board."""
        if isinstance(game, ScoredGame):
            return self.tools_for_row(game.row)
        return {tr("Replay"): lambda: self.replay(game.record())} | self._plugin_tools(
            game.mode.id, game.record
        )

    def tools_for_row(self, row: GameRow) -> Tools:
        reveal = partial(self._reveal, row)
        return {
            tr("Replay"): lambda: self.replay(self._window.desk.archive.record(row)),
            **self._plugin_tools(row.mode, reveal),
            tr("Copy code"): lambda: self._copy_code(reveal()),
            tr("Export…"): lambda: self._export(row),
        }

    def export_current(self) -> None:
        if isinstance(game := self._window.game, ScoredGame) and game.finished:
            self._export(game.row)

    def run_plugin(self, item: MenuItem | GameTool, *arguments: GameRecord) -> None:
        from tenwise_qt.ui.plugin_window import PluginWindow

        registry = self._window.host.registry
        with registry.faults.contain(plugin := registry.owner(item)):
            item.run(PluginWindow(self._window, plugin), *arguments)

    def _replace(self, game: Game) -> None:
        desk = self._window.desk
        desk.new_game(game.mode.id)
        if desk.game(game.mode.id).session.moves:
            self._window.tell(tr("Here is your own game, as you left it before the challenge."), briefly=True)

    def _plugin_tools(self, mode: str, record: Callable[[], GameRecord]) -> Tools:
        def run(tool: GameTool) -> None:
            self.run_plugin(tool, record())

        tools = self._window.host.registry.declared(GameTool)
        return {tool.title: partial(run, tool) for tool in tools if not tool.modes or mode in tool.modes}

    def _reveal(self, row: GameRow) -> GameRecord:
        record = self._window.desk.reveal(row)
        if self._window.play.result:
            self._window.play.result.refresh()
        self._window.refresh()
        return record

    def _copy_code(self, record: GameRecord) -> None:
        from tenwise_qt.core.sharing.codes import code_for

        QGuiApplication.clipboard().setText(code := code_for(record.mode, record.seed))
        self._window.tell(
            tr("Copied {code}. With it, anyone can play the same deal.").format(code=code), briefly=True
        )

    def _export(self, row: GameRow) -> None:
        from tenwise_qt.ui.dialogs.files import ask_where_to_export

        ask_where_to_export(self._window, row, partial(self._reveal, row))

    def _giving_up(self, game: Game | None, change: Callable[[], object], mode: str | None = None) -> None:
        if game is None or game.finished or game.session.moves < LONG_GAME:
            self._change(change, mode)
            return
        from tenwise_qt.widgets.dialogs import confirm

        question = tr_n(
            "Give up this game after {n} move?", "Give up this game after {n} moves?", game.session.moves
        )
        fate = tr("Practice is not saved.") if game.practice else tr("It will count as finished.")
        confirm(self._window, f"{question} {fate}", tr("Give up"), partial(self._change, change, mode))

    def _change(self, change: Callable[[], object], mode: str | None = None) -> None:
        self._window.play.interrupt()
        try:
            change()
        except PluginError:
            mode = None
        self._window.show_game(mode)
