"""A row of buttons, whose last ones go into a menu when there is no room for them."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from tenwise_qt.api import Offer, tr
from tenwise_qt.api.widgets import Button, row

_GAP = 6


class ButtonBar(QWidget):
    def __init__(self, usual: Sequence[Offer], rare: Sequence[Offer] = ()) -> None:
        """The `rare` ones are always in the menu."""
        super().__init__()
        self.offers, self._rare = usual, rare
        self.guests: Sequence[Offer] = ()
        """Those of another bar that has no room, for the menu."""
        self.buttons = [Button(offer.label, offer.run) for offer in usual]
        self.more = Button(tr("More", context="show the rest"), self._open_menu)
        self.setLayout(row(*self.buttons, self.more, None, spacing=_GAP))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.more.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = [button.sizeHint().width() + _GAP for button in self.buttons]
        all_fit = not self._rare and sum(widths) <= self.width()
        room = self.width() - (0 if all_fit else self.more.sizeHint().width())
        for count, button in enumerate(self.buttons, 1):
            button.setVisible(sum(widths[:count]) <= room)
        self.more.setVisible(not all_fit)

    def _open_menu(self) -> None:
        menu = QMenu(self.window())  # an entry may replace the page
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        hidden = [offer for offer, button in zip(self.offers, self.buttons, strict=True) if button.isHidden()]
        for text, run in (*hidden, *self.guests, *self._rare):
            menu.addAction(text.replace("&", "&&")).triggered.connect(lambda _=False, run=run: run())
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
