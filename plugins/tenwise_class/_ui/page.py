"""The Class page: who needs help today, the set work, and all that a teacher does."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QWidget

from tenwise_class._model import Class, current_class
from tenwise_class._ui import managing
from tenwise_class._ui.adding import AddPupils
from tenwise_class._ui.button_bar import ButtonBar
from tenwise_class._ui.classes import class_chooser
from tenwise_class._ui.keeper import FOLLOWS
from tenwise_class._ui.teaching.today import Today
from tenwise_class._ui.teaching.view import View
from tenwise_class._ui.teaching.work_dialog import WorkDialog
from tenwise_class._ui.teaching.work_list import WorkList
from tenwise_qt.api import Offer, Window, on_first_use, tr
from tenwise_qt.api.widgets import Button, column, label, row

# These load when they are first opened, so that the page itself opens sooner.
_group_dialog = on_first_use("tenwise_class", "_ui.teaching.group_dialog.GroupDialog")
_report_dialog = on_first_use("tenwise_class", "_ui.teaching.report_dialog.ReportDialog")
_show_projector = on_first_use("tenwise_class", "_ui.teaching.projector.show_projector")
_ask_for_worksheets = on_first_use("tenwise_worksheets", "dialog.ask_for_worksheets")


def set_up(window: Window) -> None:
    AddPupils(window, lambda: open_page(window)).present()


def open_page(window: Window) -> None:
    """The PIN is asked for once, here, and covers all of the page's own buttons."""
    managing.open_for_teacher(window, partial(_show, window, View()))


def _show(window: Window, view: View) -> None:
    def build() -> QWidget:
        class_ = current_class(window)
        return ClassPage(window, class_, view) if class_ else label(tr("There is no class."), centred=True)

    window.show_page(lambda: tr("Class", context="of pupils"), build)


class ClassPage(QWidget):
    def __init__(self, window: Window, class_: Class, view: View) -> None:
        super().__init__()
        self._window, self._class, self._view = window, class_, view
        self._refresh = refresh = partial(_show, window, view)
        self.today = Today(window, class_, view, refresh)
        self.work: WorkList | None = None
        self.tabs = [
            Button(tr("Today"), partial(self._turn, False)),
            Button(tr("Work"), partial(self._turn, True)),
        ]
        self.bar = ButtonBar(
            [
                # Translators: a verb: to assign work to pupils.
                Offer(tr("Set work…"), lambda: WorkDialog(window, class_, view, refresh).present()),
                Offer(tr("Report…"), lambda: _report_dialog(window, class_, view).present()),
                Offer(tr("Projector"), self._project),
                Offer(
                    tr("Worksheets…"),
                    lambda: _ask_for_worksheets(window, [each.player for each in self.today.pupils]),
                ),
                Offer(tr("Groups…"), lambda: _group_dialog(window, class_, refresh).present()),
                *managing.offers(window, refresh),
            ]
        )
        top = row(*self.tabs, self.bar)
        top.insertSpacing(2, 14)
        top.setStretch(3, 1)
        if chooser := class_chooser(window, class_, refresh):
            top.insertWidget(0, chooser)
        self._layout = column(top, self.today)
        self._layout.setStretch(1, 1)
        self._layout.setContentsMargins(10, 2, 10, 8)
        self.setLayout(self._layout)
        self.setProperty(FOLLOWS, True)
        self._turn(view.shows_work)

    def _turn(self, to_work: bool) -> None:
        self._view.shows_work = to_work
        if to_work and not self.work:
            self.work = WorkList(self._window, self._class, self._view, self._refresh)
            self._layout.addWidget(self.work, 1)
        for tab, part, shown in zip(self.tabs, (self.today, self.work), (not to_work, to_work), strict=True):
            tab.setCheckable(True)
            tab.setChecked(shown)
            if part:
                part.setVisible(shown)
            if part and shown:
                self.setFocusProxy(part)
                self.setFocus()

    def _project(self) -> None:
        """It starts with the skill in the chosen column, or else with the most common next step."""
        steps = Counter(each.next_skill.id for each in self.today.grid.standings() if each.next_skill)
        _show_projector(
            self._window, self.today.grid.skill() or max(steps, key=steps.__getitem__, default="")
        )
