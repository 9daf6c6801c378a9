"""What a finished game shows: a card for the side column, and a strip for a narrow window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from tenwise_qt.api import Offer, Result, tr, tr_n
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.kit.text import grouped
from tenwise_qt.ui.play import result_text
from tenwise_qt.ui.play.score_gauge import ScoreGauge
from tenwise_qt.widgets.button import Button, label_of
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.choices import Choice, pop_up
from tenwise_qt.widgets.labels import FittedLabel, label
from tenwise_qt.widgets.layouts import column, in_pairs, row
from tenwise_qt.widgets.stars import Stars, paint_stars

_MOST_OTHERS = 4
_ROW_OF_FIGURES = 250
_LINES_FOR_BANNER, _LINES_FOR_GAUGE = 36, 33
_STREWN_STARS = ((9, 0.2, 20), (18, 0.62, 11), (7, 0.86, 14), (-8, 0.7, 21), (-17, 0.34, 10), (-7, 0.12, 14))
"""Each one's distance from the left edge, or the right if negative, its share of the height, and size."""


class Ending(NamedTuple):
    """All that is said and offered when a game ends. The result has at least one offer."""

    result: Result
    cheer: str
    comparison: str
    tools: Sequence[Offer]
    marks: dict[str, int]


class ResultCard(Card):
    def __init__(self, game: Game, ending: Ending, undo: Callable[[], object]) -> None:
        super().__init__()
        self._game, self._ending = game, ending
        result, scored = ending.result, game.way.figures
        self.title = label(result.title, 1.15 if scored else 1.6, bold=True, centred=True)
        self.score = label(grouped(game.session.status.score) if scored else "", 3.1, bold=True, centred=True)
        # Under a way's own title, it is not plain what the number is.
        caption = tr("Score") if scored and game.way.result else ""
        self.record = label(ending.cheer or caption, 1.15, bold=True, centred=True)
        self.text = label(result.text, centred=True)
        self.comparison = label(ending.comparison, 0.92, centred=True)
        self.figures = result_text.figures(game) if scored else {}
        self.code = label(scale=0.9, muted=True, centred=True)
        self.undo = Button(tr("Undo"), undo)
        first, *others = result.offers
        self.next_step = Button(*first, primary=True)
        self.tools = {offer.label: Button(*offer) for offer in (*others, *ending.tools)}
        buttons = [self.next_step, *(self.tools[offer.label] for offer in others)]
        for button, icon in zip(buttons, result.icons, strict=False):
            button.side_icon = icon
        self.undo.side_icon = "undo" if len(result.icons) > 1 else None
        self.more: Button | None = None
        self._short = False
        self._lay_out()
        if not game.can_undo:
            self.undo.setParent(self)
            self.undo.hide()
        self.refresh()

    @property
    def has_gauge(self) -> bool:
        """Only then has it enough to fill a column."""
        return bool(self._gauge)

    def fit_height(self, height: int, short: bool) -> None:
        """The banner shrinks first, then the gauge goes, and then the next step comes before the details."""
        lines = height / self.fontMetrics().height()
        self._banner.set_low(lines < _LINES_FOR_BANNER and bool(self.score.text()))
        for gauge in self._gauge:
            gauge.setVisible(lines >= _LINES_FOR_GAUGE)
        if short != self._short:
            self._short = short
            (self._verdict if short else self._buttons).insertWidget(-1 if short else 0, self.next_step)

    def _others_in_view(self) -> list[Button]:
        """However many tools the plugins bring, the rest wait behind one button."""
        others = [self.undo] * self._game.can_undo + [*self.tools.values()]
        if len(others) <= _MOST_OTHERS:
            return others
        rest = others[_MOST_OTHERS - 1 :]
        for button in rest:
            button.setParent(self)
            button.hide()
        choices = [Choice(label_of(each), label_of(each), each.click) for each in rest]
        more = self.more = Button(tr("More", context="show the rest"), lambda: pop_up(more, choices))
        return [*others[: _MOST_OTHERS - 1], more]

    def _lay_out(self) -> None:
        game, ending = self._game, self._ending
        stars = [] if ending.result.stars is None else [Stars(ending.result.stars, size=2.6)]
        self._gauge = (
            [ScoreGauge(game.session.status.score, ending.marks)] if ending.marks and self.figures else []
        )
        self._verdict: QVBoxLayout = column(*stars, self.text)
        self._buttons: QVBoxLayout = column(
            self.next_step,
            in_pairs(self._others_in_view()),
            self.code,
            spacing=4,
        )
        details = column(
            _figure_grid(self.figures, self.fontMetrics()),
            column(*self._gauge, self.comparison, spacing=2),
            spacing=14,
        )
        body = column(self._verdict, None, details, None, self._buttons, spacing=8)
        body.setContentsMargins(14, 10, 14, 12)
        self._banner = _Banner(
            [self.title, self.score, self.record], festive=bool(ending.cheer or ending.result.stars)
        )
        self.setLayout(column(self._banner, body, spacing=0))
        for line in (self.title, self.score, self.record, self.text, self.comparison):
            line.setVisible(bool(line.text()))

    def refresh(self) -> None:
        game, text = self._game, ""
        self.undo.setEnabled(game.can_undo)
        if game.way.ranked:  # the code gives the seed away, so it waits until nothing can be undone
            warning = tr("Reviewing or sharing this game gives up its Undo.")
            text = warning if game.can_undo else code_for(game.mode.id, game.seed)
        self.code.setText(text)
        self.code.setVisible(bool(text))

    def headline(self) -> str:
        result, score = self._ending.result, self.score.text()
        stars = "" if result.stars is None else tr_n("{n} star", "{n} stars", result.stars)
        parts = (result.title, score and tr("Score {score}").format(score=score), stars, self._ending.cheer)
        return " · ".join(filter(None, (*parts, result.text)))

    def spoken(self) -> str:
        figures = [f"{name} {value}" for name, value in self.figures.items()]
        # Translators: the Enter key, and the button that it presses.
        next_step = tr("Enter: {step}").format(step=self._ending.result.offers[0].label)
        return ". ".join(filter(None, (self.headline(), self._ending.comparison, *figures, next_step)))


