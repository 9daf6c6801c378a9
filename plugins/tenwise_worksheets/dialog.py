"""Asks which worksheets to print. Public, and it loads Qt."""

import random
from collections.abc import Sequence
from pathlib import Path

from tenwise_qt.api import Player, UserError, Window, tr
from tenwise_qt.api.widgets import (
    Button,
    Chooser,
    Dialog,
    TickBox,
    ask_where_to_save,
    inform,
    label,
    paper_chooser,
)
from tenwise_worksheets._pages import save_worksheets
from tenwise_worksheets._sheets import sheet_for_player, sheet_for_skill

__all__ = ["ask_for_worksheets"]


def ask_for_worksheets(window: Window, players: Sequence[Player] | None = None) -> None:
    """Sheets of weak facts are for these players. Without any, they are for all, and the guards are asked."""
    if not window.skills():
        inform(window.front, tr("No skills are switched on."))
    elif players is None:
        window.guarded("export", lambda: _WorksheetDialog(window, window.players()).present())
    else:
        _WorksheetDialog(window, players).present()


class _WorksheetDialog(Dialog):
    def __init__(self, window: Window, players: Sequence[Player]) -> None:
        super().__init__(window.front, tr("Worksheets"), tr("Cancel"))
        self._window, self._players, self._skills = window, players, window.skills()
        self.subject, self.paper = Chooser(tr("Questions")), paper_chooser()
        if players:
            self.subject.offer(tr("Each pupil’s weak facts"), "")
        for skill in self._skills.values():
            self.subject.offer(skill.name, skill.id)
        self.pictures = TickBox(tr("With pictures"))
        self.add_text(tr("A PDF with the worksheets first, and then their answers."))
        for chooser in (self.subject, self.paper):
            self.body.addWidget(label(chooser.accessibleName(), bold=True))
            self.body.addWidget(chooser)
        self.body.addWidget(self.pictures)
        self.add_button(Button(tr("Save…"), self._ask_where, primary=True), default=True)
        self.subject.setFocus()

    def _ask_where(self) -> None:
        window, chance, pictures = self._window, random.Random(), self.pictures.isChecked()
        if skill := self._skills.get(self.subject.currentData()):
            sheets = [sheet_for_skill(skill, pictures, chance)]
        else:
            sheets = [sheet_for_player(player, pictures, chance) for player in self._players]
        paper = self.paper.currentData()

        def save(path: Path) -> None:
            try:
                save_worksheets(path, sheets, paper)
            except UserError as error:
                inform(window.front, str(error))
            else:
                window.tell(tr("Saved {name}.").format(name=path.name))

        self.accept()
        ask_where_to_save(window.front, tr("Worksheets"), tr("PDF files"), "tenwise-worksheets.pdf", save)
