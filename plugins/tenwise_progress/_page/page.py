"""Lays the page out: one column in a narrow window, and two in a wide one."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QScrollArea, QScroller, QWidget

from tenwise_progress._bonds import GROUPS, PAIRS, title_of
from tenwise_progress._fluency import skill
from tenwise_progress._page import words
from tenwise_progress._page.bond_card import BondCard
from tenwise_progress._page.dialogs import ask_where_to_export, confirm_erasing
from tenwise_progress._page.drawing import paint_paper
from tenwise_progress._page.pictures import text_size
from tenwise_progress._page.week_chart import WeekChart
from tenwise_progress._report import Report
from tenwise_progress._storage import days_of, erase
from tenwise_qt.api import Player, Setup, Window, tr
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import Button, Card, column, label, row

Direction = QBoxLayout.Direction

_QUICK_TEN = "quick-ten"
"""The id of the mode, and of its way."""

# In heights of ordinary text.
_BUTTONS_IN_A_ROW = 25
_BUTTONS_BESIDE_TEXT = 58
_TWO_COLUMNS = 65
_WIDEST = 104

_MARGIN = 14
_GAP = 16


def show_progress(window: Window, player: Player | None = None) -> None:
    """Show a player's page, or with none that of whoever is playing."""
    window.show_page(tr("Progress"), lambda: ProgressPage(window, player or window.player))


class ProgressPage(QScrollArea):
    def __init__(self, window: Window, player: Player) -> None:
        super().__init__(widgetResizable=True)
        self._window, self._player, self._theme = window, player, window.theme
        self._is_playing = player.id == window.player.id
        self._report = Report(days_of(player))
        self._rows: list[tuple[QBoxLayout, int]] = []
        """Layouts that run across the page, each with the width below which it runs down instead."""
        self.cards: dict[str, BondCard] = {}
        sheet = _Sheet(self._theme)
        self._body = column(spacing=10)
        sheet.setLayout(self._body)
        self._body.addWidget(self._advice())
        self._body.addLayout(self._cards())
        self._body.addLayout(self._footer())
        self._body.addStretch()
        self.setWidget(sheet)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.setAccessibleName(tr("Progress of {name}").format(name=player.name))
        self.setAccessibleDescription(self._spoken_advice)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._arrange()
        return super().viewportEvent(event)

    def _arrange(self) -> None:
        # Room for the scroll bar is always left, or its coming could change the layout that called for it.
        unit, width = text_size(self), self.width() - self.verticalScrollBar().sizeHint().width()
        side = max(_MARGIN, (width - _WIDEST * unit) // 2)
        self._body.setContentsMargins(side, _MARGIN, side, _MARGIN)
        width -= 2 * side
        for layout, least in self._rows:
            layout.setDirection(Direction.LeftToRight if width >= least * unit else Direction.TopToBottom)
        for card in self.cards.values():
            card.arrange((width - _GAP) // 2 if width >= _TWO_COLUMNS * unit else width)

    def _row_from(self, least_width: int, layout: QBoxLayout) -> QBoxLayout:
        self._rows.append((layout, least_width))
        return layout

    def _advice(self) -> Card:
        self.sentence = label(words.advice(self._report), 1.6, bold=True)
        reasons = words.reasons(self._report, self._has(_QUICK_TEN))
        self._spoken_advice = " ".join([self.sentence.text(), *reasons])
        text = column(label(self._player.name, muted=True), self.sentence, *map(label, reasons), spacing=3)
        self.quick_ten = Button(tr("Play Quick ten"), self._play_quick_ten, primary=True)
        pair = self._report.in_doubt
        # Translators: a button. {pair} is a sum such as 3 + 7.
        offer = tr("Practise {pair}").format(pair=title_of(pair)) if pair else tr("Practise now")
        self.practise = Button(offer, self._practise)
        self.practise.setToolTip(tr("Sum Stack, with more of the pairs that you miss"))
        buttons = self._row_from(_BUTTONS_IN_A_ROW, row(self.quick_ten, self.practise))
        layout = self._row_from(_BUTTONS_BESIDE_TEXT, row(text, buttons, spacing=12))
        layout.setStretch(0, 1)
        card = Card(layout)
        for button, mode in ((self.quick_ten, _QUICK_TEN), (self.practise, "sumstack")):
            button.setVisible(self._is_playing and self._has(mode))
        return card

    def _cards(self) -> QBoxLayout:
        report = self._report
        for bond, standing in report.bonds.items():
            self.cards[bond] = BondCard(bond, standing, self._theme, marked=bond == report.practise_next)
        self.chart = WeekChart(report, self._theme)
        left = column(_heading(tr("Pairs that make ten")), *(self.cards[pair] for pair in PAIRS), None)
        right = column(
            _heading(tr("Stars, week by week")),
            self.chart,
            _heading(tr("Longer sums in Sum Stack")),
            *(self.cards[group] for group in GROUPS),
        )
        right.setStretch(1, 1)
        layout = self._row_from(_TWO_COLUMNS, row(left, right, spacing=_GAP))
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        return layout

    def _footer(self) -> QBoxLayout:
        note = tr("Stars are for knowing, and not for luck or speed. All of this stays on this computer.")
        self.export = Button(tr("Export all players…"), self._export)
        self.erase = Button(tr("Erase…"), self._ask_to_erase)
        self.erase.setAccessibleName(tr("Erase this player’s progress"))
        if not self._report.weeks:
            self.erase.hide()
        buttons = self._row_from(_BUTTONS_IN_A_ROW, row(self.export, self.erase))
        layout = self._row_from(_BUTTONS_BESIDE_TEXT, row(label(note, muted=True), buttons, spacing=12))
        layout.setStretch(0, 1)
        return layout

    def _has(self, mode: str) -> bool:
        try:
            self._window.rules(mode)
        except LookupError:
            return False
        return True

    def _play_quick_ten(self) -> None:
        """Go on with a round under way, or start one that asks most about pairs missed or untried."""
        window = self._window
        tallies = {digit: self._report.bonds[pair].recent for pair, digit in PAIRS.items()}
        needs = {str(digit): round(1 - skill(tally), 3) for digit, tally in tallies.items()}
        if pair := self._report.in_doubt:
            needs[str(PAIRS[pair])] = 1.0
        window.play(_QUICK_TEN, _QUICK_TEN)
        if window.game and (window.game.outcome or not window.game.moves):
            window.play(_QUICK_TEN, Setup(_QUICK_TEN, start=needs), afresh=True)

    def _practise(self) -> None:
        """No help is lit, so the game counts. Chosen bonds might leave out the very pair to practise."""
        self._window.practise("sumstack", {"weak-bonds": {}}, keep_chosen=True, without=["chosen-bonds"])

    def _export(self) -> None:
        self._window.guarded("export", lambda: ask_where_to_export(self, self._window))

    def _ask_to_erase(self) -> None:
        def erase_all() -> None:
            self._window.roster.all_or_nothing(lambda: erase(self._player))  # which builds the page again

        self._window.guarded("erase", lambda: confirm_erasing(self, self._player, erase_all), self._player)


def _heading(text: str) -> QLabel:
    heading = label(text, 1.15, bold=True)
    heading.setContentsMargins(2, 6, 0, 0)
    return heading


class _Sheet(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_paper(painter, event.rect(), self._theme)
