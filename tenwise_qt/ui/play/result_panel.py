"""The game-over panel. It stands under the board, so the last position stays in view."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tenwise_qt.api import Mode, Status, tr, tr_n
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.kit.text import grouped
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import label, tooltip
from tenwise_qt.widgets.layouts import row


def summary(mode: Mode, status: Status, moves: int) -> str:
    parts = [tr("Score {score}").format(score=grouped(status.score))]
    parts += [
        f"{figure.label} {status.figures[figure.id]}"
        for figure in mode.figures
        if figure.id in status.figures
    ]
    return " · ".join([*parts, tr_n("{n} move", "{n} moves", moves)])


def achievement(game: Game) -> str:
    """The record that a finished game has set, if any."""
    status, records = game.session.status, game.records
    if records is None or not game.session.moves:
        return ""
    beaten = records.beaten_by(status)
    if game.challenge:
        return tr("Your best for this code!") if "score" in beaten and records.games else ""
    names = [tr("Best score") if "score" in beaten else ""]
    names += [figure.label for figure in game.mode.figures if figure.id in beaten]
    if beaten:
        return tr("New record: {names}!").format(names=", ".join(filter(None, names)).lower())
    if status.score and (place := records.place_of(status)) <= game.mode.best_games:
        return tr("Number {place} among your best games!").format(place=place)
    return ""


class ResultPanel(QWidget):
    def __init__(self, game: Game, tools: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self._game = game
        self.cheer = achievement(game)
        ended = (
            tr("Game over")
            if game.session.status.over
            else tr("Practice ended")
            if game.practice
            else tr("Game ended")
        )
        self.title = label(ended, scale=1.5, bold=True)
        self.record = label(self.cheer, scale=1.15, bold=True)
        self.record.setForegroundRole(QPalette.ColorRole.Link)
        self.summary = label(summary(game.mode, game.session.status, game.session.moves))
        self.code = label(scale=1.1, bold=True)
        self.undo = Button(tr("Undo"))
        self.new_game = Button(tr("New game"), primary=True)
        self.tools = {title: Button(title, run) for title, run in tools.items()}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 8, 10, 8)
        layout.setSpacing(4)
        for line in (self.title, self.record, self.summary, self.code):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(line)
        layout.addLayout(row(*self.tools.values(), spacing=4))
        layout.addLayout(row(self.undo, self.new_game, spacing=4))
        self.record.setVisible(bool(self.cheer))
        self.undo.setVisible(game.session.rules.undo_limit > 0)
        if game.can_undo and not game.practice:
            self.undo.setToolTip(tooltip(tr("Copying the code, saving or reviewing gives up this Undo.")))
        self.refresh()

    def refresh(self) -> None:
        game = self._game
        self.undo.setEnabled(game.can_undo)
        # The code gives the seed away, so it waits until nothing can be undone.
        shown = not (game.practice or game.can_undo)
        self.code.setText(code_for(game.mode.id, game.seed) if shown else "")
        self.code.setVisible(shown)

    def spoken(self) -> str:
        return ". ".join(filter(None, (self.title.text(), self.cheer, self.summary.text())))
