"""Looks after the pupils of the current class: their names and faces, moving, joining and leaving."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionModel, QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tenwise_class import _roll
from tenwise_class._model import Class, Pupil, classes
from tenwise_class._records import NAME
from tenwise_class._ui import files
from tenwise_class._ui.faces import FaceChooser, face_icon
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.prompt import ask_for_name, offer, problems_shown
from tenwise_qt.api import Offer, Window, tr, tr_n
from tenwise_qt.api.widgets import Button, Dialog, TickBox, column, confirm, row


def ask_to_rename(window: Window, pupil: Pupil, then: Callable[[], object] = lambda: None) -> None:
    ask_for_name(window, tr("Rename player"), pupil.get(NAME), partial(_roll.rename, window, pupil), then)


def ask_to_archive(window: Window, pupil: Pupil) -> None:
    question = tr("Archive “{name}”? You can bring them back or erase them under Pupils on the Class page.")
    archive = partial(_roll.archive, window, [pupil])
    confirm(window.front, question.format(name=pupil.name), tr("Archive", context="verb"), archive)


class PupilsDialog(Dialog):
    def __init__(self, window: Window, group: Class, then: Callable[[], object]) -> None:
        super().__init__(window.front, group.name)
        self._window, self._group = window, group
        self._pupils: list[Pupil] = []
        self.names = QListWidget()
        self.names.setAccessibleName(tr("Pupils"))
        self.names.setIconSize(QSize(36, 36))
        self.names.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.names.itemSelectionChanged.connect(self._show_buttons)
        self.archived = TickBox(tr("Archived pupils"))
        self.archived.toggled.connect(self._list)
        self.archived.toggled.connect(lambda: self.names.setCurrentRow(0))
        self._rename = Button(tr("Rename…"), lambda: ask_to_rename(window, self._chosen()[0], self._list))
        self._face = Button(tr("Face…"), self._ask_for_face)
        # Translators: to save one pupil and their games in a file, for another computer.
        self._take = Button(tr("Take along…"), lambda: files.take_along(window, group, self._chosen()[0]))
        # Translators: to make two entries in the list of pupils into one.
        self._join = Button(tr("Join…"), self._ask_to_join)
        self._split = Button(tr("Undo the join…"), self._ask_to_split)
        # Translators: to move pupils to another class.
        self._move = Button(tr("Move…"), self._ask_where_to)
        self._archive = Button(tr("Archive", context="verb"), lambda: self._do(_roll.archive, self._chosen()))
        self._restore = Button(tr("Bring back"), lambda: self._do(_roll.archive, self._chosen(), False))
        self._erase = Button(tr("Erase…"), self._ask_to_erase)
        for_one = (self._rename, self._face, self._take, self._join, self._split)
        buttons = column(*for_one, self._move, self._archive, self._restore, self._erase, None)
        (middle := row(self.names, buttons)).setStretch(0, 1)
        self.body.addLayout(middle, 1)
        self.body.addLayout(row(Button(tr("Select all"), self.names.selectAll), self.archived))
        self.finished.connect(lambda: then())
        self._list()
        self.names.setCurrentRow(0)
        fit_to_window(self, 40, 38)
        self.names.setFocus()

    def _list(self) -> None:
        """Nobody takes the place of a pupil who has gone, or a double click would act on two."""
        chosen = {pupil.id for pupil in self._chosen()}
        self.names.clear()
        self._pupils = self._group.archived() if self.archived.isChecked() else self._group.pupils()
        for pupil in self._pupils:
            QListWidgetItem(face_icon(pupil.player.face), pupil.name, self.names).setSizeHint(QSize(0, 44))
        for place in (place for place, pupil in enumerate(self._pupils) if pupil.id in chosen):
            self.names.setCurrentRow(place, QItemSelectionModel.SelectionFlag.Select)
        self._show_buttons()

    def _chosen(self) -> list[Pupil]:
        return [self._pupils[self.names.row(item)] for item in self.names.selectedItems()]

    def _show_buttons(self) -> None:
        chosen, present = self._chosen(), not self.archived.isChecked()
        is_joined = len(chosen) == 1 and bool(_roll.parts_of(self._window, chosen[0]))
        for button, shown, enabled in (
            *((each, present, len(chosen) == 1) for each in (self._rename, self._face, self._take)),
            (self._join, present and not is_joined, len(chosen) == 2),
            (self._split, present and is_joined, True),
            (self._move, present, len(classes(self._window)) > 1),
            (self._archive, present, True),
            (self._restore, not present, True),
            (self._erase, True, True),
        ):
            button.setVisible(shown)
            button.setEnabled(enabled and bool(chosen))

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        with problems_shown(self._window):
            change(self._window, *arguments)
        self._list()

    def _ask_for_face(self) -> None:
        pupil = self._chosen()[0]
        taken = [each.player.face for each in self._pupils if each is not pupil]
        FaceChooser(self._window, pupil.name, taken, partial(self._do, _roll.choose_face, pupil)).present()

    def _ask_where_to(self) -> None:
        move = partial(self._do, _roll.move, self._chosen())
        others = [group for group in classes(self._window) if group.id not in self._group.ids]
        offers = [Offer(group.name, partial(move, group)) for group in others]
        offer(self._window, tr("Classes"), tr("Move to which class? All their work goes with them."), *offers)

    def _ask_to_join(self) -> None:
        one, other = self._chosen()
        about = tr("If these are one child, their work is put together. Choose the name to keep.")
        offers = [
            Offer(pair[0].name, partial(self._do, _roll.join, *pair)) for pair in ((one, other), (other, one))
        ]
        offer(self._window, tr("One child or two?"), about, *offers)

    def _ask_to_split(self) -> None:
        pupil = self._chosen()[0]
        question = tr("Each gets their own work back. Work done since the join goes to an archived pupil.")
        names = ", ".join(part.get(NAME, "") for part in _roll.parts_of(self._window, pupil))
        confirm(self, f"{names}\n{question}", tr("Undo the join"), partial(self._do, _roll.undo_join, pupil))

    def _ask_to_erase(self) -> None:
        chosen = self._chosen()
        question = tr_n(
            "Erase {n} pupil for good, on every computer? This cannot be undone.",
            "Erase {n} pupils for good, on every computer? This cannot be undone.",
            len(chosen),
        )
        confirm(
            self, f"{question}\n{_some_names(chosen)}", tr("Erase"), partial(self._do, _roll.erase, chosen)
        )


def _some_names(pupils: Sequence[Pupil], most: int = 8) -> str:
    return ", ".join([pupil.name for pupil in pupils[:most]] + ["…"] * (len(pupils) > most))
