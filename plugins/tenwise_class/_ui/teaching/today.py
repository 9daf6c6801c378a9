"""Answers "who needs me today, and with what?": the grid, and beside it the pupils to gather."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QFont, QResizeEvent
from PySide6.QtWidgets import QListWidgetItem, QSizePolicy

from tenwise_class._model import Class, Pupil
from tenwise_class._report.contents import in_order
from tenwise_class._set_work import assignments
from tenwise_class._set_work.terms import Task
from tenwise_class._set_work.words import effort_text, task_title
from tenwise_class._standings import Standing, growth_text, needs, signs_key, standing_of
from tenwise_class._ui import managing
from tenwise_class._ui.teaching.beside import Beside
from tenwise_class._ui.teaching.fields import Since, titled
from tenwise_class._ui.teaching.grid import Grid, describe
from tenwise_class._ui.teaching.tables import PINK, YELLOW, isolated, wrapping_list
from tenwise_class._ui.teaching.view import View
from tenwise_class._ui.teaching.work_dialog import WorkDialog
from tenwise_progress.results import show_page
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import FittedLabel, column, date_text, label

_LEAST_LINES_FOR_NOTES = 19


class Today(Beside):
    def __init__(self, window: Window, class_: Class, view: View, refresh: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._class, self._view, self._refresh = window, class_, view, refresh
        self._skills, self._work = window.skills(), assignments.of_class(class_)
        self.pupils = in_order(class_.pupils())
        self.waiting: list[Pupil] = []
        """Those who have yet to be judged. Each turn of the event loop takes one, so nothing freezes."""
        self._offered: dict[int, tuple[Task, Sequence[Pupil]]] = {}
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._judge_next)
        self.grid = Grid(class_.name, self.pupils, self._skills, view, window.theme)
        self.grid.activated.connect(self._show_progress)
        self.grid.currentCellChanged.connect(self._describe)
        self.detail, self.key = FittedLabel(centred=False), label(signs_key(), 0.9, muted=True)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.detail.setFixedHeight(2 * self.fontMetrics().height())
        self.needs = wrapping_list(tr("Who needs help"))
        self.needs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.needs.itemClicked.connect(self._set_work_for)
        self.needs.itemActivated.connect(self._set_work_for)
        self.since = Since(view.since)
        self.since.dateChanged.connect(self._judge_all)
        main = column(self.grid, self.detail, self.key, spacing=2)
        main.setStretch(0, 1)
        (beside := column(self.needs, titled(self.since))).setStretch(0, 1)
        self.lay_out(main, beside, (75, 25))
        self.setFocusProxy(self.grid)
        self._judge_all()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        least = _LEAST_LINES_FOR_NOTES * self.fontMetrics().height()
        self.key.setVisible(self.height() >= least and self.width() >= 1.5 * least)

    def _judge_all(self) -> None:
        self._view.since, self.waiting = self.since.day(), list(self.pupils)
        self._timer.start()

    def _judge_next(self) -> None:
        if self.waiting:
            self.grid.add(standing_of(self.waiting.pop(0), self._skills, self._work, self._view.since))
        if not self.waiting:
            self._timer.stop()
            if self._view.sorted_by:
                self.grid.arrange()
            self._list_needs(self.grid.standings())
            self._describe()

    def _list_needs(self, standings: Sequence[Standing]) -> None:
        self.needs.clear()
        self._offered = {}
        if trouble := managing.folder_trouble(self._window):
            self._add_note(tr("Class folder"), PINK, "\n".join(trouble))
        for title, has_played in ((tr("Not played yet"), False), (tr("Not played for a week"), True)):
            absent = [
                each.pupil for each in standings if each.is_absent and bool(each.last_played) == has_played
            ]
            if absent:
                self._add_pupils(title, YELLOW, Task(), absent)
        for need in (found := needs(standings, self._skills)):
            self._add_pupils(need.title, PINK, Task(need.skill.id, need.facts), need.pupils)
        for note in [*([] if found else [tr("Nobody has a weak fact.")]), *managing.last_heard(self._window)]:
            QListWidgetItem(note, self.needs).setForeground(self._window.theme.muted)

    def _add_note(self, title: str, hue: int, text: str) -> tuple[QListWidgetItem, QListWidgetItem]:
        (bold := QFont()).setBold(True)
        (tint := QColor(self._window.theme.highlighter(hue))).setAlphaF(0.4)
        heading = QListWidgetItem(title, self.needs)
        heading.setFont(bold)
        heading.setBackground(tint)
        return heading, QListWidgetItem(text, self.needs)

    def _add_pupils(self, title: str, hue: int, task: Task, pupils: Sequence[Pupil]) -> None:
        for item in self._add_note(title, hue, ", ".join(isolated(pupil.name) for pupil in pupils)):
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            item.setToolTip(tr("Set work…"))
            self._offered[self.needs.row(item)] = (task, pupils)

    def _set_work_for(self, item: QListWidgetItem) -> None:
        offered = self._offered.get(self.needs.row(item))
        if offered and self._window.front is self.window():  # some desktops send both signals for one click
            task, pupils = offered
            WorkDialog(
                self._window, self._class, self._view, self._refresh, task=task, pupils=pupils
            ).present()

    def _show_progress(self) -> None:
        if pupil := self.grid.pupil():
            show_page(self._window, pupil.player)

    def _describe(self) -> None:
        if not (standing := self.grid.standing(self.grid.currentRow())):
            return
        if skill := self.grid.skill():
            parts = [describe(self._skills[skill], standing.marks[skill])]
        else:
            last = date_text(standing.last_played, "short day") if standing.last_played else "–"
            parts = [f"{tr('Growth')} {growth_text(standing.growth)}", f"{tr('Last played')} {last}"]
            for assignment, effort in standing.duties:
                parts.append(
                    f"{task_title(self._window, self._skills, assignment.terms.task)} – {effort_text(effort)}"
                )
        self.detail.setText(" · ".join([isolated(standing.pupil.name), *parts]))
