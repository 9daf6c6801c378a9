"""What a finished game shows: a card for the side column, and a strip for a narrow window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QWidget

from tenwise_qt.api import Offer, Result, tr, tr_n
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.kit.text import grouped
from tenwise_qt.ui.play import result_text
from tenwise_qt.widgets.button import Button, label_of
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.labels import FittedLabel, label
from tenwise_qt.widgets.layouts import column, in_pairs, row
from tenwise_qt.widgets.stars import Stars


class Ending(NamedTuple):
    """All that is said and offered when a game ends. The result has at least one offer."""

    result: Result
    cheer: str
    comparison: str
    tools: Sequence[Offer]


class ResultCard(Card):
    def __init__(self, game: Game, ending: Ending, undo: Callable[[], object]) -> None:
        super().__init__(layout := column(spacing=4))
        self._game, self._ending = game, ending
        result, scored = ending.result, game.way.figures
        self.title = label(result.title, 1.15 if scored else 1.6, bold=True, centred=True)
        self.score = label(grouped(game.session.status.score) if scored else "", 3, bold=True, centred=True)
        self.record = label(ending.cheer, 1.15, bold=True, centred=True)
        self.record.setForegroundRole(QPalette.ColorRole.Link)
        self.text = label(result.text, centred=True)
        self.comparison = label(ending.comparison, muted=True, centred=True)
        self.figures = result_text.figures(game) if scored else {}
        self.code = label(muted=True, centred=True)
        self.undo = Button(tr("Undo"), undo)
        first, *others = result.offers
        self.next_step = Button(*first, primary=True)
        self.tools = {offer.label: Button(*offer) for offer in (*ending.tools, *others)}
        for line in (self.title, self.score, self.record, self.text, self.comparison):
            layout.addWidget(line)
            line.setVisible(bool(line.text()))
        if result.stars is not None:
            layout.insertWidget(2, Stars(result.stars, size=2.6))
        layout.addSpacing(6)
        layout.addLayout(_figure_grid(self.figures))
        layout.addSpacing(6)
        layout.addWidget(self.next_step)
        layout.addLayout(in_pairs([self.undo] * game.can_undo + [*self.tools.values()]))
        layout.addWidget(self.code)
        if not game.can_undo:
            self.undo.setParent(self)
            self.undo.hide()
        self.refresh()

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
        next_step = tr("Enter: {step}").format(step=self._ending.result.offers[0].label)
        return ". ".join(filter(None, (self.headline(), self._ending.comparison, *figures, next_step)))


class ResultStrip(QWidget):
    """It takes just the room of the buttons that played, so the last position stays where it was."""

    def __init__(self, card: ResultCard, show_card: Callable[[], object]) -> None:
        super().__init__()
        self.headline = FittedLabel(card.headline(), bold=True)
        self.undo = Button(tr("Undo"), card.undo.click, icon="undo")
        self.more = Button(tr("More"), show_card)
        self.next_step = Button(label_of(card.next_step), card.next_step.click, primary=True)
        buttons = row(self.undo, self.more, self.next_step, spacing=4)
        buttons.setStretch(2, 1)
        self.setLayout(column(self.headline, buttons, spacing=2))
        self.undo.setVisible(card.undo.isEnabled())


def _figure_grid(figures: dict[str, str]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(8)
    across = 3 if len(figures) == 3 else 2
    for index, (name, value) in enumerate(figures.items()):
        lines = (label(value, 1.4, bold=True, centred=True), label(name, 0.9, muted=True, centred=True))
        grid.addLayout(column(*lines, None, spacing=0), *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return grid
