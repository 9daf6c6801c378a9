"""Adds pupils from pasted names or the office's list, showing first what was read."""

from collections.abc import Callable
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
from tenwise_qt.api import UserError, Window, tr, tr_n
from tenwise_qt.api.widgets import Button, Chooser, Dialog, ask_what_to_open, column, label, row

_MOST_COLUMNS_OFFERED = 60


class AddPupils(Dialog):
    def __init__(self, window: Window, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(window.front, tr("Add pupils"), tr("Cancel"))
        self._window, self._whole, self._then = window, _roll.read(window), then
        self._list = NameList([])
        self._entries: list[Entry] = []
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
        for chooser in (self.first, self.last):
            chooser.activated.connect(self._preview)
        open_file = Button(tr("Open a list or class file…"), self._ask_for_file)
        content = column(open_file, self.text, self._choosers, self.status, self.names)
        self.text.setFixedHeight(min(5 * self.fontMetrics().height(), 110))
        self.names.setMinimumHeight(4 * self.fontMetrics().height())
        content.setStretchFactor(self.names, 1)
        self.body.addLayout(content)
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
        self._choosers.setVisible(self._list.width > 1)
        self._preview()
        if problem:
            self.status.setText(problem)

    def _preview(self) -> None:
        chosen = [each.currentData() for each in (self.first, self.last)]
        self.names.clear()
        try:
            self._entries = self._list.entries(
                self._whole, [n for n in dict.fromkeys(chosen) if n is not None]
            )
        except UserError as error:
            self._entries = []
            self._count()
            self.status.setText(str(error))
            return
        # What needs a look comes first, where it cannot be missed.
        self._entries.sort(key=lambda entry: (entry.state == "known", not entry.note))
        for entry in self._entries:
            item = QListWidgetItem("\n".join(filter(None, (entry.name, entry.note))))
            item.setCheckState(Qt.CheckState.Checked if entry.state == "new" else Qt.CheckState.Unchecked)
            if entry.state in ("known", "unfit"):
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                item.setData(Qt.ItemDataRole.CheckStateRole, None)
            self.names.addItem(item)
        self._count()

    def _ticked(self) -> list[str]:
        ticks = (self.names.item(n).checkState() for n in range(self.names.count()))
        return [
            entry.name
            for entry, tick in zip(self._entries, ticks, strict=False)
            if tick == Qt.CheckState.Checked
        ]

    def _count(self) -> None:
        count = len(self._ticked())
        self.add.setEnabled(count > 0)
        if self._list.width and not self._entries:
            self.status.setText(tr("Choose which columns hold the names."))
        else:
            self.status.setText(tr_n("{n} pupil will be added.", "{n} pupils will be added.", count))

    def _add(self) -> None:
        names = self._ticked()
        try:
            _roll.change(self._window, lambda whole: with_names(whole, names))
        except UserError as error:
            self.status.setText(str(error))
        else:
            self.accept()
            self._then()
