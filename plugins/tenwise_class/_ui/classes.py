"""Chooses among this computer's classes, and adds, renames and removes them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tenwise_class import _roll
from tenwise_class._model import Class, choose_class, classes, current_class
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.keeper import keeper_of
from tenwise_class._ui.prompt import ask_for_name
from tenwise_qt.api import Window, tr, valid_name
from tenwise_qt.api.widgets import Button, Chooser, Dialog, column, confirm, row


def class_chooser(window: Window, current: Class, then: Callable[[], object]) -> Chooser | None:
    """Among the classes that have pupils. None if there is nothing to choose."""

    def choose(place: int) -> None:
        choose_class(window, groups[place])
        then()

    groups = [group for group in classes(window) if group.id == current.id or group.pupils()]
    if len(groups) < 2:
        return None
    chooser = Chooser(tr("Class", context="of pupils"))
    for group in groups:
        chooser.offer(group.name, group.id)
    chooser.setCurrentIndex(chooser.findData(current.id))
    chooser.activated.connect(choose)
    return chooser


class ClassesDialog(Dialog):
    """The class that is selected when it closes is the current one."""

    def __init__(self, window: Window, then: Callable[[], object]) -> None:
        super().__init__(window.front, tr("Classes"))
        self._window = window
        self._classes: list[Class] = []
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Classes"))
        self.names.currentRowChanged.connect(self._choose)
        self.names.itemActivated.connect(self.accept)
        self._remove = Button(tr("Remove"), self._remove_class)
        buttons = column(
            Button(tr("New class…"), self._ask_for_class),
            Button(tr("Rename…"), lambda: self._ask_to_rename(tr("Classes"), str)),
            Button(
                tr("Move up a year…"),
                lambda: self._ask_to_rename(tr("Next year’s name"), _roll.next_years_name),
            ),
            self._remove,
            None,
            Button(tr("Stop using classes…"), self._ask_to_disband),
        )
        (middle := row(self.names, buttons)).setStretch(0, 1)
        self.body.addLayout(middle, 1)
        self.finished.connect(lambda: "classes" in window.data and then())
        self._list()
        fit_to_window(self, 32, 22)
        self.names.setFocus()

    def _list(self) -> None:
        current = current_class(self._window)
        self.names.clear()
        self._classes = classes(self._window)
        for group in self._classes:
            item = QListWidgetItem(group.name, self.names)
            item.setSizeHint(QSize(0, 44))
            if current and group.id == current.id:
                self.names.setCurrentItem(item)

    def _choose(self, place: int) -> None:
        if place >= 0:
            choose_class(self._window, group := self._classes[place])
            self._remove.setEnabled(len(self._classes) > 1 and not (group.pupils() or group.archived()))

    def _ask_for_class(self) -> None:
        window = self._window
        ask_for_name(
            window, tr("Classes"), "", lambda name: _roll.add_class(window, valid_name(name)), self._list
        )

    def _ask_to_rename(self, title: str, suggest: Callable[[str], str]) -> None:
        group = self._classes[self.names.currentRow()]
        rename = partial(_roll.rename_class, self._window, group)
        ask_for_name(self._window, title, suggest(group.name), rename, self._list)

    def _remove_class(self) -> None:
        _roll.remove_class(self._classes[self.names.currentRow()])
        self._list()

    def _ask_to_disband(self) -> None:
        window = self._window

        def disband() -> None:
            keeper_of(window).stop()
            _roll.disband(window)
            self.accept()
            window.switch_player(window.player)  # which leaves the Class page

        question = tr(
            "Stop using classes on this computer? Pupils stay as players, with their games and progress. Set"
            " work, the PIN and archived pupils go."
        )
        confirm(self, question, tr("Stop"), disband)
