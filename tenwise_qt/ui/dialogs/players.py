"""Adds, renames, switches and deletes players."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.play.guards import Guards
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.store.players import PlayerRow
from tenwise_qt.widgets.avatar import avatar_icon
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.dialogs import Dialog, TextPrompt, confirm
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import row

_PICTURE = 36


class PlayersDialog(Dialog):
    def __init__(
        self, parent: QWidget, model: Model, switch_player: Callable[[PlayerRow], object], guards: Guards
    ) -> None:
        super().__init__(parent, tr("Players"))
        self._model, self._switch_player, self._guards = model, switch_player, guards
        self._rows: list[PlayerRow] = []
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Players"))
        self.names.setIconSize(QSize(_PICTURE, _PICTURE))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.names.setMinimumSize(330, 2 * TOUCH_TARGET + 12)
        self.names.itemDoubleClicked.connect(self._switch)
        self.add = Button(tr("Add…"), self._add)
        self.rename = Button(tr("Rename…"), self._rename)
        self.delete = Button(tr("Delete…"), self._delete)
        self.switch = self.add_button(
            Button(tr("Play", context="play as this player"), self._switch, primary=True), default=True
        )
        self.body.addWidget(label(tr("Each player has their own games, records and settings.")))
        self.body.addWidget(self.names)
        self.body.addLayout(row(self.add, self.rename, self.delete))
        self._list(model.player)
        self.names.setFocus()
        model.changed.connect(self._follow)  # a guard may make a change of its own
        self.finished.connect(lambda: model.changed.disconnect(self._follow))

    def _follow(self) -> None:
        self._list(self._model.player)

    def _list(self, selected: PlayerRow) -> None:
        self._rows = self._model.players()
        self.names.clear()
        for player in self._rows:
            playing = player.id == self._model.player.id
            # Translators: the player who is chosen now.
            text = tr("{name} (playing)").format(name=player.name) if playing else player.name
            item = QListWidgetItem(avatar_icon(self._model.face(player)), text)
            item.setSizeHint(QSize(0, TOUCH_TARGET))
            self.names.addItem(item)
            if player.id == selected.id:
                self.names.setCurrentItem(item)

    def _selected(self) -> PlayerRow:
        return self._rows[max(0, self.names.currentRow())]

    def _switch(self) -> None:
        player = self._selected()
        self.accept()
        self._switch_player(player)

    def _add(self) -> None:
        def add(name: str) -> None:
            self._list(self._model.add_player(name))

        self._guards.ask("add", lambda: TextPrompt(self, tr("Add player"), tr("Name"), add))

    def _rename(self) -> None:
        player = self._selected()

        def rename(name: str) -> None:
            self._list(self._model.rename_player(player, name))

        self._guards.ask(
            "rename", lambda: TextPrompt(self, tr("Rename player"), tr("Name"), rename, player.name), player
        )

    def _delete(self) -> None:
        player = self._selected()

        def ask() -> None:
            confirm(
                self,
                question.format(name=player.name),
                tr("Delete"),
                lambda: self._model.delete_player(player),
            )

        question = tr("Delete “{name}”, with all their games, records and progress? This cannot be undone.")
        self._guards.ask("delete", ask, player)
