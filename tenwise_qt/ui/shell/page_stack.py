"""Shows pages in place of the board, each over the one that opened it. The header names the top one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.core.play.model import Model
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.layouts import column, discard

Title = str | Callable[[], str]
"""A function gives it afresh in each language."""


class _Page(NamedTuple):
    title: str
    name: Title
    build: Callable[[], QWidget | None]
    mode: str | None
    alone: bool
    chosen: bool
    """In the side bar or by its tab, which then show where the player is."""
    widget: QWidget


class PageStack(QWidget):
    changed = Signal()

    def __init__(self, model: Model, appearance: Appearance) -> None:
        super().__init__()
        self._pages: list[_Page] = []
        self._replacing = False
        self._layout = column(spacing=0)
        self.setLayout(self._layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        model.board_wanted.connect(self.close_all)
        model.players_edited.connect(self.rebuild)
        appearance.theme_changed.connect(self.rebuild)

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

    def needs_back(self) -> bool:
        """The top page was opened from another page or from the board."""
        return bool(self._pages) and not self._pages[-1].chosen

    def push(
        self, name: Title, build: Callable[[], QWidget | None], mode: str | None = None, alone: bool = False
    ) -> None:
        """A page that is already open is replaced, along with those above it."""
        self._add(name, build, mode, alone)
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
        if pages := list(self._pages):
            while self._pages:
                self._remove_top()
            for page in pages:
                self._replacing = page.chosen
                self._add(page.name, page.build, page.mode, page.alone)
            self._show_top()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on blank space gives the keys back to the page."""
        if page := self.current():
            page.setFocus()

    def _add(self, name: Title, build: Callable[[], QWidget | None], mode: str | None, alone: bool) -> None:
        title = name() if callable(name) else name
        chosen = self._replacing or any(page.chosen and page.title == title for page in self._pages)
        while title in self.titles() or (self._replacing and self._pages):
            self._remove_top()
        self._replacing = False
        if widget := build():
            self._pages.append(_Page(title, name, build, mode, alone, chosen and not alone, widget))
            self._layout.addWidget(widget, 1)

    def _remove_top(self) -> None:
        widget = self._pages.pop().widget
        self._layout.removeWidget(widget)
        discard(widget)

    def _show_top(self) -> None:
        for page in self._pages[:-1]:
            page.widget.hide()
        if self._pages:
            self._pages[-1].widget.show()
        self.changed.emit()
