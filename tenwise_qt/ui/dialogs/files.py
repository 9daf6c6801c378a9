"""Asks which game file to open, or where to export one."""

from collections.abc import Callable
from pathlib import Path

from tenwise_qt.api import GameRecord, tr
from tenwise_qt.core.errors import UserError
from tenwise_qt.core.sharing.game_file import SUFFIX, write_game
from tenwise_qt.core.store.archive import GameRow
from tenwise_qt.ui.window import MainWindow
from tenwise_qt.widgets.file_dialogs import ask_what_to_open, ask_where_to_save


def open_dialog(window: MainWindow) -> None:
    ask_what_to_open(window, tr("Open game file"), tr("Tenwise games"), [SUFFIX], window.commands.open_file)


def ask_where_to_export(window: MainWindow, game: GameRow, reveal: Callable[[], GameRecord]) -> None:
    """The game is revealed only once a place is chosen, so that cancelling keeps its Undo."""

    def export(path: Path) -> None:
        try:
            write_game(path, reveal(), game.rules_version)
        except UserError as error:
            window.tell(str(error))
        else:
            window.tell(tr("Saved {name}.").format(name=path.name), briefly=True)

    ask_where_to_save(
        window, tr("Export game"), tr("Tenwise games"), f"{game.mode}-{game.score}{SUFFIX}", export
    )
