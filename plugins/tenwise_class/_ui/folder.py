"""Chooses the class folder, and takes its passphrase."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tenwise_class._folder import chosen_folder
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.keeper import keeper_of
from tenwise_class._ui.prompt import FINGER, problems_shown
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, Dialog, label, row

_SHORTEST_PASSPHRASE = 10


def ask_for_folder(window: Window, then: Callable[[], object]) -> None:
    with problems_shown(window):
        FolderDialog(window, then).present()


class FolderDialog(Dialog):
    def __init__(self, window: Window, then: Callable[[], object]) -> None:
        self._folder = folder = chosen_folder(window)
        super().__init__(window.front, tr("Class folder"), tr("Cancel"))
        self._window, self._then, self._keeper = window, then, keeper_of(window)
        about = tr(
            "Give every computer the same shared folder and passphrase, and they keep each other up to"
            " date. Write the passphrase down, since nobody can reset it."
        )
        self.body.addWidget(label(about))
        self.setAccessibleDescription(about)
        self.path, self.passphrase = QLineEdit(str(folder.path or "")), QLineEdit()
        self.problem = label("\n".join(self._keeper.problems[:1]), bold=True)
        choose = Button(tr("Choose…"), self._browse)
        for line, name in ((self.path, tr("Folder")), (self.passphrase, tr("Passphrase"))):
            line.setAccessibleName(name)
            line.setMinimumHeight(FINGER)
            self.body.addWidget(label(name))
            self.body.addLayout(row(line, choose) if line is self.path else row(line))
        self.body.addWidget(self.problem)
        self.body.addStretch(1)
        self.path.setReadOnly(folder.by_administrator)
        choose.setEnabled(not folder.by_administrator)
        self.passphrase.setEnabled(not folder.key_file)
        if folder.path and not folder.by_administrator:
            self.add_button(Button(tr("Stop using it"), self._forget))
        self.add_button(Button(tr("OK"), self._try, primary=True), default=True)
        self.finished.connect(self._give_up)
        self._is_trying = False
        fit_to_window(self, 32, 26)  # with room for a problem
        (self.passphrase if folder.path else self.path).setFocus()

    def _browse(self) -> None:
        dialog = QFileDialog(self, tr("Class folder"), self.path.text())
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self.path.setText)
        dialog.open()

    def _try(self) -> None:
        """An empty box keeps the passphrase that this computer has."""
        path = Path(self.path.text().strip().strip('"'))
        passphrase = self.passphrase.text().strip() or self._window.data.get("passphrase", "")
        if self._folder.key_file:
            self.accept()
        elif not path.is_absolute():
            self.problem.setText(tr("Choose a folder."))
        elif len(passphrase) < _SHORTEST_PASSPHRASE:
            self.problem.setText(tr("A passphrase needs ten or more characters. Four words are good."))
        else:
            self.problem.setText(tr("Reading the folder…"))
            self._is_trying = True
            self._keeper.try_folder(path, passphrase, self._tried)

    def _tried(self, succeeded: bool) -> None:
        self._is_trying = False
        if succeeded:
            self.accept()
            self._then()
            self._window.tell(tr("This computer now uses the class folder."))
        else:
            self.problem.setText(self._keeper.problems[0])

    def _give_up(self) -> None:
        if self._is_trying:
            self._keeper.stop()
        self._keeper.sync()

    def _forget(self) -> None:
        self._keeper.stop()
        for key in ("folder", "passphrase", "sync"):
            self._window.data.pop(key, None)
        self.accept()
        self._then()
