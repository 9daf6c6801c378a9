"""The Progress page: one button that practises, and the map of skills."""

from PySide6.QtWidgets import QBoxLayout

from tenwise_progress._frontier import is_placed, next_skill
from tenwise_progress._page.dialogs import ask_where_to_export, confirm_erasing
from tenwise_progress._page.ladder_map import LadderMap
from tenwise_progress._page.parts import PaperPage
from tenwise_progress._page.rounds import can_play, practise
from tenwise_progress._page.skill_page import show_skill
from tenwise_progress._standings import last_played, standings
from tenwise_progress._storage import History, erase
from tenwise_qt.api import Player, Window, tr
from tenwise_qt.api.widgets import Button, column, label, row

_SIDE_BY_SIDE = 44
"""In heights of ordinary text."""


def show_progress(window: Window, player: Player | None = None) -> None:
    """Show a player's page, or with none that of whoever is playing."""
    window.show_page(lambda: tr("Progress"), lambda: ProgressPage(window, player or window.player))


class ProgressPage(PaperPage):
    def __init__(self, window: Window, player: Player) -> None:
        super().__init__(window.theme)
        self._window, self._player = window, player
        now = standings(player)
        if not now:
            advice = tr("No skills are switched on.")
        elif not is_placed(now):
            advice = tr("A short first round finds where to start.")
        elif skill := next_skill(now):
            advice = tr("Next: {skill}").format(skill=now[skill].skill.name)
        else:
            advice = tr("You have reached the top of the ladder.")
        self.sentence = label(advice, 1.4, bold=True)
        self.practise = Button("▶  " + tr("Practise", context="verb"), lambda: practise(window), primary=True)
        self.map = LadderMap(now, player.face, window.theme, lambda id_: show_skill(window, player, id_))
        self.export = Button(tr("Export all players…"), self._export)
        self.erase = Button(tr("Erase…"), self._ask_to_erase)
        self.erase.setAccessibleName(tr("Erase this player’s progress"))
        note = tr("Stars are for knowing, and not for luck or speed. A bolt is for quick recall.")
        self._rows = [
            row(column(label(player.name, muted=True), self.sentence, spacing=0), self.practise, spacing=12),
            row(label(note, muted=True), self.export, self.erase),
        ]
        self.body.addLayout(self._rows[0])
        self.body.addWidget(self.map)
        self.body.addLayout(self._rows[1])
        self.body.addStretch()
        for each in self._rows:
            each.setStretch(0, 1)
        self.practise.setVisible(bool(now) and can_play(window, player))
        self.erase.setVisible(last_played(History(player)) is not None)
        self.setFocusProxy(self.export if self.practise.isHidden() else self.practise)
        self.setAccessibleName(tr("Progress of {name}").format(name=player.name))
        self.practise.setAccessibleDescription(advice)

    def arrange(self, width: int, unit: int) -> None:
        wide = width >= _SIDE_BY_SIDE * unit
        for each in self._rows:
            each.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
        self.practise.setMinimumWidth(min(width, 15 * unit))
        self.map.arrange(width, unit)

    def _export(self) -> None:
        self._window.guarded("export", lambda: ask_where_to_export(self, self._window))

    def _ask_to_erase(self) -> None:
        def erase_all() -> None:
            self._window.roster.all_or_nothing(lambda: erase(self._player))  # which builds the page again

        self._window.guarded("erase", lambda: confirm_erasing(self, self._player, erase_all), self._player)
