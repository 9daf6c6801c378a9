"""A board pane with a game being played on it. It needs nothing of the window, so two can stand together."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal

from tenwise_qt.api import Step, tr
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game, PluginGame
from tenwise_qt.core.play.ways import owner_of
from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.ui.input.gate import InputGate
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.ui.play.inputs import Inputs
from tenwise_qt.ui.play.pane import BoardContent, BoardPane, Overlay
from tenwise_qt.ui.play.pause_card import PauseCard
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.keys.own_letters import keys_to_show

_HIDDEN = (Phase.PAUSED, Phase.COUNTING)


class LivePane(BoardPane):
    phase_changed = Signal()

    def __init__(self, host: Host, appearance: Appearance) -> None:
        super().__init__(host, appearance)
        self.controller: Controller | None = None
        self.card: PauseCard | None = None
        self._hint: Any = None
        self._hint_is_hidden = False
        self._help_removed = False
        self._last_note = ("", 0)
        self.note = self._game_note = ""
        self.noted.connect(self._keep_note)
        self.scene_changed.connect(self._follow_end)
        self.gate = InputGate(self.view)
        self.gate.closed.connect(self.interrupt)
        self.gate.opened.connect(self._attend)
        self.view.refitted.connect(self._place_card)
        self.inputs = Inputs(self.view, self.reader, appearance.clock, appearance.preferences)
        appearance.changed.connect(self.inputs.rebind)

    @property
    def game(self) -> Game | None:
        return self.controller.game if self.controller else None

    def load(self, game: Game | None) -> None:
        self.interrupt()
        if self.controller:
            self.controller.close()
        self.controller = Controller(self, game, self._appearance.clock, self.gate.is_open) if game else None
        self.inputs.attach(self.controller)
        if game and self.controller:
            self.controller.stepped.connect(self._show_step)
            self.controller.refused.connect(self._show_refusal)
            self.controller.rewound.connect(self._show_rewound)
            self.controller.phase_changed.connect(self._show_phase)
            records = None if game.helped else game.records
            overlays = _overlays_of(game)
            content = BoardContent(game.mode.id, game.options, records, overlays, True, game.way.figures)
            self.draw(content, game.session.state, concealed=_is_hidden(self.controller))
        else:
            self.draw(None)
        self._game_note = game.note if game else ""
        self._arrange_card()
        self.gate.check()

    def interrupt(self) -> None:
        self.inputs.release_all()
        if self.controller:
            self.controller.interrupt()

    def show_hint(self, overlay: Overlay) -> None:
        """Until the next move or undo. A pause would hide it, so that ends once the board is in front."""
        if self._content and self._content.records:  # a helped game beats none, so none is shown
            self._content = self._content._replace(records=None)
            self._draw_again()
        if scene := self.scene:
            self._remove_hint()
            self._hint = scene.add_overlay(*overlay)
            scene.show(scene.state)
            if scene.concealed:
                self._hint_is_hidden = True
                self.gate.check()

    def _connect(self, scene: BoardScene) -> None:
        super()._connect(scene)
        self._hint, self._hint_is_hidden = None, False
        self._help_removed = False
        scene.keys_for = self._keys_for
        scene.noted.disconnect(self.noted)
        scene.noted.connect(self._show_note)
        scene.noted.connect(self._announce_note)
        scene.played.connect(self._play_for_overlay, Qt.ConnectionType.QueuedConnection)

    def _keys_for(self, action: str) -> Sequence[str]:
        if not self.game:
            return ()
        return keys_to_show(self.game.mode, self._appearance.preferences.keys(self.game.mode)).get(action, ())

    def _attend(self) -> None:
        if self.controller:
            self.controller.attend()
            if self._hint_is_hidden and self.controller.phase in (Phase.READY, Phase.PAUSED):
                self.controller.toggle_pause()

    def _remove_hint(self) -> None:
        if self._hint and self.scene:
            self.scene.remove_overlay(self._hint)
        self._hint, self._hint_is_hidden = None, False

    def _play_for_overlay(self, action: str) -> None:
        if self.controller and not self.controller.game.ranked and self.sender() is self.scene:
            self.controller.play(action, automatic=True)

    def _show_step(self, before: Any, step: Step[Any]) -> None:
        if step.is_move:
            self._remove_hint()
        if self.scene:
            self.scene.animate(before, step)
        self._speak_game_note()

    def _show_note(self, text: str) -> None:
        """The game's own note stands whenever no renderer has one."""
        self.noted.emit(text or (self.game.note if self.game else ""))

    def _speak_game_note(self) -> None:
        if self.game and self.game.note != self._game_note:
            self._game_note = self.game.note
            self.reader.announce(self.game.note)

    def _show_refusal(self, action: str) -> None:
        self.reader.announce(tr("Blocked", context="spoken: that move is not possible"))
        if self.scene:
            self.scene.refused(action)

    def _show_rewound(self) -> None:
        if self.scene and self.game:
            self._remove_hint()
            self.reader.announce(tr("Back at move {n}").format(n=self.game.session.moves))
            self.scene.show(self.game.session.state)
            self._speak_game_note()

    def _show_phase(self) -> None:
        scene, controller = self.scene, self.controller
        if not (scene and controller):
            return
        was_concealed = scene.concealed
        self._hint_is_hidden &= controller.phase in (Phase.READY, Phase.PAUSED)
        scene.conceal(_is_hidden(controller))
        self._follow_end()
        self._arrange_card()
        if controller.phase in (Phase.PAUSED, Phase.OVER):
            self.inputs.release_all()
        elif controller.phase is Phase.PLAYING and controller.game.pauses:
            if not was_concealed:
                scene.show(scene.state)  # overlays that play have been waiting for this
            self.reader.announce(scene.description())
        self.phase_changed.emit()

    def _follow_end(self) -> None:
        """Help goes when the game ends, and an undo brings it back."""
        over = bool(self.controller and self.controller.phase is Phase.OVER)
        if (scene := self.scene) and over != self._help_removed:
            self._help_removed = over
            if over:
                self._remove_hint()
                scene.remove_help()
            else:
                scene.add_variant_overlays(only_help=True)
                scene.show(scene.state)

    def _arrange_card(self) -> None:
        controller = self.controller
        waiting = bool(controller and controller.phase in (Phase.READY, *_HIDDEN))
        if (
            controller
            and controller.phase is Phase.READY
            and controller.game.session.moves
            and not _is_hidden(controller)
        ):
            waiting = False  # the card would cover a position that is there to be studied
            self.noted.emit(tr("Press Space to start"))
        if controller and waiting:
            if not self.card:
                self.card = PauseCard(self.view)
                self.view.refitted.connect(self.card.fit_to_board)
                self.card.resized.connect(self._place_card)
            self.card.refresh(controller)
            if controller.phase is not Phase.COUNTING:
                self.reader.announce(self.card.spoken())
        if self.card:
            if self.card.isAncestorOf(self.window().focusWidget() or self):
                self.view.setFocus()  # hiding a focused button would pass the focus to the next one
            self.card.setVisible(waiting)
            self._place_card()

    def _place_card(self) -> None:
        if self.card and (scene := self.scene):
            centre = self.view.mapFromScene(
                (scene.board.rect() if scene.board else scene.sceneRect()).center()
            )
            self.card.move(
                max(0, centre.x() - self.card.width() // 2), max(0, centre.y() - self.card.height() // 2)
            )

    def _keep_note(self, text: str) -> None:
        self.note = text

    def _announce_note(self, text: str) -> None:
        """Once a move, though an overlay notes it again at each step of a falling piece."""
        if text and self.game and (note := (text, self.game.session.moves)) != self._last_note:
            self._last_note = note
            self.reader.announce(text)


def _overlays_of(game: Game) -> list[Overlay]:
    """That of its way to play, if it has one."""
    if not (build := game.way.overlay):
        return []
    plugin = owner_of(game.registry, game.way)
    return [Overlay(plugin, lambda stage: build(stage, PluginGame(game, plugin)))]


def _is_hidden(controller: Controller) -> bool:
    return controller.phase in _HIDDEN or (
        controller.phase is Phase.READY and controller.game.mode.starts_hidden
    )
