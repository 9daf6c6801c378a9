"""Asks whom a report is for, takes the teacher's comments, and saves it."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit

from tenwise_class._model import Class, Pupil
from tenwise_class._report.contents import in_order
from tenwise_class._report.saving import write_report
from tenwise_class._standings import COMMENT, LONGEST_COMMENT, comment_of
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.prompt import problems_shown
from tenwise_class._ui.teaching.fields import Since, chooser, titled
from tenwise_class._ui.teaching.view import View
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, Dialog, ask_where_to_save, label, paper_chooser, row


class ReportDialog(Dialog):
    """A comment is stored when another pupil is chosen, and however the dialog is closed."""

    def __init__(self, window: Window, class_: Class, view: View) -> None:
        super().__init__(window.front, tr("Report"))
        self._window, self._class = window, class_
        self._pupils = {each.id: each for each in in_order(class_.pupils())}
        names = [(id_, each.name) for id_, each in self._pupils.items()]
        self.who = chooser(tr("For", context="whom work is set"), [("", tr("Everyone")), *names])
        self.since, self.paper, self.comment = Since(view.since), paper_chooser(), QPlainTextEdit()
        self.comment.setAccessibleName(tr("Comment"))
        self.comment.setTabChangesFocus(True)
        self.problem = label(bold=True)
        self._subject: Class | Pupil = class_
        self.comment.setPlainText(comment_of(class_))
        self.body.addLayout(titled(self.who))
        self.body.addLayout(titled(self.comment), 1)
        self.body.addWidget(self.problem)
        self.body.addLayout(row(titled(self.since), titled(self.paper)))
        self.add_button(Button(tr("Spreadsheet…"), partial(self._ask_where, ".xlsx", tr("Spreadsheets"))))
        self.add_button(Button(tr("PDF…"), partial(self._ask_where, ".pdf", tr("PDF files")), primary=True))
        self.who.currentIndexChanged.connect(self._switch)
        self.comment.textChanged.connect(self._check_length)
        self.finished.connect(self._keep_comment)
        fit_to_window(self, 30, 26)
        self.who.setFocus()

    def _switch(self) -> None:
        self._keep_comment()
        self._subject = self._pupils.get(self.who.currentData(), self._class)
        self.comment.setPlainText(comment_of(self._subject))

    def _check_length(self) -> None:
        warning = tr("Only the first {count} characters are kept.").format(count=LONGEST_COMMENT)
        self.problem.setText(warning if len(self.comment.toPlainText()) > LONGEST_COMMENT else "")

    def _keep_comment(self) -> None:
        text = self.comment.toPlainText().strip()[:LONGEST_COMMENT]
        if text != comment_of(self._subject):
            self._subject.put(COMMENT, text or None)

    def _ask_where(self, suffix: str, kind: str) -> None:
        window, class_, pupil = self._window, self._class, self._pupils.get(self.who.currentData())
        paper, since = self.paper.currentData(), self.since.day()
        name = re.sub(r"\W+", "-", f"tenwise {self._subject.name}").strip("-") + suffix

        def save(path: Path) -> None:
            with problems_shown(window):
                write_report(window, class_, path, paper, pupil, since)
                window.tell(tr("Saved {name}.").format(name=path.name))

        self.accept()
        ask_where_to_save(window.front, tr("Report"), kind, name, save)
