"""Adds, renames, switches and deletes players."""

from PySide6.QtCore import QRectF, QSize, Qt, QTextBoundaryFinder
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tenwise_qt.api import tr
from tenwise_qt.core.store.players import PlayerRow
from tenwise_qt.kit.text import write
from tenwise_qt.kit.theme import Theme
from tenwise_qt.ui.window import MainWindow
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.dialogs import Dialog, TextPrompt, confirm, present
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import row

_BADGE = 32


def open_dialog(window: MainWindow) -> None:
    present(PlayersDialog(window))


class PlayersDialog(Dialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, tr("Players"))
        self._window, self._players = window, window.host.players
        self._rows: list[PlayerRow] = []
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Players"))
        self.names.setIconSize(QSize(_BADGE, _BADGE))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.names.setMinimumSize(330, 5 * TOUCH_TARGET + 4)
        self.names.itemDoubleClicked.connect(self._switch)
        self.add = Button(tr("Add…"), self._add)
        self.rename = Button(tr("Rename…"), self._rename)
        self.delete = Button(tr("Delete…"), self._delete)
        self.switch = self.add_button(Button(tr("Play"), self._switch, primary=True), default=True)
        self.body.addWidget(label(tr("Each player has their own games, records and settings.")))
        self.body.addWidget(self.names)
        self.body.addLayout(row(self.add, self.rename, self.delete))
        self._list(window.desk.player)
        self.names.setFocus()

    def _list(self, selected: PlayerRow) -> None:
        self._rows = self._players.all()
        self.names.clear()
        for player in self._rows:
            playing = player.id == self._window.desk.player.id
            text = tr("{name} (playing)").format(name=player.name) if playing else player.name
            item = QListWidgetItem(_badge(player, self._window.theme, self.devicePixelRatio()), text)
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


def _badge(player: PlayerRow, theme: Theme, ratio: float) -> QIcon:
    """A tile with the player's initial, in a colour that stays theirs."""
    letters = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, player.name)
    initial = player.name.encode("utf-16-le")[: 2 * letters.toNextBoundary()].decode("utf-16-le")
    marker, box = theme._marker(player.id), QRectF(1, 1, _BADGE - 2, _BADGE - 2)
    picture = QPixmap(QSize(_BADGE, _BADGE) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(marker.edge, 1.2))
        painter.setBrush(marker.fill)
        painter.drawRoundedRect(box, 7, 7)
        write(painter, box.adjusted(3, 0, -3, 0), initial.upper(), 17, theme.ink)
    badge = QIcon(picture)
    badge.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
    return badge
