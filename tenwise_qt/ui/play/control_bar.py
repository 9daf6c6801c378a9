"""The buttons that play a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.play.game import Game
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.ui.play.inputs import Inputs
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.layouts import column, row

_GAP = 4
_NARROWEST = 30


def new_game_label(game: Game) -> str:
    return tr("New game") if game.way.setup else tr("Restart")


class ControlBar(QWidget):
    def __init__(
        self,
        controller: Controller,
        inputs: Inputs,
        new_game: Callable[[], object],
        width: int,
        one_row: bool,
    ) -> None:
        """In `one_row` there is room only for icons, and New game is left to the bar above the board."""
        super().__init__()
        self._controller, self._icons = controller, one_row
        game, rules = controller.game, controller.game.session.rules
        self.undo = Button(
            tr("Undo"), controller.rewind, icon="undo" if one_row or rules.redo_limit else None
        )
        self.redo = Button(tr("Redo"), partial(controller.rewind, True), icon="redo")
        self.pause = Button("", controller.toggle_pause)
        self.new_game = Button(new_game_label(game), new_game)
        self.action_buttons = {}
        for action in (action for action in game.mode.actions if action.button):
            button = self.action_buttons[action.id] = Button(action.label, icon=action.icon)
            button.pressed.connect(partial(inputs.press_button, action))
            button.released.connect(partial(inputs.release, action.id))
        actions = list(self.action_buttons.values())
        # The board is never mirrored, so neither are the buttons that steer it.
        steering = QWidget(layoutDirection=Qt.LayoutDirection.LeftToRight)
        steering.setLayout(row(*actions, spacing=_GAP - 1) if one_row else _in_rows(actions, width))
        if one_row:
            self.setLayout(row(self.undo, self.redo, None, steering, None, self.pause, spacing=_GAP - 1))
            icons = [self.action_buttons[each.id] for each in game.mode.actions if each.icon and each.button]
            for button in (self.undo, self.redo, *icons):
                button.setMinimumWidth(_NARROWEST)
            self.new_game.setParent(self)
            self.new_game.hide()
        else:
            others = row(self.undo, self.redo, self.pause, self.new_game, spacing=_GAP)
            self.setLayout(column(steering, others, spacing=_GAP + 2))
        self.undo.setVisible(rules.undo_limit > 0)
        self.redo.setVisible(rules.redo_limit > 0)
        self.pause.setVisible(game.pauses)
        self.refresh()

    def refresh(self) -> None:
        game, phase = self._controller.game, self._controller.phase
        self.undo.setEnabled(game.can_undo)
        self.redo.setEnabled(game.can_redo)
        if game.pauses:
            waiting = {Phase.READY: tr("Start", context="begin the game"), Phase.PAUSED: tr("Resume")}.get(
                phase
            )
            self.pause.set_label(
                waiting or tr("Pause"), ("play" if waiting else "pause") if self._icons else None
            )


def _in_rows(buttons: list[Button], width: int) -> QGridLayout:
    """As few rows as fit, of equal length."""
    grid = QGridLayout()
    grid.setSpacing(_GAP)
    grid.setContentsMargins(0, 0, 0, 0)
    widest = max((button.minimumSizeHint().width() for button in buttons), default=TOUCH_TARGET)
    rows = max(1, -(-len(buttons) // max(1, (width + _GAP) // (widest + _GAP))))
    for index, button in enumerate(buttons):
        grid.addWidget(button, *divmod(index, -(-len(buttons) // rows)))
    return grid
