"""Adds pupils from pasted names or the office's list, showing first how each row was read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit

from tenwise_class._class_file import SUFFIX
from tenwise_class._enrolling import enrol
from tenwise_class._lists.comparing import Comparison
from tenwise_class._lists.reading import Choices, Line, Reading, read_list
from tenwise_class._lists.tables import SUFFIXES, ListFile, open_list
from tenwise_class._model import classes
from tenwise_class._ui.files import merge_file
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.folder import ask_for_folder
from tenwise_class._ui.list_choices import ListChoices
from tenwise_class._ui.picker import show_picker
from tenwise_class._ui.prompt import Prompt
from tenwise_qt.api import UserError, Window, tr, tr_n, valid_name
from tenwise_qt.api.widgets import Button, Dialog, ask_what_to_open, column, inform, label, row

_LONGEST_TEXT = 100


def ask_for_pupils(window: Window, then: Callable[[], object] = lambda: None) -> None:
    AddPupils(window, then).present()


class AddPupils(Dialog):
    def __init__(self, window: Window, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(window.front, tr("Add pupils"), tr("Cancel"))
        self._window, self._then = window, then
        if not classes(window):
            window.use_common_language(adopt=True)  # whoever sets up a class gives the room its language
        self._source: ListFile | str = ""
        self._reading = Reading()
        self._lines: list[Line] = []
        """In the order shown, with the names that the teacher has retyped."""
        self._wanted: set[int] = set()
        """The numbers of the rows that count as pupils."""
        self.text = QPlainTextEdit(
            tabChangesFocus=True, placeholderText=tr("Type or paste names, one to a line")
        )
        self.text.setAccessibleName(self.text.placeholderText())
        self.text.setFixedHeight(min(4 * self.fontMetrics().height(), 110))
        self.text.textChanged.connect(lambda: self._start(self.text.toPlainText()))
        self.choices = ListChoices(self._read)
        self.status = label(bold=True)
        self.names = QListWidget()
        self.names.setWordWrap(True)
        self.names.setSpacing(2)
        self.names.setAccessibleName(tr("What was read"))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.setMinimumHeight(4 * self.fontMetrics().height())
        self.names.itemChanged.connect(self._tick)
        self.names.itemDoubleClicked.connect(self._ask_for_name)
        self.rename = Button(tr("Rename…"), self._ask_for_name)
        (heading := row(self.status, self.rename)).setStretch(0, 1)
        open_file = Button(tr("Open a list or class file…"), self._ask_for_file)
        sources = row(open_file)
        if not classes(window):
            sources.addWidget(Button(tr("Class folder…"), self._ask_for_folder))
        content = column(sources, self.text, self.choices, heading, self.names)
        content.setStretchFactor(self.names, 1)
        self.body.addLayout(content, 1)
        self.add = self.add_button(
            Button(tr("Add", context="button: add these pupils"), self._add, primary=True)
        )
        self._read()
        fit_to_window(self, 40, 40)
        self.text.setFocus()

    def would_lose_typing(self) -> bool:
        return bool(self.text.toPlainText().strip())

    def _ask_for_folder(self) -> None:
        window, then = self._window, self._then

        def go_on() -> None:
            if classes(window):
                show_picker(window)
            else:
                ask_for_pupils(window, then)
                empty = tr("That folder holds no class yet. Add pupils only if this is the first computer.")
                inform(window.front, empty)

        self.done(0)
        ask_for_folder(window, go_on)

    def _ask_for_file(self) -> None:
        ask_what_to_open(self, tr("Add pupils"), tr("Lists and class files"), [*SUFFIXES, SUFFIX], self._open)

    def _open(self, path: Path) -> None:
        if path.suffix == SUFFIX:
            self.done(0)
            merge_file(self._window, path, then=lambda: show_picker(self._window))
            return
        self.text.clear()
        try:
            self._start(open_list(path))
        except UserError as error:
            self._start("")
            self.status.setText(str(error))

    def _start(self, source: ListFile | str) -> None:
        self._source, self.choices.chosen = source, Choices()
        self._read()

    def _read(self) -> None:
        try:
            self._reading, problem = read_list(self._source, self.choices.chosen), ""
        except UserError as error:
            self._reading, problem = Reading(), str(error)
        if not problem or self.choices.chosen == Choices():  # a choice that failed can still be changed
            self.choices.show_reading(self._reading)
        self.choices.setVisible(self._needs_choices())
        self.text.setVisible(isinstance(self._source, str) or not self._reading.lines)
        self._lines = list(self._reading.lines)
        self._wanted = {line.row for line in self._reading.pupils}
        comparison = self._compare()[0]
        here, notes = {line.row for line, _ in comparison.here}, comparison.notes()
        # What needs a look comes first, where it cannot be missed.
        self._lines.sort(
            key=lambda line: (line.row in here, not line.doubt, not (line.left_out or line.row in notes))
        )
        self.names.clear()
        self._show()
        self.names.setCurrentRow(0)
        if problem:
            self.status.setText(problem)

    def _needs_choices(self) -> bool:
        """Plain typed names need the room more, and a tick is enough to correct them."""
        is_plain = isinstance(self._source, str) and len(self._reading.columns) < 2
        return not (is_plain and not self._reading.doubts and self.choices.chosen == Choices())

    def _pupils(self) -> list[Line]:
        return sorted(line for line in self._lines if line.row in self._wanted)

    def _compare(self) -> tuple[Comparison, str]:
        try:
            return enrol(self._window, self._pupils(), save=False), ""
        except UserError as error:
            return Comparison(), str(error)

    def _show(self) -> None:
        """Items are changed in place, so the list keeps its scrolling and its current row."""
        comparison, problem = self._compare()
        here, notes = {line.row for line, _ in comparison.here}, comparison.notes()
        shown: list[tuple[str, bool | None]] = [
            (
                _text_of(line, notes.get(line.row, ""), line.row in self._wanted),
                line.row in self._wanted if line.row not in here and _is_valid(line.name) else None,
            )
            for line in self._lines
        ]
        gone = comparison.gone if here else ()  # a list of newcomers says nothing of who has gone
        shown += [
            (f"{known.name}\n{tr('Not in this list, but stays in the class.')}", None) for known in gone
        ]
        with QSignalBlocker(self.names):
            while self.names.count() > len(shown):
                self.names.takeItem(len(shown))
            self.names.addItems([""] * (len(shown) - self.names.count()))
            for place, (text, ticked) in enumerate(shown):
                _fill(self.names.item(place), text, ticked)
        self.add.setEnabled(bool(comparison.new or comparison.moved))
        self.rename.setEnabled(bool(self._lines))
        self.status.setText(problem or self._summary(comparison, len(gone)))

    def _summary(self, comparison: Comparison, gone: int) -> str:
        counts = [tr_n("{n} pupil will be added.", "{n} pupils will be added.", len(comparison.new))]
        if here := len(comparison.here) - len(comparison.moved):
            counts.append(tr_n("{n} is here already.", "{n} are here already.", here))
        if moved := len(comparison.moved):
            counts.append(tr_n("{n} changes class.", "{n} change class.", moved))
        if gone:
            counts.append(tr_n("{n} is not in this list.", "{n} are not in this list.", gone))
        if left_out := len(self._lines) - len(self._wanted):
            # Translators: lines of a list of names.
            counts.append(tr_n("{n} line is left out.", "{n} lines are left out.", left_out))
        return "\n".join([*self._reading.doubts, " ".join(counts)])

    def _tick(self, item: QListWidgetItem) -> None:
        number = self._lines[self.names.row(item)].row
        if item.checkState() == Qt.CheckState.Checked:
            self._wanted.add(number)
        else:
            self._wanted.discard(number)
        self._show()

    def _ask_for_name(self) -> None:
        if (place := max(0, self.names.currentRow())) < len(self._lines):
            prompt = Prompt(self._window, tr("Rename player"), [tr("Name")], partial(self._retype, place))
            prompt.lines[0].setText(self._lines[place].name)
            prompt.present()

    def _retype(self, place: int, name: str) -> None:
        self._lines[place] = self._lines[place]._replace(name=valid_name(name), left_out="", doubt="")
        self._wanted.add(self._lines[place].row)
        self._show()

    def _add(self) -> None:
        try:
            enrol(self._window, self._pupils(), save=True)
        except UserError as error:
            self.status.setText(str(error))
        else:
            self.accept()
            self._then()


def _text_of(line: Line, note: str, wanted: bool) -> str:
    details = (line.name, line.class_name, line.school_id) if line.name else (line.text,)
    remark = (line.doubt or note) if wanted else line.left_out
    return "\n".join(filter(None, (" · ".join(filter(None, details))[:_LONGEST_TEXT], remark)))


def _is_valid(name: str) -> bool:
    try:
        return bool(valid_name(name))
    except UserError:
        return False


def _fill(item: QListWidgetItem, text: str, ticked: bool | None) -> None:
    """With None, the row has no box to tick."""
    item.setText(text)
    flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
    item.setFlags(flags if ticked is None else flags | Qt.ItemFlag.ItemIsUserCheckable)
    if ticked is None:
        item.setData(Qt.ItemDataRole.CheckStateRole, None)
    else:
        item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
