"""All of a class's set work: who has it, and who did it in past weeks."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QHeaderView, QListWidgetItem, QTableWidget, QTableWidgetItem

from tenwise_class._model import Class, Pupil
from tenwise_class._report.contents import in_order
from tenwise_class._set_work import assignments, groups, terms
from tenwise_class._set_work.done import Timesheet, Week, duty_of
from tenwise_class._set_work.terms import Assignment
from tenwise_class._set_work.words import task_title, time_title, week_text
from tenwise_class._ui.teaching.beside import Beside
from tenwise_class._ui.teaching.tables import GREEN, YELLOW, as_table, cell, isolated, wrapping_list
from tenwise_class._ui.teaching.view import View
from tenwise_class._ui.teaching.work_dialog import WorkDialog
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, column, date_text, row

_WEEKS = 4
_FIRST_WEEK = 2
"""The column after the name and Now."""


class WorkList(Beside):
    def __init__(self, window: Window, class_: Class, view: View, refresh: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._class, self._view, self._refresh = window, class_, view, refresh
        self._skills, self._group_names = window.skills(), groups.names(class_)
        self._sheets = {pupil: Timesheet(pupil) for pupil in in_order(class_.pupils())}
        everything = assignments.of_class(class_)
        self._work = [each for each in everything if not each.terms.stopped]
        self._work += [each for each in reversed(everything) if each.terms.stopped]
        self._last_monday = terms.monday_of(terms.today())
        self.list, self.table = wrapping_list(tr("Work")), QTableWidget()
        self.change = Button(tr("Change…"), self._change)
        self.stop = Button(tr("Stop", context="verb: end set work"), self._stop)
        self.undo = Button(tr("Undo"), self._undo)
        self.undo.setEnabled(assignments.to_undo(self._work) is not None)
        self.earlier = Button(tr("Earlier weeks"), partial(self._turn, -1))
        self.later = Button(tr("Later weeks"), partial(self._turn, 1))
        self.lay_out(
            column(self.list, row(self.change, self.stop), self.undo),
            column(self.table, row(self.later, self.earlier, None)),
            (28, 72),
        )
        self._fill_list()
        self.list.setCurrentRow(next((n for n, each in enumerate(self._work) if each.id == view.work), 0))
        self.list.currentRowChanged.connect(self._fill_table)
        self.list.itemActivated.connect(self._change)
        self.setFocusProxy(self.list)
        self._weeks = _WEEKS
        self.table.viewport().installEventFilter(self)
        self._fill_table()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_weeks()
        return False

    def _chosen(self) -> Assignment | None:
        return self._work[place] if 0 <= (place := self.list.currentRow()) < len(self._work) else None

    def _fill_list(self) -> None:
        without = set(self._sheets)
        for each in self._work:
            pupils = [pupil for pupil in self._sheets if assignments.is_for(each, pupil)]
            without -= set(pupils)
            done = sum(not duty_of(pupil, each).effort.seconds_left for pupil in pupils)
            state = tr("{done} of {total} done").format(done=done, total=len(pupils))
            lines = [
                task_title(self._window, self._skills, each.terms.task),
                self._who(each.terms.group, pupils),
                f"{time_title(each.terms)} · {tr('Stopped') if each.terms.stopped else state}",
            ]
            item = QListWidgetItem("\n".join(filter(None, lines)), self.list)
            if each.terms.stopped:
                item.setForeground(self._window.theme.muted)
        if without:
            names = self._names([pupil for pupil in self._sheets if pupil in without])
            everyone = len(without) == len(self._sheets)
            self.list.addItem(
                tr("No work is set.") if everyone else tr("No work: {names}").format(names=names)
            )

    def _who(self, group: str, pupils: list[Pupil]) -> str:
        return self._group_names.get(group) or self._names(pupils) if group else tr("Everyone")

    def _names(self, pupils: list[Pupil]) -> str:
        return ", ".join(isolated(pupil.name) for pupil in pupils)

    def _fill_table(self) -> None:
        chosen, table = self._chosen(), self.table
        mondays = [self._last_monday - timedelta(weeks=back) for back in range(_WEEKS)]
        as_table(
            table, tr("Weeks"), [tr("Pupil"), tr("Now"), *(date_text(day, "short day") for day in mondays)]
        )
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        rows = [cells for pupil in self._sheets if chosen and (cells := self._row(chosen, pupil, mondays))]
        table.setRowCount(len(rows))
        for number, cells in enumerate(rows):
            for place, item in enumerate(cells):
                table.setItem(number, place, item)
        self._view.work = chosen.id if chosen else ""
        self.change.setEnabled(chosen is not None)
        self.stop.setEnabled(chosen is not None and not chosen.terms.stopped)
        self._fit_weeks()
        self.later.setEnabled(self._last_monday < terms.monday_of(terms.today()))

    def _row(self, work: Assignment, pupil: Pupil, mondays: list[date]) -> list[QTableWidgetItem]:
        sheet = self._sheets[pupil]
        now = Week(duty_of(pupil, work).effort) if assignments.is_for(work, pupil) else None
        weeks = [now, *(sheet.week(work, monday) for monday in mondays)]
        return [cell(pupil.name, centred=False), *map(self._cell, weeks)] if any(weeks) else []

    def _cell(self, week: Week | None) -> QTableWidgetItem:
        item = cell(week_text(week))
        if week and week.effort.seconds:
            done = not week.effort.seconds_left if week.days_done is None else week.days_done
            item.setBackground(self._window.theme.highlighter(GREEN if done else YELLOW))
        return item

    def _fit_weeks(self) -> None:
        """The oldest go before the table has to scroll sideways, and are then a page further back."""
        table, chosen = self.table, self._chosen()
        header, room, self._weeks = table.horizontalHeader(), table.viewport().width(), 0
        for place in range(table.columnCount()):
            table.showColumn(place)  # or it would not be measured
            room -= max(table.sizeHintForColumn(place), header.sectionSizeHint(place))
            table.setColumnHidden(place, hidden := room < 0 and place > _FIRST_WEEK)
            self._weeks += place >= _FIRST_WEEK and not hidden
        oldest = self._last_monday - timedelta(weeks=self._weeks - 1)
        self.earlier.setEnabled(chosen is not None and date.min < chosen.history[0].since < oldest)

    def _turn(self, pages: int) -> None:
        latest = terms.monday_of(terms.today())
        self._last_monday = min(latest, self._last_monday + timedelta(weeks=pages * self._weeks))
        self._fill_table()

    def _change(self) -> None:
        if chosen := self._chosen():
            WorkDialog(self._window, self._class, self._view, self._refresh, chosen).present()

    def _stop(self) -> None:
        if chosen := self._chosen():
            assignments.save(self._class, chosen.terms._replace(stopped=True), chosen)
            self._refresh()

    def _undo(self) -> None:
        if latest := assignments.to_undo(assignments.of_class(self._class)):
            assignments.undo(self._class, latest)
            self._view.work = latest.id
            self._refresh()
            self._window.tell(
                tr("Undone: {work}").format(work=task_title(self._window, self._skills, latest.terms.task))
            )
