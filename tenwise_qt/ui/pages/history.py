"""A player's records and finished games in the chosen mode."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QHideEvent, QPalette, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QHeaderView, QTableView, QWidget

from tenwise_qt.api import Measure, Mode, Offer, tr, tr_n
from tenwise_qt.api.tiles import Theme
from tenwise_qt.core.host import Host
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.core.store.archive import RECORDS, Archive, FinishedGames, GameRow
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.dates import moment_text
from tenwise_qt.kit.text import grouped
from tenwise_qt.ui.pages.measured_games import MeasuredGames
from tenwise_qt.ui.pages.record_cards import RecordCards
from tenwise_qt.ui.pages.score_chart import ScoreChart
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.chooser import Chooser
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column, row
from tenwise_qt.widgets.scroller import Scroller

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_PADDING = 18
_WIDEST_TIME = 1_608_674_880  # late on a day and in a month that each take two digits
Direction = QBoxLayout.Direction


class _Games(QAbstractTableModel):
    """Newest first."""

    def __init__(self, parent: QWidget, words_for: Callable[[GameRow], str]) -> None:
        super().__init__(parent)
        self._words_for = words_for
        self._played: dict[int, str] = {}
        """The first column by game id, since a way's words come from the store."""
        self._games: FinishedGames | None = None
        self._figures: list[str] = []
        self._measured: MeasuredGames | None = None
        self.headings: list[str] = []

    def show_games(self, mode: Mode, games: FinishedGames, measured: MeasuredGames | None) -> None:
        self.beginResetModel()
        self._measured = measured
        self._games, self._figures = games, [figure.id for figure in mode.figures]
        self.headings = [
            tr("Played", context="heading: date played"),
            *([measured.title] if measured else []),
            tr("Score"),
            *(figure.label for figure in mode.figures),
            tr("Moves"),
        ]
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
        if game.id not in self._played:
            self._played[game.id] = _played(game, self._words_for(game))
        figures = [str(game.figures.get(figure, "")) for figure in self._figures]
        percent = self._measured.of(game.id) if self._measured else None
        measure = ["" if percent is None else f"{percent}%"] if self._measured else []
        cells = [self._played[game.id], *measure, grouped(game.score), *figures, grouped(game.moves)]
        return cells[index.column()]


