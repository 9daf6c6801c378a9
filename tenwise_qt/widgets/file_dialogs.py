"""Asks which file to open, or where to save one."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from tenwise_qt.api import tr
from tenwise_qt.widgets.dialogs import confirm, present


def ask_what_to_open(
    parent: QWidget, title: str, kind: str, suffixes: Sequence[str], then: Callable[[Path], object]
) -> None:
    """`kind` names the files that end in `suffixes`, such as [".csv"]."""
    dialog = _file_dialog(parent, title, kind, suffixes)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    present(dialog)


def ask_where_to_save(
    parent: QWidget, title: str, kind: str, name: str, then: Callable[[Path], object]
) -> None:
    """Suggest `name`. Whatever is typed, the path that `then` gets ends in that name's suffix."""
    suffix = Path(name).suffix

    def use(typed: str) -> None:
        # Qt adds the suffix only to a name with no dot in it, which leaves out "Mr. Lee".
        path = Path(typed if typed.lower().endswith(suffix.lower()) else typed.rstrip(".") + suffix)
        if path != Path(typed) and os.path.lexists(path):
            question = tr("“{name}” already exists. Replace it?").format(name=path.name)
            confirm(parent, question, tr("Replace"), lambda: then(path))
        else:
            then(path)

    dialog = _file_dialog(parent, title, kind, [suffix])
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix[1:])
    dialog.selectFile(name)
    dialog.fileSelected.connect(use)
    present(dialog)


def _file_dialog(parent: QWidget, title: str, kind: str, suffixes: Sequence[str]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = folder if Path(folder).is_dir() else str(Path.home())
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return QFileDialog(parent, title, folder, f"{kind} ({patterns});;{tr('All files')} (*)")
