"""A player's records and finished games, one mode at a time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QVBoxLayout, QWidget

from tenwise_qt.api import Mode, Offer, tr, tr_n
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.core.store.archive import RECORDS, Archive, FinishedGames, GameRow
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.dates import moment_text
from tenwise_qt.kit.text import grouped
from tenwise_qt.kit.theme import Theme, host_colours
from tenwise_qt.ui.pages.record_cards import RecordCards
from tenwise_qt.ui.pages.score_chart import ScoreChart
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.chooser import Chooser
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import row

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_NARROW = 440


class _Games(QAbstractTableModel):
    """Newest first."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._games: FinishedGames | None = None
        self._figures: list[str] = []
        self.headings: list[str] = []

    def show_games(self, mode: Mode, games: FinishedGames) -> None:
        self.beginResetModel()
        self._games, self._figures = games, [figure.id for figure in mode.figures]
        self.headings = [tr("Played"), tr("Score"), *(figure.label for figure in mode.figures), tr("Moves")]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._games or ())

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        return self.headings[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return _alignment(index.column())
        if role != Role.DisplayRole or not (self._games and (game := self._games[-1 - index.row()])):
            return None
        figures = [str(game.figures.get(figure, "")) for figure in self._figures]
        return [_played(game), grouped(game.score), *figures, grouped(game.moves)][index.column()]


class HistoryPage(QWidget):
    def __init__(
        self,
        archive: Archive,
        modes: Mapping[str, Mode],
        mode: str | None,
        theme: Theme,
        tools_for: Callable[[GameRow], Sequence[Offer]],
    ) -> None:
        super().__init__()
        self._archive, self._modes, self._tools_for = archive, modes, tools_for
        self._games: FinishedGames | None = None
        self._model = _Games(self)
        self.tools: dict[str, Button] = {}
        self.modes = Chooser(tr("Game"))
        for each in modes.values():
            self.modes.offer(each.title, each.id)
        self.modes.setCurrentIndex(self.modes.findData(mode))
        self.count = label(wrap=False)
        self.records = RecordCards(theme)
        self.empty = label(tr("Finish a game, and it will show here, ready to replay or share."), 1.15)
        self.chart = ScoreChart(theme)
        self.table = _table(self._model, theme)
        self.code = label()
        self._buttons = row(spacing=4)
        self._lay_out()
        self.modes.currentIndexChanged.connect(self._show_mode)
        self.chart.picked.connect(lambda index: self.table.selectRow(self._model.rowCount() - 1 - index))
        self.table.selectionModel().currentRowChanged.connect(self._show_selection)
        self.table.activated.connect(self._use_first_tool)
        self._show_mode()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # a dialog may have exported the game
            self._show_code()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _lay_out(self) -> None:
        for line in (self.empty, self.code):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for line in (self.empty, self.count):
            line.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 2, 10, 8)
        layout.setSpacing(6)
        layout.addLayout(row(self.modes, None, self.count))
        layout.addWidget(self.records)
        layout.addWidget(self.empty, 1)
        layout.addWidget(self.chart, 2)
        layout.addWidget(self.table, 3)
        layout.addWidget(self.code)
        layout.addLayout(self._buttons)

    def _mode(self) -> Mode | None:
        return self._modes.get(self.modes.currentData())

    def _show_mode(self) -> None:
        archive, mode = self._archive, self._mode()
        self._games = archive.finished_games(mode.id) if mode else None
        for widget in (self.chart, self.table, self.code, self.count):
            widget.setVisible(bool(self._games))
        self.empty.setVisible(not self._games)
        self.setFocusProxy(self.table if self._games else self.modes)
        if mode is None or self._games is None:
            return
        count = len(self._games)
        self.count.setText(
            tr_n("{count} finished game", "{count} finished games", count).format(count=grouped(count))
        )
        self.records.show_records(mode, Records.read(archive, mode, RECORDS))
        self.chart.show_games(self._games)
        self._model.show_games(mode, self._games)
        self._fit_columns()
        self.table.selectRow(0)
        self._show_selection()

    def _fit_columns(self) -> None:
        """The date takes what the numbers leave. Asking Qt to fit them would read thousands of rows."""
        header, metrics = self.table.horizontalHeader(), self.table.fontMetrics()
        if not header.count():
            return
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        widest = grouped(max(self._games.scores) if self._games else 0)
        for column, heading in enumerate(self._model.headings[1:], 1):
            needed = max(map(metrics.horizontalAdvance, (heading, widest))) + 16
            header.resizeSection(column, needed + max(0, self.width() - _NARROW) // header.count())

    def _selected(self) -> int:
        return self._model.rowCount() - 1 - max(0, self.table.currentIndex().row())

    def _selected_game(self) -> GameRow | None:
        return self._games[self._selected()] if self._games else None

    def _show_selection(self) -> None:
        for button in self.tools.values():
            button.hide()
            button.deleteLater()
        self.tools = {}
        if not ((game := self._selected_game()) and (mode := self._mode())):
            return
        self.chart.select(self._selected())
        if game.rules_version != mode.rules_version:
            self.code.setText(tr("Played under other rules, so it cannot be replayed or shared."))
            return
        for title, run in self._tools_for(game):
            self.tools[title] = Button(title, partial(self._use, run), primary=not self.tools)
            self._buttons.addWidget(self.tools[title])
        self._show_code()

    def _show_code(self) -> None:
        if not (self.tools and (game := self._selected_game())):
            return
        archive = self._archive
        if not archive.is_sealed(game):
            self.code.setText(tr("Sharing or reviewing this game gives up its last Undo."))
            return
        best = max([game.score, *(each.score for each in archive.best(game.mode, game.same_deal, "score"))])
        text = tr("{code} · your best on it: {score}")
        self.code.setText(text.format(code=code_for(game.mode, game.seed), score=grouped(best)))

    def _use(self, run: Callable[[], object]) -> None:
        run()
        self._show_code()

    def _use_first_tool(self) -> None:
        if self.tools:
            next(iter(self.tools.values())).click()


def _table(model: _Games, theme: Theme) -> QTableView:
    table = QTableView(showGrid=False)
    table.setAccessibleName(tr("Finished games"))
    table.setAlternatingRowColors(True)
    table.setModel(model)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    table.setMinimumHeight(TOUCH_TARGET + 30)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(max(TOUCH_TARGET, 2 * table.fontMetrics().height() + 8))
    table.horizontalHeader().setSectionsClickable(False)
    table.horizontalHeader().setHighlightSections(False)
    paper, line, accent = theme.paper.name(), theme.line.name(), theme.accent.name()
    stripe = host_colours(theme).slot.name()
    table.setStyleSheet(
        f"QTableView {{ background: {paper}; alternate-background-color: {stripe}; outline: 0;"
        f" color: {theme.ink.name()}; border: 1px solid {line}; border-radius: 10px; padding: 3px; }}"
        f"QTableView:focus {{ border-color: {accent}; }}"
        "QTableView::item { border: none; padding: 0 3px; }"
        f"QTableView::item:selected {{ background: {accent}; color: {theme.on_accent.name()}; }}"
        f"QHeaderView::section {{ background: {paper}; color: {theme.muted.name()};"
        f" border: none; border-bottom: 1px solid {line}; padding: 3px 6px; }}"
        f"QScrollBar:vertical {{ background: {paper}; width: 12px; padding-left: 3px; }}"
        f"QScrollBar::handle:vertical {{ background: {line}; border-radius: 4px; min-height: 28px; }}"
        "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: none; }"
    )
    return table


def _played(game: GameRow) -> str:
    kind = (
        tr("Hint, unranked") if game.helped else tr("Known deal, unranked") if game.ranking == "deal" else ""
    )
    return f"{moment_text(game.played)}\n{kind}".strip()


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
    )