class HistoryPage(QWidget):
    def __init__(
        self,
        host: Host,
        archive: Archive,
        mode: str | None,
        theme: Theme,
        tools_for: Callable[[GameRow], Sequence[Offer]],
        words_for: Callable[[GameRow], str],
        play: Callable[[], object],
    ) -> None:
        super().__init__()
        self._host, self._archive, self._tools_for = host, archive, tools_for
        self._mode = host.registry.modes.get(mode or "")
        self._measured: MeasuredGames | None = None
        self._games: FinishedGames | None = None
        self._model = _Games(self, words_for)
        self.tools: dict[str, Button] = {}
        # Translators: what the chart shows, such as the score or the accuracy.
        self.measures = Chooser(tr("Chart"))
        self.count = label()
        self.count.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        self.records = RecordCards(theme)
        self.empty = label(tr("Finish a game, and it will show here, ready to replay or share."), 1.15)
        self.play = Button(tr("Play", context="a place in the side bar"), play, primary=True)
        self.play.side_icon = "play"
        self._invitation = QWidget()
        self._invitation.setLayout(column(None, self.empty, row(None, self.play, None), None, spacing=16))
        self.chart = ScoreChart(theme)
        self.table = _table(self._model)
        self.code = label()
        self._buttons = row(spacing=4)
        self._lay_out()
        self.measures.activated.connect(lambda: self._show_measure(max(0, self.table.currentIndex().row())))
        self.chart.picked.connect(lambda index: self.table.selectRow(self._model.rowCount() - 1 - index))
        self.table.selectionModel().currentRowChanged.connect(self._show_selection)
        self.table.activated.connect(self._use_first_tool)
        self.table.horizontalHeader().geometriesChanged.connect(self._fit_columns)
        self._show_mode()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # a dialog may have exported the game
            self._show_code()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        if self._measured:
            self._measured.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._measured:
            self._measured.stop()  # it would slow the replay or review that is now in front

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _lay_out(self) -> None:
        for line in (self.empty, self.code):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for line in (self.empty, self.count):
            line.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self._heading = row(row(self.measures, None), self.count, spacing=2)
        self._heading.setStretch(1, 1)
        self._overview = column(self._heading, self.records, self._invitation, self.chart)
        self._overview.setStretchFactor(self._invitation, 1)
        self._overview.setStretchFactor(self.chart, 1)
        self._list = column(self.table, self.code, self._buttons)
        self._list.setStretchFactor(self.table, 1)
        self._halves = column(self._overview, self._list, spacing=8)
        self._halves.setContentsMargins(10, 2, 10, 8)
        self.setLayout(column(Scroller(self._halves)))

    def _arrange(self) -> None:
        """A short page has the list beside the rest if it is wide enough, and otherwise drops the chart."""
        line = self.fontMetrics().height()
        short = self.height() < 230 + 11 * line
        beside = short and self.width() >= 200 + 22 * line and bool(self._games)
        self._halves.setDirection(Direction.LeftToRight if beside else Direction.TopToBottom)
        self._halves.setStretch(0, 0 if short and not beside and self._games else 4)
        self._halves.setStretch(1, 5 if self._games else 0)
        self.records.setVisible(not self._measured)  # they are about scores, and a trend needs the room
        self.chart.setVisible(bool(self._games) and (beside or not short or bool(self._measured)))

    def _show_mode(self) -> None:
        archive, mode = self._archive, self._mode
        self._games = archive.finished_games(mode.id) if mode else None
        for widget in (self.table, self.code, self.count):
            widget.setVisible(bool(self._games))
        self._invitation.setVisible(not self._games)
        self.setFocusProxy(self.table if self._games else self.play)
        self._offer_measures()
        if mode:
            self.records.show_records(mode, Records.read(archive, mode, RECORDS))
        self._show_measure(row=0)

    def _offer_measures(self) -> None:
        self.measures.offer(tr("Score"), None)
        for measure in self._host.registry.declared(Measure):
            if not measure.modes or (self._mode and self._mode.id in measure.modes):
                self.measures.offer(measure.title, measure)
        self.measures.setVisible(bool(self._games) and self.measures.count() > 1)

    def _show_measure(self, row: int) -> None:
        """A measure is taken only while it is chosen, so that History costs nothing otherwise."""
        if self._measured:
            self._measured.stop()
        mode, games, measure = self._mode, self._games, self.measures.currentData()
        self._measured = None
        if mode and games and measure:
            self._measured = MeasuredGames(self, self._host, self._archive, measure, mode, games, self._plot)
        self._arrange()
        if mode is None or games is None:
            return
        self._model.show_games(mode, games, self._measured)
        self._fit_columns()
        (self._measured.start if self._measured else self._plot)()
        self.table.selectRow(row)
        self._show_selection()

    def _plot(self) -> None:
        if (games := self._games) is None:
            return
        if measured := self._measured:
            self.chart.show_percentages(games, measured.title, measured.by_game())
        else:
            self.chart.show_scores(games)
        self.chart.select(self._selected())
        self.table.viewport().update()
        count = tr_n("{count} finished game", "{count} finished games", len(games))
        busy = measured and measured.busy
        self.count.setText(tr("Measuring…") if busy else count.format(count=grouped(len(games))))

    def _fit_columns(self) -> None:
        """The dates are always whole, and the last figures go if they must.

        Asking Qt to fit the columns would read thousands of rows.
        """
        header, metrics = self.table.horizontalHeader(), self.table.fontMetrics()
        if not header.count():
            return
        two_lines = metrics.size(0, "\n".join(_unranked_texts())).height()  # some scripts have taller lines
        self.table.verticalHeader().setDefaultSectionSize(max(TOUCH_TARGET, two_lines + 6))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        widest = grouped(max(self._games.scores) if self._games else 0)
        first = (
            max(map(metrics.horizontalAdvance, (moment_text(_WIDEST_TIME), *_unranked_texts()))) + _PADDING
        )
        spare, widths = self.table.viewport().width() - first, {}
        for index, heading in enumerate(self._model.headings[1:], 1):
            needed = max(map(metrics.horizontalAdvance, (heading, widest))) + _PADDING
            header.setSectionHidden(index, hidden := index > 1 and needed > spare)
            if not hidden:
                widths[index], spare = needed, spare - needed
        for index, needed in widths.items():
            header.resizeSection(index, needed + max(0, spare) // (len(widths) + 1))

    def _selected(self) -> int:
        return self._model.rowCount() - 1 - max(0, self.table.currentIndex().row())

    def _selected_game(self) -> GameRow | None:
        return self._games[self._selected()] if self._games else None

    def _show_selection(self) -> None:
        for button in self.tools.values():
            button.hide()
            button.deleteLater()
        self.tools = {}
        if not ((game := self._selected_game()) and (mode := self._mode)):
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


def _table(model: _Games) -> QTableView:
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
    table.setMinimumHeight(TOUCH_TARGET + 3 * table.fontMetrics().height())
    table.verticalHeader().hide()
    table.horizontalHeader().setSectionsClickable(False)
    table.horizontalHeader().setHighlightSections(False)
    return table


def _played(game: GameRow, words_of_way: str) -> str:
    hinted, known_deal = _unranked_texts()
    kind = hinted if game.helped else known_deal if game.ranking == "deal" else ""
    return f"{moment_text(game.played)}\n{words_of_way or kind}".strip()


def _unranked_texts() -> tuple[str, str]:
    return tr("Unranked: had a hint"), tr("Unranked: known deal")


def _alignment(section: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (
        Qt.AlignmentFlag.AlignRight if section else Qt.AlignmentFlag.AlignLeft
    )
