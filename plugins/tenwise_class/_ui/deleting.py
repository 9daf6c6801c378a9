"""Deletes a pupil, brings one back, or erases one for good."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QListWidget

from tenwise_class import _roll
from tenwise_class._classes import with_deletion, with_erasure
from tenwise_qt.api import Player, Window, tr, tr_n
from tenwise_qt.api.widgets import Button, Dialog, confirm, label, row


def ask_to_delete(window: Window, player: Player, then: Callable[[], object] = lambda: None) -> None:
    question = tr_n(
        "Delete “{name}”? For {n} day, you can bring them back under Deleted pupils on the Class page.",
        "Delete “{name}”? For {n} days, you can bring them back under Deleted pupils on the Class page.",
        _roll.DAYS_KEPT,
    ).format(name=player.name)

    def delete() -> None:
        _roll.change_pupil(window, player, partial(with_deletion, deleted=True))
        then()

    confirm(window.front, question, tr("Delete"), delete)


class DeletedPupils(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window.front, tr("Deleted pupils"))
        self._window = window
        self._players: list[Player] = []
        self.names = QListWidget()
        self.names.setWordWrap(True)
        self.names.setSpacing(6)
        self.names.setAccessibleName(tr("Deleted pupils"))
        self._buttons_for_one = (
            Button(tr("Bring back"), self._bring_back),
            Button(tr("Erase now…"), self._erase),
        )
        self._nobody = label(tr("Nobody has been deleted lately."))
        for widget in (self._nobody, self.names):
            self.body.addWidget(widget)
        self.body.addLayout(row(*self._buttons_for_one))
        self._list()

    def _list(self) -> None:
        whole = _roll.read(self._window)
        self._players = []
        self.names.clear()
        for player in self._window.roster.hidden():
            if (pupil := whole.of_player(player.id)) and pupil.deleted:
                days = max(0, _roll.days_left(pupil))
                text = tr_n("{name} ({n} day left)", "{name} ({n} days left)", days).format(name=player.name)
                self.names.addItem(text)
                self._players.append(player)
        self.names.setCurrentRow(0)
        self._nobody.setVisible(not self._players)
        for widget in (self.names, *self._buttons_for_one):
            widget.setEnabled(bool(self._players))

    def _bring_back(self) -> None:
        player = self._players[self.names.currentRow()]
        _roll.change_pupil(self._window, player, partial(with_deletion, deleted=False))
        self._list()

    def _erase(self) -> None:
        player = self._players[self.names.currentRow()]

        def erase() -> None:
            _roll.change_pupil(self._window, player, with_erasure)
            self._list()

        question = tr(
            "Erase “{name}” for good, here and wherever the class file goes? This cannot be undone."
        ).format(name=player.name)
        confirm(self, question, tr("Erase"), erase)
