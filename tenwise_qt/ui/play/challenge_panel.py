"""The player's other challenges, since each keeps its own slot."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Setup, tr, tr_n
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.model import Model
from tenwise_qt.kit.dates import date_text
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column

_LISTED = 8


class ChallengePanel(QWidget):
    def __init__(self, model: Model, game: Game, ask_for_code: Callable[[], object]) -> None:
        super().__init__()
        slots = model.games.archive.slots(game.mode.id, game.way.id)
        self.waiting = []
        for row in [row for slot, row in slots.items() if slot != game.slot and row.moves][:_LISTED]:
            day = date_text(date.fromtimestamp(row.played))
            text = tr_n("{n} move, {day}", "{n} moves, {day}", row.moves).format(day=day)
            self.waiting.append(Button(text, partial(model.start, game.way.id, Setup(row.mode, row.seed))))
        heading = [label(tr("Your other challenges"), muted=True)] if self.waiting else []
        self.setLayout(column(Button(tr("Enter a code…"), ask_for_code), *heading, *self.waiting))
