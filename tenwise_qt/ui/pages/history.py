"""A player's records and finished games, in the current mode."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QDateTime, QLocale, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableView, QVBoxLayout, QWidget

from tenwise_qt.api import Mode, tr
from tenwise_qt.core.archive import RECORDS, GameRow
from tenwise_qt.core.codes import code_for
from tenwise_qt.core.records import Records
from tenwise_qt.kit.text import grouped
from tenwise_qt.ui.pages.score_chart import ScoreChart
from tenwise_qt.ui.widgets import TOUCH_TARGET, Button, plain_label, row
from tenwise_qt.ui.window import MainWindow

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Games(QAbstractTableModel):
    """Newest first."""

    def __init__(self, parent: QWidget, mode: Mode, games: list[GameRow]) -> None:
        super().__init__(parent)
        self._mode, self._games = mode, games
        self._headings = [tr("Played"), tr("Score"), *(figure.label for figure in mode.figures), tr("Moves")]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._games)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        game = self._games[-1 - index.row()]
        played = QLocale().toString(
            QDateTime.fromSecsSinceEpoch(int(game.played)), QLocale.FormatType.ShortFormat
        )
        score = tr("{score} (challenge)") if game.challenge else "{score}"
        figures = [str(game.figures.get(figure.id, "")) for figure in self._mode.figures]
        return [played, score.format(score=grouped(game.score)), *figures, str(game.moves)][index.column()]


class HistoryPage(QWidget):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self._games: list[GameRow] = []
        self.tools: dict[str, Button] = {}
        self.modes = QComboBox(accessibleName=tr("Game"))
        self.modes.setMinimumHeight(TOUCH_TARGET)
        for mode in window.host.registry.modes.values():
            self.modes.addItem(mode.title, mode.id)
        self.modes.setCurrentIndex(self.modes.findData(window.mode))
        self.records = plain_label(bold=True)
        self.chart = ScoreChart(window.theme)
        self.table = QTableView(
            accessibleName=tr("Finished games"), showGrid=False, alternatingRowColors=True
        )
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(TOUCH_TARGET)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.activated.connect(lambda: next(iter(self.tools.values())).click())
        self.code = plain_label()
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = row(spacing=4)
        top = row(self.modes, self.records, spacing=12)
        top.setStretch(1, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.chart, 2)
        layout.addWidget(self.table, 3)
        layout.addWidget(self.code)
        layout.addLayout(self._buttons)
        self.setFocusProxy(self.table)
        self.modes.currentIndexChanged.connect(self._show_mode)
        self._show_mode()

    def _show_mode(self) -> None:
        archive, mode = (
            self._window.desk.archive,
            self._window.host.registry.modes.get(self.modes.currentData()),
        )
        if mode is None:
            return
        self._games = [game for game in archive.games() if game.finished and game.mode == mode.id]
        self.records.setText(_records_text(mode, Records.read(archive, mode, RECORDS)))
        self.table.setModel(_Games(self, mode, self._games))
        self.table.selectionModel().currentRowChanged.connect(self._show_selection)
        self.table.selectRow(0)
        self._show_selection()

    def _show_selection(self) -> None:
        index = len(self._games) - 1 - max(0, self.table.currentIndex().row()) if self._games else None
        self.chart.show_games(self._games, index)
        for button in self.tools.values():
            button.hide()
            button.deleteLater()
        self.tools = {}
        self.code.setText("")
        if index is None:
            return
        game = self._games[index]
        if game.sealed:
            best = self._window.desk.archive.best(game.mode, game.seed, "score")
            text = tr("{code} · your best on this deal: {score}")
            self.code.setText(
                text.format(code=code_for(game.mode, game.seed), score=grouped(best[0].score if best else 0))
            )
        for title, run in self._window.commands.tools_for_row(game).items():
            self.tools[title] = Button(title, run)
            self._buttons.addWidget(self.tools[title])


def _records_text(mode: Mode, records: Records) -> str:
    if not records.games:
        return tr("No records yet")
    if mode.best_games > 1:
        games = [
            grouped(game.score)
            + "".join(f"\xa0({f.label.lower()}\xa0{game.figures.get(f.id)})" for f in mode.figures)
            for game in records.games
        ]
        return tr("Best games: {games}").format(games=", ".join(games))
    parts = [tr("Best score {score}").format(score=grouped(records.bests["score"]))]
    return " · ".join(parts + [f"{f.label} {records.bests[f.id]}" for f in mode.figures if f.record])
