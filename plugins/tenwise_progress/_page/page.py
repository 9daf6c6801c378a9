"""Lays the page out: one column in a narrow window, and two in a wide one."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QScrollArea, QScroller, QVBoxLayout, QWidget

from tenwise_progress._bonds import GROUPS, PAIRS
from tenwise_progress._fluency import Report
from tenwise_progress._page import words
from tenwise_progress._page.bond_card import BondCard
from tenwise_progress._page.dialogs import ask_where_to_export, confirm_erasing
from tenwise_progress._page.drawing import paint_card
from tenwise_progress._page.week_chart import WeekChart
from tenwise_progress._page.widgets import Button, label, text_size
from tenwise_progress._tallies import erase
from tenwise_qt.api import Window, tr
from tenwise_qt.api.tiles import Theme

Direction = QBoxLayout.Direction

# In heights of ordinary text.
_ADVICE_IN_A_ROW = 37
_TWO_COLUMNS = 62
_LARGE_TEXT = 56
_LARGEST = (116, 68)
_MARGIN = 12


def show_progress(window: Window) -> None:
    window.show_page(tr("Progress"), lambda: ProgressPage(window))


class ProgressPage(QScrollArea):
    def __init__(self, window: Window) -> None:
        super().__init__(widgetResizable=True)
        self._window, self._player, self._theme = window, window.player, window.theme
        self._report = Report(self._player)
        self._sheet = _Sheet(self._theme)
        self.setWidget(self._sheet)
        self._body = QVBoxLayout(self._sheet)
        self._body.setSpacing(6)
        self._advice = QBoxLayout(Direction.LeftToRight)
        self._columns = QBoxLayout(Direction.TopToBottom)
        self._footer = QBoxLayout(Direction.LeftToRight)
        self._add_advice()
        self._add_cards()
        self._add_footer()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.setAccessibleName(tr("Progress of {name}").format(name=self._player.name))
        self.setAccessibleDescription(words.advice(self._report))

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = text_size(self)
        for layout, least in (
            (self._advice, _ADVICE_IN_A_ROW),
            (self._columns, _TWO_COLUMNS),
            (self._footer, _TWO_COLUMNS),
        ):
            layout.setDirection(
                Direction.LeftToRight if self.width() >= least * unit else Direction.TopToBottom
            )
        wide = self.width() >= _TWO_COLUMNS * unit
        self._columns.setSpacing(16 if wide else 6)
        large = wide and self.height() >= _LARGE_TEXT * unit
        font = self.sentence.font()
        font.setPixelSize(round(unit * (2.6 if large else 1.6)))
        self.sentence.setFont(font)
        side = max(_MARGIN, (self.width() - _LARGEST[0] * unit) // 2)
        spare = max(_MARGIN, self.height() - _LARGEST[1] * unit) if wide else _MARGIN
        self._body.setContentsMargins(side, _MARGIN, side, spare)
        super().resizeEvent(event)

    def _add_advice(self) -> None:
        theme, panel = self._theme, _Panel(self._theme)
        self._body.addWidget(panel)
        text = QVBoxLayout()
        text.setSpacing(0)
        text.addWidget(label(self._player.name, theme.ink, 1.1))
        self.sentence = label(words.advice(self._report), theme.ink, bold=True)
        text.addWidget(self.sentence)
        panel.setLayout(self._advice)
        self._advice.setContentsMargins(16, 12, 14, 14)
        self._advice.setSpacing(10)
        self._advice.addLayout(text, 1)
        self.practise = Button(tr("Practise now"), self._practise, theme, primary=True)
        self.practise.setAccessibleDescription(self.sentence.text())
        self._advice.addWidget(self.practise)
        self.practise.setVisible(self._can_practise())

    def _add_cards(self) -> None:
        report, theme = self._report, self._theme
        self._body.addLayout(self._columns, 1)
        left, right = QVBoxLayout(), QVBoxLayout()
        for column in (left, right):
            column.setSpacing(6)
            self._columns.addLayout(column, 1)
        self.cards: dict[str, BondCard] = {}

        def add_heading(column: QVBoxLayout, text: str) -> None:
            heading = label(text, theme.ink, 1.2, bold=True)
            heading.setContentsMargins(2, 8, 0, 0)
            column.addWidget(heading)

        def add_card(column: QVBoxLayout, bond: str) -> None:
            self.cards[bond] = BondCard(bond, report.bonds[bond], theme, bond == report.practise_next)
            column.addWidget(self.cards[bond], 10)

        add_heading(left, tr("Pairs that make ten"))
        for pair in PAIRS:
            add_card(left, pair)
        add_heading(right, tr("Your stars, week by week"))
        self.chart = WeekChart(report, theme)
        right.addWidget(self.chart, 28)
        add_heading(right, tr("Longer sums in Sum Stack"))
        for group in GROUPS:
            add_card(right, group)

    def _add_footer(self) -> None:
        note = tr("Stars are for tens that you find without help. All of this stays on this computer.")
        self._body.addSpacing(6)
        self._body.addLayout(self._footer)
        self._footer.addWidget(label(note, self._theme.muted), 1)
        self.export = Button(tr("Export all players…"), self._export, self._theme)
        self.erase = Button(tr("Erase…"), self._ask_to_erase, self._theme)
        self.erase.setAccessibleName(tr("Erase this player’s progress"))
        buttons = QHBoxLayout()
        self._footer.addLayout(buttons)
        buttons.addWidget(self.export)
        buttons.addWidget(self.erase)
        self.erase.setVisible(bool(self._report.weeks))

    def _can_practise(self) -> bool:
        try:
            self._window.rules("sumstack")
        except LookupError:
            return False
        return True

    def _practise(self) -> None:
        """With this variant alone, no help is lit, and so the game counts."""
        self._window.practise("sumstack", {"weak-bonds": {}}, keep_chosen=True)

    def _export(self) -> None:
        ask_where_to_export(self, self._window.players())

    def _ask_to_erase(self) -> None:
        def erase_and_show() -> None:
            erase(self._player)
            show_progress(self._window)

        confirm_erasing(self, self._player, erase_and_show)


class _Sheet(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), self._theme.paper)


class _Panel(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box, wash = QRectF(self.rect()), QColor(self._theme.accent)
            paint_card(painter, box, self._theme, marked=False, focused=False)
            wash.setAlphaF(0.1)
            painter.setBrush(wash)
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
