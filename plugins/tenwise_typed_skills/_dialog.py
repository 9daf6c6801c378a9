"""Where a grown-up types a skill, changes it or deletes it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from tenwise_qt.api import Question, UserError, Window, tr
from tenwise_qt.api.widgets import Button, Chooser, Dialog, confirm, label
from tenwise_typed_skills._reading import as_typed, read_facts
from tenwise_typed_skills._saved import LONGEST_NAME, save, skills_in

_FINGER = 44


def edit_skills(window: Window) -> None:
    window.guarded("skills", lambda: SkillEditor(window).present())


class SkillEditor(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window.front, tr("Your own skills"), tr("Cancel"))
        self._window, self._skills = window, {skill.id: skill for skill in skills_in(window.data)}
        self.which = Chooser(tr("Skill"))
        self.which.offer(tr("A new skill"), None)
        for skill in self._skills.values():
            self.which.offer(skill.name, skill.id)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.setMinimumHeight(_FINGER)
        self.facts = QPlainTextEdit(tabChangesFocus=True, placeholderText="7 × 8 = 56\n25 + ? = 50")
        self.facts.setAccessibleName(tr("Facts, one to a line"))
        self.facts.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.facts.setMinimumWidth(300)
        self.problem = label(bold=True)
        self.body.addWidget(self.which)
        for field in (self.name, self.facts):
            self.body.addWidget(label(field.accessibleName()))
            self.body.addWidget(field)
        self.body.addWidget(self.problem)
        self.delete = self.add_button(Button(tr("Delete…"), self._ask_to_delete))
        self.add_button(Button(tr("Save"), self._save, primary=True))
        self.which.setVisible(bool(self._skills))
        self.which.currentIndexChanged.connect(self._show_chosen)
        self.facts.textChanged.connect(self.problem.clear)
        self._drafts: dict[str | None, tuple[str, str]] = {}
        self._chosen: str | None = None
        self._show_chosen()
        self.name.setFocus()

    def would_lose_typing(self) -> bool:
        drafts = self._drafts | {self._chosen: (self.name.text(), self.facts.toPlainText())}
        return any(draft != self._as_saved(id_) for id_, draft in drafts.items())

    def _as_saved(self, id_: str | None) -> tuple[str, str]:
        if id_ is None:
            return "", ""
        skill = self._skills[id_]
        return skill.name, "\n".join(as_typed(skill.ask(fact)[0]) for fact in skill.facts)

    def _show_chosen(self) -> None:
        """What was typed for one skill is still there after a look at another."""
        self._drafts[self._chosen] = (self.name.text(), self.facts.toPlainText())
        self._chosen = chosen = self.which.currentData()
        name, facts = self._drafts.get(chosen) or self._as_saved(chosen)
        self.name.setText(name)
        self.facts.setPlainText(facts)
        self.delete.setVisible(chosen is not None)

    def _save(self) -> None:
        name = " ".join("".join(each if each.isprintable() else " " for each in self.name.text()).split())
        try:
            if not name:
                raise UserError(tr("Give the skill a name."))
            self._keep(name, read_facts(self.facts.toPlainText()))
        except UserError as error:
            self.problem.setText(str(error))
            (self.facts if name else self.name).setFocus()
        else:
            self._window.tell(tr("“{name}” is now on the Progress page.").format(name=name))

    def _ask_to_delete(self) -> None:
        question = tr("Delete “{name}”? It can no longer be practised.")
        name = self._skills[self.which.currentData()].name
        confirm(self, question.format(name=name), tr("Delete"), lambda: self._keep("", []))

    def _keep(self, name: str, facts: list[Question]) -> None:
        """Through the roster, so that pages which list skills are built again."""
        window = self._window
        window.roster.all_or_nothing(lambda: save(window, self._chosen, name, facts))
        self.accept()
