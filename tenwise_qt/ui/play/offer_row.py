"""The buttons that a way to play keeps beside its board."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Offer
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.layouts import discard, row


class OfferRow(QWidget):
    def __init__(self, offers: Callable[[], Sequence[Offer]]) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._ask = offers
        self._offers: Sequence[Offer] = ()
        self._row = row(spacing=4)
        self.setLayout(self._row)

    def refresh(self) -> None:
        """Buttons are relabelled and not replaced, so one that has the focus keeps it."""
        self._offers = self._ask()
        while len(self.buttons) > len(self._offers):
            discard(self.buttons.pop())
        while len(self.buttons) < len(self._offers):
            self.buttons.append(Button("", partial(self._take, len(self.buttons))))
            self._row.addWidget(self.buttons[-1])
        for button, offer in zip(self.buttons, self._offers, strict=True):
            button.set_label(offer.label)
        self.setVisible(bool(self._offers))

    def _take(self, index: int) -> None:
        self._offers[index].run()
        self.refresh()
