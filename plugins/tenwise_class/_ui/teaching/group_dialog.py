"""Makes, changes and removes the named groups of a class."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit

from tenwise_class._model import Class
from tenwise_class._report.contents import in_order
from tenwise_class._set_work import groups
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.prompt import FINGER
from tenwise_class._ui.teaching.fields import TickList, chooser, titled
from tenwise_qt.api import UserError, Window, name_key, tr, valid_name
from tenwise_qt.api.widgets import Button, Dialog, confirm, label


class GroupDialog(Dialog):
    def __init__(self, window: Window, class_: Class, refresh: Callable[[], object]) -> None:
        super().__init__(window.front, tr("Groups"), tr("Cancel"))
        self._window, self._class, self._refresh = window, class_, refresh
        self._names = groups.names(class_)
        self.group = chooser(tr("Group"), [("", tr("New group")), *self._names.items()])
        self.name, self.pupils, self.problem = QLineEdit(), TickList(tr("Pupils")), label(bold=True)
        self.name.setAccessibleName(tr("Name"))
        self.name.setMinimumHeight(FINGER)
        for field in (self.group, self.name, self.pupils):
            self.body.addLayout(titled(field))
        self.body.addWidget(self.problem)
        self.body.addStretch(1)
        self.delete = self.add_button(Button(tr("Delete…"), self._ask_to_delete))
        self.add_button(Button(tr("Save"), self._save, primary=True), default=True)
        self.group.currentIndexChanged.connect(self._show_group)
        self._show_group()
        fit_to_window(self, 32, 28)
        self.name.setFocus()

    def _show_group(self) -> None:
        group = self.group.currentData()
        members = [each.id for each in groups.members(self._class, group)] if group else []
        self.name.setText(self._names.get(group, ""))
        self.pupils.offer({each.id: each.name for each in in_order(self._class.pupils())}, members)
        self.delete.setEnabled(bool(group))

    def _save(self) -> None:
        group = self.group.currentData()
        try:
            name = valid_name(self.name.text())
            if any(name_key(other) == name_key(name) for id_, other in self._names.items() if id_ != group):
                raise UserError(tr("There is already a group called “{name}”.").format(name=name))
            self._finish(partial(groups.save, self._class, self.pupils.ticked(), name, group))
        except UserError as error:
            self.problem.setText(str(error))

    def _ask_to_delete(self) -> None:
        remove = partial(groups.remove, self._class, self.group.currentData())
        confirm(
            self,
            tr("Delete this group? Its pupils keep their work."),
            tr("Delete"),
            partial(self._finish, remove),
        )

    def _finish(self, change: Callable[[], object]) -> None:
        self._window.roster.all_or_nothing(change)
        self.accept()
        self._refresh()
