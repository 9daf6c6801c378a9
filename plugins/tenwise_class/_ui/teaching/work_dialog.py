"""Sets new work, or changes one piece of it. No other work is touched."""

from collections.abc import Callable, Sequence

from tenwise_class._model import Class, Pupil
from tenwise_class._report.contents import in_order
from tenwise_class._set_work import ROUNDS, assignments, groups
from tenwise_class._set_work.terms import REPEATS, Assignment, Task, Terms
from tenwise_class._set_work.words import task_title
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.prompt import problems_shown
from tenwise_class._ui.teaching.fields import Minutes, TickList, chooser, titled
from tenwise_class._ui.teaching.variant_choices import VariantChoices
from tenwise_class._ui.teaching.view import View
from tenwise_qt.api import Window, left_to_right, tr
from tenwise_qt.api.widgets import Button, Dialog, label, row

_CHOSEN = "chosen"


class WorkDialog(Dialog):
    def __init__(
        self,
        window: Window,
        class_: Class,
        view: View,
        refresh: Callable[[], object],
        old: Assignment | None = None,
        *,
        task: Task | None = None,
        pupils: Sequence[Pupil] = (),
    ) -> None:
        """New work may start from a `task` for some `pupils`."""
        title = tr("Change work") if old else tr("Set work", context="verb: assign work")
        super().__init__(window.front, title, tr("Cancel"))
        self._window, self._class, self._view, self._refresh, self._old = window, class_, view, refresh, old
        self._first = first = old.terms if old else Terms(task or Task(), _CHOSEN if pupils else "")
        self._skills, names = window.skills(), groups.names(class_)
        self._ticked = [
            each.id for each in (groups.members(class_, first.group) if old and first.group else pupils)
        ]
        self.who = chooser(
            tr("For", context="whom work is set"),
            [("", tr("Everyone")), *names.items(), (_CHOSEN, tr("Chosen pupils"))],
            first.group if first.group in ("", *names) else _CHOSEN,
        )
        self.pupils = TickList(tr("Chosen pupils"))
        self.pupils.offer({each.id: each.name for each in in_order(class_.pupils())}, self._ticked)
        self._tasks = self._tasks_on_offer()
        titles = {key: task_title(window, self._skills, task) for key, task in self._tasks.items()}
        self.what = chooser(tr("Work"), titles.items(), _key(first.task))
        self.minutes = Minutes(first.minutes)
        repeats = (tr("Once"), tr("Each day"), tr("Each week"))
        self.repeat = chooser(tr("How often"), zip(REPEATS, repeats, strict=True), first.repeat)
        self.facts, self._about_facts = (
            TickList(tr("Facts")),
            label(tr("Tick any facts to ask more often."), muted=True),
        )
        self.variants: dict[str, VariantChoices] = {}
        self.save = self.add_button(Button(title, self._save, primary=True), default=True)
        self.body.addLayout(titled(self.who))
        self.body.addWidget(self.pupils)
        self.body.addLayout(row(titled(self.minutes), titled(self.repeat)))
        self.body.addLayout(titled(self.what))
        self.body.addWidget(self._about_facts)
        self.body.addWidget(self.facts)
        self.body.addStretch(1)
        self.who.currentIndexChanged.connect(self._show_pupils)
        self.pupils.itemChanged.connect(self._show_pupils)
        self.what.currentIndexChanged.connect(self._show_details)
        self._show_pupils()
        self._show_details()
        fit_to_window(self, 32, 36)
        self.who.setFocus()

    def _tasks_on_offer(self) -> dict[str, Task]:
        """A mode with a way of its own is no game to set. The present task stays, installed or not."""
        modes, first = self._window.modes(), self._first.task
        rounds = [Task(skill) for skill in ("", *self._skills)] if ROUNDS in modes else []
        games = [Task(mode=mode.id) for mode in modes.values() if not mode.way]
        return {_key(task): task for task in (*rounds, *games, Task(first.skill, mode=first.mode))}

    def _show_pupils(self) -> None:
        chosen = self.who.currentData() == _CHOSEN
        self.pupils.setVisible(chosen)
        self.save.setEnabled(not chosen or bool(self.pupils.ticked()))

    def _show_details(self) -> None:
        task, first = self._tasks[self.what.currentData()], self._first.task
        same, skill = _key(task) == _key(first), self._skills.get(task.skill)
        facts = {id_: left_to_right(title) for id_, title in skill.facts.items()} if skill else {}
        self.facts.offer(facts, first.facts if same else ())
        self.facts.setVisible(bool(facts))
        self._about_facts.setVisible(bool(facts))
        if task.mode and task.mode not in self.variants:
            declared = self._window.variants(task.mode)
            # Tens made with help earn no stars, so only a teacher's own tick turns help on.
            usual: dict[str, dict[str, object]] = {
                id_: {} for id_, each in declared.items() if each.default and not each.helps
            }
            self.variants[task.mode] = VariantChoices(declared, first.options if same else usual)
            self.body.insertWidget(self.body.count() - 1, self.variants[task.mode])
        for mode, choices in self.variants.items():
            choices.setVisible(mode == task.mode)

    def _task(self) -> Task:
        task = self._tasks[self.what.currentData()]
        if task.mode:
            return task._replace(options=self.variants[task.mode].options())
        installed = task.skill in ("", *self._skills)
        return task._replace(facts=tuple(self.facts.ticked())) if installed else self._first.task

    def _group(self) -> str:
        if (group := self.who.currentData()) != _CHOSEN:
            return str(group)
        unnamed = self._old and self._first.group not in ("", *groups.names(self._class))
        unchanged = unnamed and set(self.pupils.ticked()) == set(self._ticked)
        return self._first.group if unchanged else groups.save(self._class, self.pupils.ticked())

    def _save(self) -> None:
        def save() -> None:
            wanted = self._first._replace(
                task=self._task(),
                group=self._group(),
                minutes=self.minutes.value(),
                repeat=self.repeat.currentData(),
                stopped=False,
            )
            if not self._old or wanted != self._first:
                self._view.work = assignments.save(self._class, wanted, self._old)

        with problems_shown(self._window):
            self._window.roster.all_or_nothing(save)
            self._view.shows_work = True
            self.accept()
            self._refresh()


def _key(task: Task) -> str:
    return f"{task.mode}/{task.skill}"
