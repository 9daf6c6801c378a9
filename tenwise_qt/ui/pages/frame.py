"""Shows pages in place of the board, each with a title and a way back."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from tenwise_qt.api import tr
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import row


class PageStack(QWidget):
    changed = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__()
        self._board = board
        self._builders: list[tuple[str, Callable[[], QWidget | None]]] = []
        self._stack = QStackedWidget()
        self.back = Button(tr("Back"), self.pop)
        self.title = label(scale=1.4, bold=True, wrap=False)
        self.title.setMinimumWidth(1)
        heading = row(self.back, self.title, None, spacing=12)
        heading.setContentsMargins(10, 0, 10, 4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(heading)
        layout.addWidget(self._stack, 1)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def depth(self) -> int:
        return len(self._builders)

    def current(self) -> QWidget:
        return self._stack.currentWidget() or self._board

    def push(self, title: str, build: Callable[[], QWidget | None]) -> None:
        """A page that is already open is replaced, along with those above it."""
        while title in dict(self._builders):
            self._remove_top()
        if page := build():
            self._builders.append((title, build))
            self._stack.addWidget(page)
        self._show_top()

    def pop(self) -> None:
        self._remove_top()
        self._show_top()

    def close_all(self) -> None:
        while self._builders:
            self.pop()

    def rebuild(self) -> None:
        builders = list(self._builders)
        self.close_all()
        for title, build in builders:
            self.push(title, build)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.pop()
        else:
            event.ignore()

    def _remove_top(self) -> None:
        self._builders.pop()
        if page := self._stack.widget(self._stack.count() - 1):
            page.close()
            self._stack.removeWidget(page)
            page.deleteLater()

    def _show_top(self) -> None:
        self._board.setVisible(not self._builders)
        self.setVisible(bool(self._builders))
        if self._builders:
            self.title.setText(self._builders[-1][0])
            self._stack.setCurrentIndex(self._stack.count() - 1)
        self.current().setFocus()
        self.changed.emit()
