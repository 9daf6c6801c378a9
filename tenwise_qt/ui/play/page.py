"""The board with everything around it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tenwise_qt.api import Step, tr
from tenwise_qt.core.play.game import Game
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.scene import BoardScene
from tenwise_qt.kit.view import SceneView
from tenwise_qt.ui.input.inputs import Inputs
from tenwise_qt.ui.play.control_bar import ControlBar
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.ui.play.reader import Reader
from tenwise_qt.ui.preferences import Preferences
from tenwise_qt.widgets.labels import label

if TYPE_CHECKING:
    from tenwise_qt.ui.play.board_table import BoardTable
    from tenwise_qt.ui.play.pause_card import PauseCard
    from tenwise_qt.ui.play.result_panel import ResultPanel

_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class PlayPage(QWidget):
    new_game_wanted = Signal()
    changed = Signal()
    failed = Signal()

    def __init__(
        self,
        clock: Clock,
        preferences: Preferences,
        tools_for: Callable[[Game], Mapping[str, Callable[[], object]]],
    ) -> None:
        super().__init__()
        self._clock = clock
        self._tools_for = tools_for
        self._last_note = ("", 0)
        self.controller: Controller | None = None
        self.controls: ControlBar | None = None
        self.result: ResultPanel | None = None
        self.card: PauseCard | None = None
        self.table: BoardTable | None = None
        self.banner = label(bold=True)
        self.banner.setBackgroundRole(QPalette.ColorRole.Highlight)
        self.banner.setForegroundRole(QPalette.ColorRole.HighlightedText)
        self.banner.setAutoFillBackground(True)
        self.view = SceneView()
        self.note = label(scale=1.1)
        self.note.setMinimumHeight(self.note.fontMetrics().height() * 2 + 8)
        self.reader = Reader(self.view)
        self.reader.read.connect(self._show_note)
        self.inputs = Inputs(self.view, self.reader, clock, preferences)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self._layout.addWidget(self.banner)
        self._layout.addWidget(self.view, 1)
        self._layout.addWidget(self.note)
        for line in (self.banner, self.note):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            line.setMargin(4)
            line.hide()
        self.setFocusProxy(self.view)
        self.view.installEventFilter(self)
        self.view.refitted.connect(self._place_over_board)

    def load(self, game: Game | None, scene: BoardScene | None) -> None:
        """Put a game on the board. The same game with a new scene keeps its pace."""
        if not (game and self.controller and self.controller.game is game):
            self._replace_controller(game)
        self.reader.reset()
        self.note.hide()
        self.view.set_scene(scene)
        if game and scene and self.controller:
            scene.announced.connect(self.reader.announce)
            scene.noted.connect(self._show_note)
            scene.noted.connect(self._announce_note)
            scene.played.connect(self._play_for_overlay, Qt.ConnectionType.QueuedConnection)
            scene.redrawn.connect(self._refresh_table)
            self.view.setAccessibleName(tr("{game} board").format(game=game.mode.title))
            scene.state, scene.concealed = game.session.state, self._concealed()
            scene.secrets.setVisible(not scene.concealed)
            scene.add_variant_overlays()
            scene.show(game.session.state)
        self._arrange()
        if self.card and not self.card.isHidden():
            self.reader.announce(self.card.spoken())

    def control(self, do: Callable[[Controller], object]) -> None:
        if self.controller:
            do(self.controller)

    def interrupt(self) -> None:
        self.inputs.release_all()
        if self.controller:
            self.controller.interrupt()

    def expose_to_screen_readers(self) -> None:
        from tenwise_qt.ui.play.board_table import BoardTable

        self.table = self.table or BoardTable(self.view, self.reader)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.inputs.key_pressed(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.inputs.key_released(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and isinstance(event, QFocusEvent):
            self.inputs.release_all()
            if event.reason() not in _TABBING:
                self.interrupt()
        elif event.type() == QEvent.Type.FocusIn and self.controller:
            self.controller.attend()
        return False

    def _replace_controller(self, game: Game | None) -> None:
        self.interrupt()
        for old in (self.controls, self.result):
            self._discard(old)
        if self.controller:
            self.controller.deleteLater()
        self.controls = self.result = self.controller = None
        if game:
            self.controller = Controller(self, game, self._clock)
            self.controller.stepped.connect(self._show_step)
            self.controller.rewound.connect(self._show_rewound)
            self.controller.phase_changed.connect(self._show_phase)
            self.controller.failed.connect(self.failed)
            self.controls = ControlBar(self.controller, self.inputs)
            self.controls.new_game.clicked.connect(self.new_game_wanted)
            self._layout.addWidget(self.controls)
        self.inputs.attach(self.controller)
        self.banner.setText(_banner_for(game) if game else "")
        self.banner.setVisible(bool(self.banner.text()))

    def _concealed(self) -> bool:
        return bool(self.controller and self.controller.phase in (Phase.PAUSED, Phase.COUNTING))

    def _play_for_overlay(self, action: str) -> None:
        if self.controller and self.controller.game.practice and self.sender() is self.view.board_scene:
            self.controller.play(action, automatic=True)

    def _show_step(self, before: Any, step: Step[Any]) -> None:
        if scene := self.view.board_scene:
            scene.animate(before, step)
        if self.controls and step.is_move:
            self.controls.refresh()
            self.changed.emit()

    def _show_rewound(self) -> None:
        if self.view.board_scene and self.controller:
            self.reader.announce(tr("Back at move {n}").format(n=self.controller.game.session.moves))
            self.view.board_scene.show(self.controller.game.session.state)

    def _show_phase(self) -> None:
        scene, controller, was_over = self.view.board_scene, self.controller, self.result is not None
        if not (scene and controller):
            return
        was_concealed = scene.concealed
        scene.conceal(self._concealed())
        self._arrange()
        if controller.phase in (Phase.PAUSED, Phase.OVER):
            self.inputs.release_all()
        if self.card and controller.phase is Phase.PAUSED:
            self.reader.announce(self.card.spoken())
        elif controller.phase is Phase.PLAYING and controller.game.mode.timed:
            if not was_concealed:
                scene.show(scene.state)  # overlays that play have been waiting for this
            self.reader.announce(scene.description())
        elif self.result and not was_over:
            self.reader.announce(self.result.spoken())
            scene.sounded.emit(*(("level", 2) if self.result.cheer else ("over", 0)))
            if self.result.cheer:
                from tenwise_qt.ui.play.confetti import celebrate

                celebrate(scene)

    def _arrange(self) -> None:
        """Show the panels that the phase calls for."""
        phase = self.controller.phase if self.controller else None
        waiting = phase in (Phase.READY, Phase.PAUSED, Phase.COUNTING)
        if phase is Phase.READY and self.controller and self.controller.game.session.moves:
            waiting = False  # the card would cover a position that is there to be studied
            self._show_note(self.note.text() or tr("Press Space to start"))
        if (focus := self.focusWidget()) and focus is not self.view and self.isVisible():
            self.view.setFocus()  # before a focused button is hidden, which would focus the next one
        if phase is not Phase.OVER:
            self._discard(self.result)
            self.result = None
        elif self.controller:
            self.result = self.result or self._make_result(self.controller)
            self.result.refresh()
        if self.controls:
            self.controls.refresh()
            self.controls.setVisible(phase is not Phase.OVER)
        if waiting and self.controller:
            self.card = self.card or self._make_card()
            self.card.refresh(self.controller)
        if self.card:
            self.card.setVisible(waiting)
        self._place_over_board()
        self.changed.emit()

    def _make_result(self, controller: Controller) -> ResultPanel:
        from tenwise_qt.ui.input.click_guard import ClickGuard
        from tenwise_qt.ui.play.result_panel import ResultPanel

        panel = ResultPanel(controller.game, self._tools_for(controller.game))
        panel.undo.clicked.connect(lambda: controller.rewind())
        panel.new_game.clicked.connect(self.new_game_wanted)
        ClickGuard(panel, self._clock, self.inputs.last_click)
        self._layout.addWidget(panel)
        return panel

    def _make_card(self) -> PauseCard:
        from tenwise_qt.ui.play.pause_card import PauseCard

        card = PauseCard(self.view)
        card.go.clicked.connect(lambda: self.control(Controller.toggle_pause))
        card.end_game.clicked.connect(lambda: self.control(Controller.end))
        card.new_game.clicked.connect(self.new_game_wanted)
        return card

    def _place_over_board(self) -> None:
        if self.card and (scene := self.view.board_scene):
            centre = self.view.mapFromScene(
                (scene.board.rect() if scene.board else scene.sceneRect()).center()
            )
            self.card.move(
                max(0, centre.x() - self.card.width() // 2), max(0, centre.y() - self.card.height() // 2)
            )
        if self.table:
            self.table.fit()

    def _show_note(self, text: str) -> None:
        """The line keeps its room once it has been used, so that the board does not jump."""
        self.note.setText(text)
        if text:
            self.note.show()

    def _announce_note(self, text: str) -> None:
        """Once a move, though an overlay notes it again at each step of a falling piece."""
        if (
            text
            and self.controller
            and (note := (text, self.controller.game.session.moves)) != self._last_note
        ):
            self._last_note = note
            self.reader.announce(text)

    def _refresh_table(self) -> None:
        if self.table:
            self.table.refresh()

    def _discard(self, widget: QWidget | None) -> None:
        if widget:
            widget.hide()
            self._layout.removeWidget(widget)
            widget.deleteLater()


def _banner_for(game: Game) -> str:
    if game.practice:
        return tr("Practice: not saved or ranked")
    if not game.challenge:
        return ""
    from datetime import date

    from tenwise_qt.core.sharing.codes import daily_seed

    if game.seed == daily_seed(game.mode.id, date.today()):
        return tr("Daily challenge: everyone gets these numbers today")
    return tr("Challenge: the same numbers for everyone with this code")
