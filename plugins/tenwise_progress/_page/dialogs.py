"""What a grown-up does from the page: export the class table, or erase a player's tallies."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QPushButton, QWidget

from tenwise_progress._class_table import class_csv
from tenwise_progress._page.widgets import TOUCH_TARGET
from tenwise_qt.api import Player, tr


def ask_where_to_export(parent: QWidget, players: Sequence[Player]) -> None:
    def export(name: str) -> None:
        file = QSaveFile(name)  # an earlier table survives a failed write
        if (
            file.open(QSaveFile.OpenModeFlag.WriteOnly)
            and file.write(class_csv(players)) >= 0
            and file.commit()
        ):
            return
        failed = tr("“{name}” could not be saved: {cause}")
        box = _message(parent, failed.format(name=Path(name).name, cause=file.errorString()))
        box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
        _present(box)

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else str(Path.home())
    dialog = QFileDialog(parent, tr("Export all players"), folder, f"{tr('Spreadsheet tables')} (*.csv)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("csv")
    dialog.selectFile("tenwise-progress.csv")
    dialog.fileSelected.connect(export)
    _present(dialog)


def confirm_erasing(parent: QWidget, player: Player, then: Callable[[], object]) -> None:
    """Enter and Escape both decline, so a stray key can do no harm."""
    question = tr("Erase the progress of “{name}”? Games and records are kept. This cannot be undone.")
    box = _message(parent, question.format(name=player.name))
    erase = box.addButton(tr("Erase"), QMessageBox.ButtonRole.DestructiveRole)
    cancel = box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(cancel)
    box.setEscapeButton(cancel)
    box.finished.connect(lambda: box.clickedButton() is erase and then())
    _present(box)


def _message(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText, icon=QMessageBox.Icon.Warning)
    box.setWindowTitle(tr("Progress"))
    return box


def _present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for button in dialog.findChildren(QPushButton):
        button.setMinimumHeight(TOUCH_TARGET)
    dialog.open()
