"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QTabBar,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from tenwise_qt.api import tr
from tenwise_qt.core.errors import UserError
from tenwise_qt.ui.widgets import TOUCH_TARGET, menu_text, plain_label

Role = QDialogButtonBox.ButtonRole


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for button in dialog.findChildren(QPushButton):
        button.setMinimumHeight(TOUCH_TARGET)
    dialog.setMaximumSize(dialog.maximumSize().boundedTo(dialog.screen().availableSize() * 0.94))
    dialog.open()


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str, close: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(close or tr("Close"), Role.RejectRole)
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addLayout(self.body, 1)
        layout.addWidget(self.buttons)


class _TallTabBar(QTabBar):
    """Not done with a style sheet, which would keep the pages from following a change of theme."""

    def tabSizeHint(self, index: int) -> QSize:
        return super().tabSizeHint(index).expandedTo(QSize(TOUCH_TARGET, TOUCH_TARGET))


class Tabs(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setTabBar(_TallTabBar())


def push_button(text: str, run: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: run())
    return button


def confirm(parent: QWidget, question: str, verb: str, then: Callable[[], object]) -> None:
    """Enter and Escape both decline, so a stray key can do no harm."""
    box = QMessageBox(
        parent, text=question, textFormat=Qt.TextFormat.PlainText, icon=QMessageBox.Icon.Question
    )
    box.setWindowTitle(tr("Tenwise"))
    yes = box.addButton(menu_text(verb), QMessageBox.ButtonRole.DestructiveRole)
    no = box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(no)
    box.setEscapeButton(no)
    box.finished.connect(lambda: box.clickedButton() is yes and then())
    present(box)


class TextPrompt(Dialog):
    """Asks for a line. If `use` raises a UserError, that is shown and the text stays to be mended."""

    def __init__(
        self, parent: QWidget, title: str, prompt: str, use: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(parent, title, tr("Cancel"))
        self._use = use
        self.line = QLineEdit(text)
        self.line.setAccessibleName(prompt)
        self.line.setMinimumSize(300, TOUCH_TARGET)
        self.line.selectAll()
        self.problem = plain_label(bold=True)
        self.line.textEdited.connect(self.problem.clear)
        for widget in (plain_label(prompt), self.line, self.problem):
            self.body.addWidget(widget)
        self.buttons.addButton(tr("OK"), Role.AcceptRole).setDefault(True)
        self.buttons.accepted.connect(self._try)
        self.line.setFocus()
        present(self)

    def _try(self) -> None:
        try:
            self._use(self.line.text())
        except UserError as error:
            self.problem.setText(str(error))
            self.line.setAccessibleDescription(str(error))
            self.body.invalidate()
            self.adjustSize()
        else:
            self.accept()
