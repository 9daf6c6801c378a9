"""The version, and the licences of Tenwise and of what it is built on."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tenwise_qt import __version__
from tenwise_qt.api import tr
from tenwise_qt.core.languages import available_languages
from tenwise_qt.widgets.chooser import Chooser
from tenwise_qt.widgets.dialogs import Dialog
from tenwise_qt.widgets.labels import label


def show_about(parent: QWidget, data_folder: Path) -> None:
    dialog = Dialog(parent, tr("About Tenwise"))
    notice = tr(
        "Games about making ten. Free software under the MIT licence; it never uses the network.\n"
        "It is built on Qt {qt} and PySide6, which are used under the GNU LGPL version 3.\n"
        "Your games are kept in {folder}"
    )
    licences, text = Chooser(tr("Licences")), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    licences.currentIndexChanged.connect(lambda: text.setPlainText(licences.currentData()))
    for file in sorted(
        (files("tenwise_resources") / "licences").iterdir(), key=lambda file: file.name.lower()
    ):
        licences.offer(file.name.removesuffix(".txt"), file.read_text("utf-8"))
    licences.setCurrentText("Tenwise")
    dialog.body.addWidget(label(f"Tenwise {__version__}", scale=1.6, bold=True))
    dialog.body.addWidget(label(notice.format(qt=qVersion(), folder=data_folder)))
    if len(available_languages()) > 1:
        unreviewed = tr(
            "The translations were written by an AI model, and native speakers have not yet reviewed them. "
            "To correct one, send the words that you see, and better ones, to wherever you got Tenwise from."
        )
        dialog.body.addWidget(label(unreviewed, muted=True))
    dialog.body.addWidget(licences)
    dialog.body.addWidget(text, 1)
    dialog.resize(600, 560)
    dialog.present()