class _Banner(QWidget):
    """The top of the card, in the accent colour. Stars are strewn on a `festive` one."""

    def __init__(self, lines: Sequence[QLabel], festive: bool) -> None:
        super().__init__()
        self._festive = festive
        for line in lines:
            line.setForegroundRole(QPalette.ColorRole.HighlightedText)
        self._layout = column(*lines, spacing=0)
        self.setLayout(self._layout)
        self.set_low(False)

    def set_low(self, low: bool) -> None:
        self._layout.setContentsMargins(30, 5 if low else 14, 30, 5 if low else 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(1, 1, -1, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(accent := self.palette().highlight().color())
            painter.setBrush(accent)
            painter.drawRoundedRect(box.adjusted(0, 0, 0, 24), 12, 12)  # its lower corners are cut off square
            for inset, down, size in _STREWN_STARS if self._festive else ():
                star = QRectF(inset if inset > 0 else box.width() + inset - size, 0, size, size)
                paint_stars(painter, star.translated(0, down * (box.height() - size)), 1, 1, accent)


class ResultStrip(QWidget):
    """It takes just the room of the buttons that played, so the last position stays where it was."""

    def __init__(self, card: ResultCard, show_card: Callable[[], object]) -> None:
        super().__init__()
        self.headline = FittedLabel(card.headline().partition("\n")[0], bold=True)
        self.undo = Button(tr("Undo"), card.undo.click, icon="undo")
        self.more = Button(tr("More", context="show the rest"), show_card)
        self.next_step = Button(label_of(card.next_step), card.next_step.click, primary=True)
        self.next_step.side_icon = card.next_step.side_icon
        buttons = row(self.undo, self.more, self.next_step, spacing=4)
        buttons.setStretch(2, 1)
        self.setLayout(column(self.headline, buttons, spacing=2))
        self.undo.setVisible(card.undo.isEnabled())


def _figure_grid(figures: dict[str, str], metrics: QFontMetrics) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(8)
    words = [word for name, value in figures.items() for word in (*name.split(), value)]
    in_one_row = len(figures) * max(map(metrics.horizontalAdvance, words), default=0) <= _ROW_OF_FIGURES
    across = len(figures) if in_one_row else 2
    for index, (name, value) in enumerate(figures.items()):
        lines = (label(value, 1.45, bold=True, centred=True), label(name, 0.9, muted=True, centred=True))
        grid.addLayout(column(*lines, None, spacing=0), *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return grid
