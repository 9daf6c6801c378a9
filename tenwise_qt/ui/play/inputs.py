"""Routes keys, buttons and gestures to the game on the board."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QKeyEvent

from tenwise_qt.api import Action, Cell, Step
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.ui.input.gestures import Gestures
from tenwise_qt.ui.input.key_repeater import KeyRepeater
from tenwise_qt.ui.play.board_drags import BoardDrags
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.ui.play.reader import Reader
from tenwise_qt.ui.settings.preferences import Preferences
from tenwise_qt.widgets.keys.key_names import PAUSE_KEYS, canonical, key_name

_CURSOR_KEYS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


class Inputs(QObject):
    def __init__(self, view: SceneView, reader: Reader, clock: Clock, preferences: Preferences) -> None:
        super().__init__(view)
        self.last_click = -math.inf
        """When the player last played with a finger or the mouse."""
        self.own_keys: Mapping[str, Sequence[str]] | None = None
        """In place of those in Preferences."""
        self.system_repeats = True
        """False on a shared keyboard, where the system repeats only the key that was pressed last."""
        self._clock = clock
        self._view = view
        self._reader = reader
        self._preferences = preferences
        self._controller: Controller | None = None
        self._bindings: dict[str, Action] = {}
        self._repeater = KeyRepeater(self, clock, preferences, self._play)
        self._gestures = Gestures(view.viewport(), self._square_pixels)
        self._gestures.made.connect(self._gesture)
        self._gestures.tapped.connect(self._tap)
        self._gestures.pressed.connect(self._begin_drag)
        self._drags = BoardDrags(view, self._play_dragged)
        self._gestures.moved.connect(self._drags.move)
        self._gestures.lifted.connect(self._drags.end)

    def attach(self, controller: Controller | None) -> None:
        self.release_all()
        self._controller = controller
        self.rebind()
        if controller:
            self._gestures.known = {action.gesture for action in controller.game.mode.actions}
            controller.stepped.connect(self._after_step)

    def rebind(self) -> None:
        self._bindings = {}
        if self._controller:
            mode = self._controller.game.mode
            keys = self._preferences.keys(mode) if self.own_keys is None else self.own_keys
            self._bindings = {
                canonical(key): action for action in mode.actions[::-1] for key in keys.get(action.id, ())
            }

    def plays_with(self, key: str) -> bool:
        scene = self._view.board_scene
        return key in self._bindings or bool(scene and scene.clickable and key in ("Return", "Space"))

    def is_bound(self, event: QKeyEvent) -> bool:
        return key_name(event, self._bindings) in self._bindings

    def key_pressed(self, event: QKeyEvent) -> bool:
        name, controller, scene = key_name(event, self._bindings), self._controller, self._view.board_scene
        if not (name and controller and scene):
            return False
        action, timed = self._bindings.get(name), controller.game.mode.timed
        if event.isAutoRepeat() and (
            timed or not self.system_repeats or (action and (action.repeat or action.rest))
        ):
            self._repeater.resume(_identity(event))
            return action is not None
        waiting = controller.phase in (Phase.READY, Phase.PAUSED)
        if controller.game.pauses and (name == "Esc" or (name == "Space" and waiting)):
            controller.toggle_pause()  # whatever else these keys have been given to do
        elif action:
            self.press(_identity(event), action)
        elif scene.clickable and name in _CURSOR_KEYS:
            self._reader.move_cursor(_CURSOR_KEYS[name])
        elif controller.game.pauses and name in PAUSE_KEYS:
            controller.toggle_pause()
        elif scene.clickable and name in ("Return", "Space"):
            self._click_at_cursor()
        else:
            return False
        return True

    def key_released(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.release(_identity(event))

    def press(self, source: object, action: Action) -> None:
        if self._starts_the_game() and not action.repeat:
            return  # the key that starts a game may steer its first piece, but must not drop it
        if self._controller and self._controller.phase in (Phase.PLAYING, Phase.COUNTING):
            self._repeater.press(source, action)
            self._controller.press(action.id)

    def press_button(self, action: Action) -> None:
        self.last_click = self._clock.now()
        self.press(action.id, action)

    def press_board(self, key: str) -> None:
        """What an arrow or Return does on a board that is played by clicking."""
        if (scene := self._view.board_scene) and scene.clickable:
            if key in _CURSOR_KEYS:
                self._reader.move_cursor(_CURSOR_KEYS[key])
            elif key == "Return":
                self._click_at_cursor()

    def release(self, source: object) -> None:
        self._repeater.release(source)

    def release_all(self) -> None:
        self._repeater.release_all()
        self._gestures.cancel()
        self._drags.cancel()

    def _after_step(self, before: object, step: Step[object]) -> None:
        if step.is_move:
            self._gestures.outdate()

    def _play(self, action: str) -> None:
        if self._controller:
            self._controller.play(action)

    def _starts_the_game(self) -> bool:
        if self._controller and self._controller.phase is Phase.READY:
            self._controller.toggle_pause()
            return True
        return False

    def _gesture(self, gesture: str) -> None:
        self.last_click = self._clock.now()
        if self._controller and not self._starts_the_game():
            for action in self._controller.game.mode.actions:
                if action.gesture == gesture:
                    self._controller.press(action.id)

    def _begin_drag(self, point: QPointF) -> None:
        scene, controller = self._view.board_scene, self._controller
        if scene and scene.draggable and controller and controller.phase is Phase.PLAYING:
            self._drags.begin(point)

    def _play_dragged(self, action: str) -> None:
        self._gestures.cancel()  # the touch is spoken for, so it is no click, tap or swipe as well
        self.last_click = self._clock.now()
        self._play(action)

    def _tap(self, point: QPointF) -> None:
        scene = self._view.board_scene
        cell = scene.cell_at(self._view.mapToScene(point.toPoint())) if scene and scene.clickable else None
        self.last_click = self._clock.now()
        if (
            self._controller
            and scene
            and (action := scene.hotspot_at(self._view.mapToScene(point.toPoint())))
        ):
            self._controller.press(action)
        elif not (cell and self._click(cell)):
            self._gesture("tap")

    def _click_at_cursor(self) -> None:
        """A cursor that is not showing is shown first, since the player has chosen no square yet."""
        if self._reader.shows_cursor:
            self._click(self._reader.cursor)
        elif not self._starts_the_game():
            self._reader.move_cursor((0, 0))

    def _click(self, cell: Cell) -> bool:
        """False if the renderer has no use for it."""
        if self._starts_the_game():
            return True
        scene = self._view.board_scene
        if action := scene and scene.action_for(cell):
            self._play(action)
        return bool(action)

    def _square_pixels(self) -> float:
        return self._view.board_scene.square * self._view.transform().m11() if self._view.board_scene else 0


def _identity(event: QKeyEvent) -> int:
    """The same on press and release, even if Shift or the layout changes in between."""
    return event.nativeScanCode() if event.nativeScanCode() > 1 else -event.key()
