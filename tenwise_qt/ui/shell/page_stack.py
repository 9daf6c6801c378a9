"""Shows pages in place of the board, each with a title and a way back.

A page that is chosen in the side bar or by its tab needs neither, since those show where the player is.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.play.model import Model
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import align_with_language, label
from tenwise_qt.widgets.layouts import column, discard, row


class _Page(NamedTuple):
    title: str
    build: Callable[[], QWidget | None]
    mode: str | None
    alone: bool
    chosen: bool
    widget: QWidget


class PageStack(QWidget):
    changed = Signal()

    def __init__(self, model: Model, appearance: Appearance) -> None:
        super().__init__()
        self._pages: list[_Page] = []
        self._replacing = False
        self.back = Button(tr("Back", context="to the page before"), self.pop)
        self.title = label(scale=1.4, bold=True)
        heading = row(self.back, self.title, spacing=12)
        heading.setStretch(1, 1)
        heading.setContentsMargins(10, 0, 10, 4)
        self._heading = QWidget()
        self._heading.setLayout(heading)
        self._layout = column(self._heading, spacing=0)
        self.setLayout(self._layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        model.board_wanted.connect(self.close_all)
        model.players_edited.connect(self.rebuild)
        appearance.theme_changed.connect(self.rebuild)

    def retranslate(self) -> None:
        self.back.set_label(tr("Back", context="to the page before"))
        align_with_language(self.title)

    def depth(self) -> int:
        return len(self._pages)

    def current(self) -> QWidget | None:
        return self._pages[-1].widget if self._pages else None

    def titles(self) -> list[str]:
        """From the first page to the one on top."""
        return [page.title for page in self._pages]

    def mode(self) -> str | None:
        """That of the game on the top page, if it has one."""
        return self._pages[-1].mode if self._pages else None

    def is_alone(self) -> bool:
        return bool(self._pages and self._pages[-1].alone)

    def push(
        self, title: str, build: Callable[[], QWidget | None], mode: str | None = None, alone: bool = False
    ) -> None:
        """A page that is already open is replaced, along with those above it."""
        chosen = self._replacing or any(page.chosen and page.title == title for page in self._pages)
        while title in self.titles() or (self._replacing and self._pages):
            self._remove_top()
        self._replacing = False
        if widget := build():
            self._pages.append(_Page(title, build, mode, alone, chosen and not alone, widget))
            self._layout.addWidget(widget, 1)
        self._show_top()

    def in_place_of_others(self, run: Callable[[], object]) -> None:
        """If `run` opens a page, that replaces all those that are open."""
        self._replacing = True
        try:
            run()
        finally:
            self._replacing = False

    def pop(self) -> None:
        if self._pages:
            self._remove_top()
            self._show_top()

    def close_all(self) -> None:
        if self._pages:
            while self._pages:
                self._remove_top()
            self._show_top()

    def rebuild(self) -> None:
        pages = list(self._pages)
        while self._pages:
            self._remove_top()
        for page in pages:
            self._replacing = page.chosen
            self.push(page.title, page.build, page.mode, page.alone)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on blank space gives the keys back to the page."""
        if page := self.current():
            page.setFocus()

    def _remove_top(self) -> None:
        widget = self._pages.pop().widget
        self._layout.removeWidget(widget)
        discard(widget)

    def _show_top(self) -> None:
        for page in self._pages:
            page.widget.setVisible(page is self._pages[-1])
        self.title.setText(self._pages[-1].title if self._pages else "")
        self._heading.setVisible(bool(self._pages) and not self._pages[-1].chosen)
        self.setVisible(bool(self._pages))
        self.changed.emit()
