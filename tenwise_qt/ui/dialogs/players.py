"""Adds, renames, switches and deletes players."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tenwise_qt.api import tr
from tenwise_qt.core.players import PlayerRow
from tenwise_qt.ui.dialogs.basics import Dialog, Role, TextPrompt, confirm, present, push_button
from tenwise_qt.ui.widgets import TOUCH_TARGET, plain_label, row
from tenwise_qt.ui.window import MainWindow


def open_dialog(window: MainWindow) -> None:
    present(PlayersDialog(window))


class PlayersDialog(Dialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, tr("Players"))
        self._window, self._players = window, window.host.players
        self._rows: list[PlayerRow] = []
        self.names = QListWidget(accessibleName=tr("Players"))
        self.names.itemDoubleClicked.connect(self._switch)
        self.add = push_button(tr("&Add…"), self._add)
        self.rename = push_button(tr("&Rename…"), self._rename)
        self.delete = push_button(tr("&Delete…"), self._delete)
        self.switch = self.buttons.addButton(tr("&Play"), Role.AcceptRole)
        self.switch.setDefault(True)
        self.buttons.accepted.connect(self._switch)
        self.body.addWidget(plain_label(tr("Each player has their own games, records and settings.")))
        self.body.addWidget(self.names)
        self.body.addLayout(row(self.add, self.rename, self.delete))
        self._list(window.desk.player)
        self.names.setFocus()

    def _list(self, selected: PlayerRow) -> None:
        self._rows = self._players.all()
        self.names.clear()
        for player in self._rows:
            playing = player.id == self._window.desk.player.id
            item = QListWidgetItem(
                tr("{name} (playing)").format(name=player.name) if playing else player.name
            )
            item.setSizeHint(QSize(0, TOUCH_TARGET))
            self.names.addItem(item)
            if player.id == selected.id:
                self.names.setCurrentItem(item)

    def _selected(self) -> PlayerRow:
        return self._rows[max(0, self.names.currentRow())]

    def _switch(self) -> None:
        if self._selected() != self._window.desk.player:
            self._window.switch_player(self._selected())
        self.accept()

    def _add(self) -> None:
        TextPrompt(self, tr("Add player"), tr("Name"), lambda name: self._list(self._players.add(name)))

    def _rename(self) -> None:
        player = self._selected()

        def rename(name: str) -> None:
            renamed = self._players.rename(player, name)
            if player.id == self._window.desk.player.id:
                self._window.desk.player = renamed
                self._window.show_game()
            self._list(renamed)

        TextPrompt(self, tr("Rename player"), tr("Name"), rename, player.name)

    def _delete(self) -> None:
        player, window = self._selected(), self._window

        def delete() -> None:
            playing = player.id == window.desk.player.id
            if playing:
                window.play.load(None, None)  # its last save must come before the deletion
            self._players.delete(player)
            if playing:
                window.switch_player(self._players.all()[0])
            self._list(window.desk.player)

        question = tr("Delete “{name}”, with all their games, records and progress? This cannot be undone.")
        confirm(self, question.format(name=player.name), tr("Delete"), delete)
