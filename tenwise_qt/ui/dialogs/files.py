"""Asks which game file to open, or where to export one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from tenwise_qt.api import GameRecord, tr
from tenwise_qt.core.archive import GameRow
from tenwise_qt.core.errors import UserError
from tenwise_qt.core.game_file import SUFFIX, write_game
from tenwise_qt.ui.dialogs.basics import present
from tenwise_qt.ui.window import MainWindow


def open_dialog(window: MainWindow) -> None:
    dialog = _file_dialog(window, tr("Open game file"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: window.commands.open_file(Path(name)))
    present(dialog)


def ask_where_to_export(window: MainWindow, game: GameRow, reveal: Callable[[], GameRecord]) -> None:
    """The game is revealed only once a place is chosen, so that cancelling keeps its Undo."""

    def export(name: str) -> None:
        try:
            write_game(Path(name), reveal(), game.rules_version)
        except UserError as error:
            window.tell(str(error))
        else:
            window.tell(tr("Saved {name}.").format(name=Path(name).name), briefly=True)

    dialog = _file_dialog(window, tr("Export game"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX[1:])
    dialog.selectFile(f"{game.mode}-{game.score}{SUFFIX}")
    dialog.fileSelected.connect(export)
    present(dialog)


def _file_dialog(window: MainWindow, title: str) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = folder if Path(folder).is_dir() else str(Path.home())
    return QFileDialog(window, title, folder, f"{tr('Tenwise games')} (*{SUFFIX});;{tr('All files')} (*)")
