"""Takes a pad's buttons to whatever is in front, through the same gates as the keys."""

from collections.abc import Callable, Mapping
from typing import Any

import shiboken6
from PySide6.QtWidgets import QWidget

from tenwise_qt.ui.pads.buttons import DIRECTIONS, START, UNDO, bindings
from tenwise_qt.ui.pads.navigation import navigate
from tenwise_qt.ui.play.controller import Phase
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.ui.play.match_boards import MatchBoards
from tenwise_qt.ui.play.page import PlayPage

_BOARD_KEYS = {"left": "Left", "right": "Right", "up": "Up", "down": "Down", "a": "Return"}


class Router:
    def __init__(self, window: QWidget, play: Callable[[], PlayPage], settings: Mapping[str, Any]) -> None:
        self._window, self._play, self._settings = window, play, settings
        self._pressed_on: dict[tuple[int, str], LivePane] = {}

    def press(self, pad: int, button: str) -> None:
        if self._play().pane.gate.is_open():
            self._press_in_game(pad, button)
        elif match := self._match_in_front():
            self._press_in_match(match, pad, button)
        else:
            navigate(button)

    def release(self, pad: int, button: str) -> None:
        if (pane := self._pressed_on.pop((pad, button), None)) and shiboken6.isValid(pane):
            pane.inputs.release((pad, button))

    def unplugged(self) -> None:
        self._play().pane.interrupt()
        self._play().pane.gate.check()  # a game that never pauses goes on
        if match := self._match_in_front():
            match.pause()

    def is_timed_play(self) -> bool:
        if self._play().isVisible():
            controller = self._play().pane.controller
            return bool(controller and controller.game.mode.timed and controller.phase is Phase.PLAYING)
        match = self._match_in_front()
        return bool(match and match.phase in ("counting", "playing"))

    def _match_in_front(self) -> MatchBoards | None:
        return next((each for each in self._window.findChildren(MatchBoards) if each.gate.is_open()), None)

    def _press_in_game(self, pad: int, button: str) -> None:
        controller = self._play().pane.controller
        if controller is None:
            return
        if button == UNDO:
            controller.rewind()
        elif self._play().result:
            if button in (START, "a"):
                self._play().take_next_step(may_be_late=button != START)
        elif button == START or (button == "a" and controller.phase in (Phase.READY, Phase.PAUSED)):
            controller.toggle_pause()
        else:
            self._play_on(self._play().pane, pad, button)

    def _press_in_match(self, match: MatchBoards, pad: int, button: str) -> None:
        """Pads take the seats in order. A player who is alone may use any."""
        panes, resting = match.played_by_people, match.phase in ("paused", "over")
        if button == START or (resting and button == "a" and match.followed.view.hasFocus()):
            (match.play_again if match.phase == "over" else match.toggle_pause)()
        elif resting:
            if not match.is_late_press() and (button == "a" or button in DIRECTIONS):
                navigate(button)
        elif len(panes) == 1 or pad < len(panes):
            self._play_on(panes[min(pad, len(panes) - 1)], pad, button)

    def _play_on(self, pane: LivePane, pad: int, button: str) -> None:
        if not pane.game:
            return
        mode = pane.game.mode
        bound = bindings(mode, self._settings["buttons"]).get(button)
        if action := next((action for action in mode.actions if action.id == bound), None):
            self._pressed_on[pad, button] = pane
            pane.inputs.press((pad, button), action)
        elif button in _BOARD_KEYS:
            pane.inputs.press_board(_BOARD_KEYS[button])
