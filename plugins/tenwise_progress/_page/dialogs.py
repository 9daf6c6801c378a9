"""What a grown-up does from the page: export the class table, or erase a player's tallies."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSaveFile
from PySide6.QtWidgets import QWidget

from tenwise_progress._table import progress_csv
from tenwise_qt.api import Player, Window, tr
from tenwise_qt.api.widgets import ask_where_to_save, confirm, inform


def ask_where_to_export(parent: QWidget, window: Window) -> None:
    def export(path: Path) -> None:
        file = QSaveFile(str(path))  # an earlier table survives a failed write
        opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
        if opened and file.write(progress_csv(window.players(), window.skills())) >= 0 and file.commit():
            window.tell(tr("Saved {name}.").format(name=path.name))
        else:
            failed = tr("“{name}” could not be saved: {cause}")
            inform(parent, failed.format(name=path.name, cause=file.errorString()))

    ask_where_to_save(
        parent, tr("Export all players"), tr("Spreadsheet tables"), "tenwise-progress.csv", export
    )


def confirm_erasing(parent: QWidget, player: Player, then: Callable[[], object]) -> None:
    question = tr("Erase the progress of “{name}”? Games and records are kept. This cannot be undone.")
    confirm(parent, question.format(name=player.name), tr("Erase"), then)
