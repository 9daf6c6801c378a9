"""The choosers with which a teacher corrects how a list is read."""

import codecs
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from tenwise_class._lists.headings import ROWS_SEARCHED
from tenwise_class._lists.reading import Choices, Reading
from tenwise_class._lists.tables import ENCODINGS
from tenwise_qt.api import tr
from tenwise_qt.api.widgets import Chooser, column, label

_ACROSS = 4
_LONGEST_OFFER = 40


class ListChoices(QWidget):
    """`chosen` holds only what the teacher has picked, so the reader still works out the rest."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self.chosen, self._changed = Choices(), changed
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._boxes: dict[Chooser, QWidget] = {}
        # Another sheet or heading row has other columns, so the choices that depend on it start afresh.
        self.sheet = self._add(tr("Sheet"), lambda name: Choices(sheet=name))
        self.encoding = self._add(tr("Encoding"), lambda name: self.chosen._replace(encoding=name))
        self.heading = self._add(
            tr("Headings"), lambda row: Choices(self.chosen.sheet, self.chosen.encoding, row)
        )
        titles = (tr("Name"), tr("Name, part 2"), tr("Name, part 3"))
        self.parts = [self._add(title, lambda _: self._with_parts()) for title in titles]
        self.ids = self._add(tr("Pupil’s id"), lambda number: self.chosen._replace(id_column=number))
        self.classes = self._add(
            tr("Class", context="of pupils"), lambda number: self.chosen._replace(class_column=number)
        )

    def show_reading(self, reading: Reading) -> None:
        used, none = reading.choices, {0: "–"}
        encodings = {codecs.lookup(name).name: name for name in ENCODINGS} if used.encoding else {}
        rows = {line.row: f"{line.row}: {line.text}" for line in reading.lines[:ROWS_SEARCHED]}
        columns = {**none, **reading.columns} if len(reading.columns) > 1 else {}
        parts = (*(used.name_columns or ()), 0, 0, 0)
        _fill(self.sheet, {name: name for name in reading.sheets}, used.sheet)
        _fill(self.encoding, encodings, used.encoding and codecs.lookup(used.encoding).name)
        _fill(self.heading, none | rows, used.heading_row)
        for place, chooser in enumerate(self.parts):
            _fill(chooser, columns if len(reading.columns) > place else {}, parts[place])
        _fill(self.ids, columns, used.id_column)
        _fill(self.classes, columns, used.class_column)
        shown = [box for chooser, box in self._boxes.items() if chooser.count() > 1]
        for box in self._boxes.values():
            self._grid.removeWidget(box)
            box.setVisible(box in shown)
        for place, box in enumerate(shown):
            self._grid.addWidget(box, *divmod(place, _ACROSS))

    def _add(self, title: str, choose: Callable[[Any], Choices]) -> Chooser:
        chooser = Chooser(title)
        chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        chooser.activated.connect(lambda: self._choose(choose(chooser.currentData())))
        self._boxes[chooser] = QWidget(self)
        self._boxes[chooser].setLayout(layout := column(label(title), chooser))
        layout.setSpacing(0)
        return chooser

    def _choose(self, chosen: Choices) -> None:
        self.chosen = chosen
        self._changed()

    def _with_parts(self) -> Choices:
        numbers = dict.fromkeys(chooser.currentData() for chooser in self.parts)
        return self.chosen._replace(name_columns=tuple(filter(None, numbers)))


def _fill(chooser: Chooser, offers: Mapping[Any, str], current: object) -> None:
    chooser.clear()
    for value, text in offers.items():
        chooser.offer(text[:_LONGEST_OFFER], value)
    chooser.setCurrentIndex(max(0, chooser.findData(current)))
    chooser.view().setMinimumWidth(chooser.view().sizeHintForColumn(0))
