"""Sets work, for everyone or for chosen pupils."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QListWidget, QListWidgetItem, QSpinBox, QWidget

from tenwise_class import _roll
from tenwise_class._classes import with_work
from tenwise_class._standings import MOST_PAIRS, Standing, game_titles, need_title, pair_title
from tenwise_class._ui.fitting import fit_to_window
from tenwise_class._ui.prompt import FINGER
from tenwise_class._way import is_installed
from tenwise_class._work import MOST_MINUTES, PACES, PAIRS, Work
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, Chooser, Dialog, TickBox, column, label

_EVERYONE = "everyone"
_CHOSEN = "chosen"


class SetWork(Dialog):
    def __init__(self, window: Window, standings: Sequence[Standing]) -> None:
        super().__init__(window.front, tr("Set work", context="verb: assign work"), tr("Cancel"))
        self._window, self._standings = window, standings
        last = max((each.work for each in standings if each.work.mode), default=Work(mode="quick-ten"))
        needs = {each.need for each in standings}
        groups = [(need, need_title(need)) for need in (*PAIRS, MOST_PAIRS) if need in needs]
        self.who = _chooser(
            tr("For", context="whom work is set"),
            [(_EVERYONE, tr("Everyone")), (_CHOSEN, tr("Chosen pupils")), *groups],
        )
        self.pupils = QListWidget()
        self.pupils.setSpacing(3)
        self.pupils.setAccessibleName(tr("Chosen pupils"))
        self.pupils.setMinimumHeight(8 * self.fontMetrics().height())
        for standing in standings:
            QListWidgetItem(standing.player.name, self.pupils).setCheckState(Qt.CheckState.Unchecked)
        games = [(mode, title) for mode, title in game_titles().items() if is_installed(window, mode)]
        self.game = _chooser(tr("Game"), [*games, ("", tr("No work"))], last.mode)
        self.minutes = QSpinBox(minimum=1, maximum=MOST_MINUTES, value=last.minutes)
        self.minutes.setAccessibleName(tr("Minutes in all"))
        self.minutes.setMinimumHeight(FINGER)
        self.pairs = {pair: TickBox(pair_title(pair)) for pair in PAIRS}
        paces = (tr("No gravity"), tr("Very slow"), tr("Slow"), tr("As in the classic game"))
        self.pace = _chooser(tr("Pace"), zip(PACES, paces, strict=True), last.pace)
        self.help = TickBox(tr("Light up the tens"), tr("Tens made with this help earn no stars."))
        self.single_blocks = TickBox(
            tr("Single blocks"), tr("Each piece is one block, with nothing to turn.")
        )
        self.help.setChecked(last.help)
        self.single_blocks.setChecked(last.single_blocks)
        self.set = self.add_button(
            Button(tr("Set work", context="verb: assign work"), self._set, primary=True), default=True
        )
        self._lay_out()
        for pair, box in self.pairs.items():
            box.setChecked(pair in last.pairs)
            box.toggled.connect(self._refresh)
        self.who.currentIndexChanged.connect(self._choose_group)
        self.game.currentIndexChanged.connect(self._refresh)
        self.pupils.itemChanged.connect(self._refresh)
        self._refresh()
        fit_to_window(self, 28, 38)
        self.who.setFocus()

    def _lay_out(self) -> None:
        pairs = QGridLayout()
        for number, box in enumerate(self.pairs.values()):
            pairs.addWidget(box, *divmod(number, 3))
        self._by_game = [
            (_titled(self.minutes.accessibleName(), self.minutes), tuple(game_titles())),
            (_titled(tr("Pairs"), pairs), ("quick-ten", "sumstack")),
            (_titled(tr("Pace"), self.pace), ("sumstack",)),
            (self.help, ("sumstack", "tenwise")),
            (self.single_blocks, ("sumstack",)),
        ]
        who, game = (_titled(each.accessibleName(), each) for each in (self.who, self.game))
        parts = (part for part, _ in self._by_game)
        self.body.addLayout(column(who, self.pupils, game, *parts, spacing=8))
        self.body.addStretch(1)

    def _choose_group(self) -> None:
        group = self.who.currentData()
        if group not in (_EVERYONE, _CHOSEN):
            for row, standing in enumerate(self._standings):
                tick = Qt.CheckState.Checked if standing.need == group else Qt.CheckState.Unchecked
                self.pupils.item(row).setCheckState(tick)
            for pair, box in self.pairs.items():
                box.setChecked(group in (pair, MOST_PAIRS))
        self._refresh()

    def _refresh(self) -> None:
        self.pupils.setVisible(self._players() is not None)
        for part, modes in self._by_game:
            part.setVisible(self.game.currentData() in modes)
        self.set.setEnabled(self._players() != [] and bool(self._pairs()))

    def _players(self) -> list[int] | None:
        if self.who.currentData() == _EVERYONE:
            return None
        rows = enumerate(self._standings)
        return [
            each.player.id
            for row, each in rows
            if self.pupils.item(row).checkState() == Qt.CheckState.Checked
        ]

    def _pairs(self) -> tuple[str, ...]:
        matter = self.game.currentData() in ("quick-ten", "sumstack")
        return tuple(pair for pair, box in self.pairs.items() if box.isChecked() or not matter)

    def _set(self) -> None:
        work = Work(
            mode=self.game.currentData(),
            pairs=self._pairs(),
            pace=self.pace.currentData(),
            help=self.help.isChecked(),
            single_blocks=self.single_blocks.isChecked(),
            minutes=self.minutes.value(),
        )
        players = self._players()
        _roll.change(self._window, lambda whole: with_work(whole, work, players))
        self.accept()


def _chooser(name: str, choices: Iterable[tuple[str, str]], chosen: str = "") -> Chooser:
    chooser = Chooser(name)
    for value, text in choices:
        chooser.offer(text, value)
    chooser.setCurrentIndex(max(0, chooser.findData(chosen)))
    return chooser


def _titled(title: str, content: QWidget | QLayout) -> QWidget:
    part = QWidget()
    part.setLayout(column(label(title, bold=True), content, spacing=2))
    return part
