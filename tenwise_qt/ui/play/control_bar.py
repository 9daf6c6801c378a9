"""The buttons under the board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.ui.input.inputs import Inputs
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.layouts import row


class ControlBar(QWidget):
    def __init__(self, controller: Controller, inputs: Inputs) -> None:
        super().__init__()
        self._controller = controller
        game = controller.game
        self.undo = Button(tr("Undo"), controller.rewind)
        self.redo = Button(tr("Redo"), partial(controller.rewind, True))
        self.pause = Button(tr("Pause"), controller.toggle_pause)
        self.new_game = Button(tr("New game"))
        self.action_buttons = {}
        for action in game.mode.actions:
            button = self.action_buttons[action.id] = Button(action.label, icon=action.icon)
            button.pressed.connect(partial(inputs.press_button, action))
            button.released.connect(partial(inputs.release, action.id))
        layout = row(
            self.undo,
            self.redo,
            None,
            *self.action_buttons.values(),
            None,
            self.pause,
            self.new_game,
            spacing=3,
        )
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)
        self.undo.setVisible(game.session.rules.undo_limit > 0)
        self.redo.setVisible(game.session.rules.redo_limit > 0)
        self.pause.setVisible(game.mode.timed)
        self.new_game.setVisible(not game.mode.timed)

    def refresh(self) -> None:
        game, phase = self._controller.game, self._controller.phase
        self.undo.setEnabled(game.can_undo)
        self.redo.setEnabled(game.can_redo)
        if game.mode.timed:
            self.pause.set_label(
                {Phase.READY: tr("Start"), Phase.PAUSED: tr("Resume")}.get(phase, tr("Pause"))
            )
