"""Dialogs and questions. None blocks the event loop."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QScrollArea, QTabBar, QTabWidget, QWidget

from tenwise_qt.api import tr
from tenwise_qt.base.errors import UserError
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column, row
from tenwise_qt.widgets.scroller import Scroller

_TEXT_WIDTH_IN_LETTERS = 44
_LEAST_BODY = QSize(300, 120)
_WINDOW_FRAME = QSize(16, 40)


def screen_room(widget: QWidget) -> QSize:
    return widget.screen().availableSize()


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMaximumSize(dialog.maximumSize().boundedTo(screen_room(dialog) - _WINDOW_FRAME))
    dialog.open()


class _Body(Scroller):
    """It asks for all the room that its content wants, and scrolls only where the screen has less."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(content)
        self._content = content
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)

    def sizeHint(self) -> QSize:
        wanted = self._content.sizeHint()
        height = (
            self._content.heightForWidth(wanted.width())
            if self._content.hasHeightForWidth()
            else wanted.height()
        )
        return QSize(wanted.width() + self.verticalScrollBar().sizeHint().width(), height)

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize().boundedTo(_LEAST_BODY)


class Dialog(QDialog):
    """Fill its `body`, add any buttons, then `present` it. It is freed when it closes."""

    def __init__(self, parent: QWidget, title: str, close: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body = column(spacing=8)
        self._close_button = Button(close or tr("Close"), self.reject)
        self._default: Button | None = None
        self._buttons = row(None, self._close_button)
        self._scroller = _Body(self.body)
        layout = column(self._scroller, self._buttons, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 16, 16, 14)
        self.setLayout(layout)

    def add_text(self, text: str) -> None:
        self.body.addWidget(made := label(text))
        letters = min(len(text), _TEXT_WIDTH_IN_LETTERS)
        made.setMinimumWidth(
            min(letters * made.fontMetrics().averageCharWidth(), screen_room(self).width() // 2)
        )
        self.setAccessibleDescription(text)

    def add_button(self, button: Button, *, default: bool = False) -> Button:
        """Enter presses the `default` one, unless another has the focus."""
        self._buttons.addWidget(button)
        self._default = button if default else self._default
        return button

    def present(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self._fit_content()
        present(self)

    def would_lose_typing(self) -> bool:
        """Override it, and the player is asked before Escape or Cancel closes the dialog."""
        return False

    def reject(self) -> None:
        if self.would_lose_typing():
            confirm(self, tr("Close without saving?"), tr("Close"), lambda: self.done(0))
        else:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            super().closeEvent(event)
        else:  # the app is closing it, perhaps to quit, and cannot wait for an answer
            self.done(0)

    def _fit_content(self) -> None:
        """Qt's own adjustSize stops at two thirds of the screen."""
        self.ensurePolished()
        self.body.invalidate()
        self._scroller.updateGeometry()
        self.resize(self.sizeHint().boundedTo(screen_room(self) - _WINDOW_FRAME))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if self._default and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._default.click()
        else:
            super().keyPressEvent(event)


class _TallTabBar(QTabBar):
    """Not done with a style sheet, which would keep the pages from following a change of theme."""

    def tabSizeHint(self, index: int) -> QSize:
        return super().tabSizeHint(index).expandedTo(QSize(TOUCH_TARGET, TOUCH_TARGET))


class Tabs(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setTabBar(_TallTabBar())
        self.setElideMode(Qt.TextElideMode.ElideNone)

    def addTab(self, page: QWidget, title: str) -> int:  # type: ignore[override]
        """Each page scrolls by itself, so the tabs stay in view."""
        return super().addTab(page if isinstance(page, QScrollArea) else _Body(column(page)), title)

    def setCurrentWidget(self, page: QWidget) -> None:
        holders = filter(None, map(self.widget, range(self.count())))
        super().setCurrentWidget(next(each for each in holders if each.isAncestorOf(page)))

    def sizeHint(self) -> QSize:
        """Wide enough to show every tab."""
        return super().sizeHint().expandedTo(self.tabBar().sizeHint() + QSize(4, 0))


class _Message(Dialog):
    def __init__(self, parent: QWidget, text: str, close: str = "") -> None:
        super().__init__(parent, tr("Tenwise"), close)
        self.add_text(text)
        self._close_button.setFocus()


def confirm(parent: QWidget, question: str, verb: str, then: Callable[[], object]) -> None:
    """Call `then` if the player presses `verb`. Enter and Escape both decline, so a stray key is safe."""
    dialog = _Message(parent, question, tr("Cancel"))
    dialog.add_button(Button(verb, dialog.accept))
    dialog.accepted.connect(then)
    dialog.present()


def inform(parent: QWidget, text: str) -> None:
    """Say something that must be read before going on."""
    _Message(parent, text).present()


class TextPrompt(Dialog):
    """Asks for a line. If `use` raises a UserError, that is shown and the text stays to be mended."""

    def __init__(
        self, parent: QWidget, title: str, prompt: str, use: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(parent, title, tr("Cancel"))
        self._use = use
        self.line = QLineEdit(text)
        self.line.setAccessibleName(prompt)
        self.line.setMinimumSize(max(300, 30 * self.fontMetrics().averageCharWidth()), TOUCH_TARGET)
        self.line.selectAll()
        self.problem = label(bold=True)
        self.line.textEdited.connect(self.problem.clear)
        for widget in (label(prompt), self.line, self.problem):
            self.body.addWidget(widget)
        self.add_button(Button(tr("OK"), self._try, primary=True), default=True)
        self.line.setFocus()
        self.present()

    def _try(self) -> None:
        try:
            self._use(self.line.text())
        except UserError as error:
            self.problem.setText(str(error))
            self.line.setAccessibleDescription(str(error))
            self._fit_content()
        else:
            self.accept()
