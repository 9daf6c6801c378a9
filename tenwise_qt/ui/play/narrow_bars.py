"""The bars above and below the board in a narrow window. Their heights never change.

A short window has the top one over its side column.
"""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Way, tr
from tenwise_qt.widgets.button import Button, button_height
from tenwise_qt.widgets.labels import FittedLabel
from tenwise_qt.widgets.layouts import column, row


class TopBar(QWidget):
    def __init__(self, new_game: Callable[[], object], open_side: Callable[[], object]) -> None:
        super().__init__()
        self.offers = row()
        self.new_game = Button(tr("New game"), new_game)
        self.more = Button(tr("More", context="show the rest"), open_side)
        self._title = FittedLabel(bold=True, centred=False)
        layout = row(self._title, self.offers, self.more, self.new_game, spacing=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_way(self, way: Way, title: str, new_game: str, has_more: bool, finished: bool) -> None:
        """A finished game's buttons are all on its result."""
        if title != self._title.text():
            self._title.setText(title)
            self._title.setMinimumWidth(self._title.least_width())
        self.new_game.setVisible(bool(new_game) and not finished)
        self.new_game.set_label(new_game, "step-back" if way.offers else None)
        self.more.setVisible(has_more and not finished)

    def sizeHint(self) -> QSize:
        return QSize(0, button_height(self))


class BottomBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.note = FittedLabel()
        self.buttons = column()
        self.setLayout(column(self.note, self.buttons, spacing=2))

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing() + 6 + button_height(self))
