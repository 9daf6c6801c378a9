"""Adds pupils from pasted names or the office's list, showing first what was read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from tenwise_class import _roll
from tenwise_class._class_file import SUFFIX
from tenwise_class._name_list import Entry, NameList, with_names
from tenwise_class._tables import SUFFIXES, Rows, rows_of_file, rows_of_text
from tenwise_class._ui.files import merge_file
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.picker import show_picker
from tenwise_class._ui.prompt import Prompt
from tenwise_qt.api import UserError, Window, tr, tr_n, valid_name
from tenwise_qt.api.widgets import Button, Chooser, Dialog, ask_what_to_open, column, label, row

_MOST_COLUMNS_OFFERED = 60


class AddPupils(Dialog):
    def __init__(self, window: Window, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(window.front, tr("Add pupils"), tr("Cancel"))
        self._window, self._whole, self._then = window, _roll.read(window), then
        self._list = NameList([])
        self._entries: list[Entry] = []
        self._places: list[int] = []
        """For each row on show, its entry's place."""
        self._retyped: dict[int, str] = {}
        self.text = QPlainTextEdit(
            tabChangesFocus=True, placeholderText=tr("Type or paste names, one to a line")
        )
        self.text.setAccessibleName(self.text.placeholderText())
        self.text.textChanged.connect(lambda: self._read(lambda: rows_of_text(self.text.toPlainText())))
        self.first, self.last = Chooser(tr("Name, or first name")), Chooser(tr("Last name"))
        self._choosers = QWidget()
        self._choosers.setLayout(
            row(*(column(label(each.accessibleName()), each) for each in (self.first, self.last)))
        )
        self.status = label(bold=True)
        self.names = QListWidget()
        self.names.setWordWrap(True)
        self.names.setSpacing(2)
        self.names.setAccessibleName(tr("What was read"))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.itemChanged.connect(self._count)
        self.names.itemDoubleClicked.connect(self._ask_for_name)
        self.rename = Button(tr("Rename…"), self._ask_for_name)
        (heading := row(self.status, self.rename)).setStretch(0, 1)
        for chooser in (self.first, self.last):
            chooser.activated.connect(self._preview)
        open_file = Button(tr("Open a list or class file…"), self._ask_for_file)
        content = column(open_file, self.text, self._choosers, heading, self.names)
        self.names.setMinimumHeight(4 * self.fontMetrics().height())
        content.setStretchFactor(self.names, 1)
        self.body.addLayout(content, 1)
        self.add = self.add_button(
            Button(tr("Add", context="button: add these pupils"), self._add, primary=True)
        )
        self._read(list)
        fit_to_window(self, 30, 36)
        self.text.setFocus()

    def _ask_for_file(self) -> None:
        ask_what_to_open(self, tr("Add pupils"), tr("Lists and class files"), [*SUFFIXES, SUFFIX], self._open)

    def _open(self, path: Path) -> None:
        if path.suffix == SUFFIX:
            self.reject()
            merge_file(self._window, path, then=lambda: show_picker(self._window))
        else:
            self.text.clear()
            self._read(lambda: rows_of_file(path))

    def _read(self, rows: Callable[[], Rows]) -> None:
        try:
            self._list, problem = NameList(rows()), ""
        except UserError as error:
            self._list, problem = NameList([]), str(error)
        chosen = (*self._list.columns, None, None)
        for chooser, nothing, number in ((self.first, tr("Choose…"), chosen[0]), (self.last, "–", chosen[1])):
            chooser.clear()
            chooser.offer(nothing, None)
            for each in range(min(self._list.width, max(_MOST_COLUMNS_OFFERED, (number or 0) + 1))):
                chooser.offer(self._list.describe(each), each)
            chooser.setCurrentIndex(0 if number is None else number + 1)
        typing = bool(self.text.toPlainText()) or not self._list.width  # a file's names need the room more
        self.text.setFixedHeight(min((5 if typing else 3) * self.fontMetrics().height(), 110))
        self._choosers.setVisible(self._list.width > 1)
        self._preview()
        if problem:
            self.status.setText(problem)

    def _preview(self) -> None:
        self._retyped, problem = {}, ""
        try:
            self._entries = self._list.entries(self._whole, self._columns())
        except UserError as error:
            self._entries, problem = [], str(error)
        # What needs a look comes first, where it cannot be missed.
        ranks = [(entry.state == "known", not entry.note) for entry in self._entries]
        self._places = sorted(range(len(ranks)), key=ranks.__getitem__)
        self.names.clear()
        for place in self._places:
            self.names.addItem(_filled_with(QListWidgetItem(), self._entries[place]))
        self.names.setCurrentRow(0)
        self._count()
        if problem:
            self.status.setText(problem)

    def _columns(self) -> list[int]:
        chosen = [each.currentData() for each in (self.first, self.last)]
        return [n for n in dict.fromkeys(chosen) if n is not None]

    def _ask_for_name(self) -> None:
        place = self._places[max(0, self.names.currentRow())]
        prompt = Prompt(self._window, tr("Rename player"), [tr("Name")], partial(self._retype, place))
        prompt.lines[0].setText(self._entries[place].name)
        prompt.present()

    def _retype(self, place: int, name: str) -> None:
        """One name may settle another's note, as with two Sams. Other rows keep their ticks and places."""
        self._retyped[place] = valid_name(name)
        before, self._entries = self._entries, self._list.entries(self._whole, self._columns(), self._retyped)
        for number, each in enumerate(self._places):
            if each == place or self._entries[each] != before[each]:
                _filled_with(self.names.item(number), self._entries[each])

    def _ticked(self) -> list[str]:
        rows = (number for number in range(self.names.count()) if _is_ticked(self.names.item(number)))
        return [self._entries[place].name for place in sorted(self._places[number] for number in rows)]

    def _count(self) -> None:
        count = len(self._ticked())
        self.add.setEnabled(count > 0)
        self.rename.setEnabled(bool(self._entries))
        said = [tr_n("{n} pupil will be added.", "{n} pupils will be added.", count)]
        if left_out := len(self._entries) - count:
            # Translators: lines of a list of names.
            said.append(tr_n("{n} line is left out.", "{n} lines are left out.", left_out))
        if self._list.width and not self._entries:
            said = [tr("Choose which columns hold the names.")]
        self.status.setText("\n".join(said))

    def _add(self) -> None:
        names = self._ticked()
        try:
            _roll.change(self._window, lambda whole: with_names(whole, names))
        except UserError as error:
            self.status.setText(str(error))
        else:
            self.accept()
            self._then()


def _filled_with(item: QListWidgetItem, entry: Entry) -> QListWidgetItem:
    item.setText("\n".join(filter(None, (entry.name, entry.note))))
    item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
    if entry.state in ("known", "unfit"):
        item.setData(Qt.ItemDataRole.CheckStateRole, None)
    else:
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsUserCheckable)
        item.setCheckState(Qt.CheckState.Checked if entry.state == "new" else Qt.CheckState.Unchecked)
    return item


def _is_ticked(item: QListWidgetItem) -> bool:
    return item.checkState() == Qt.CheckState.Checked
