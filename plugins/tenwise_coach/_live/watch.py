"""The coach plays on the real board."""

from functools import partial
from typing import Any

from tenwise_coach._live.hints import Advice, Hints
from tenwise_coach._live.playback import Playback, playback_of
from tenwise_coach._speeds import MOVE_SECONDS
from tenwise_qt.api import Game, Step
from tenwise_qt.api.tiles import Stage

# Any quicker, and marks and reasons would only flicker.
_READABLE_SECONDS = 1.0
_STEERING_SECONDS = 0.06


class Watch(Hints):
    """Sends one action at a time and then looks again, so gravity and the player may both interfere."""

    _deep = False

    def __init__(self, mode: str, stage: Stage, playback: Playback, *, hints: bool = False) -> None:
        super().__init__(mode, stage)
        self._playback, self._always_explains = playback, hints
        self._plan = 0
        playback.on_change = self._plan_again

    def animate(self, before: Any, step: Step[Any]) -> None:
        if step.is_move:
            self._playback.steps = max(0, self._playback.steps - 1)
        super().animate(before, step)

    def close(self) -> None:
        if self._playback.on_change == self._plan_again:
            self._playback.on_change = None

    def _plan_again(self) -> None:
        self._follow(self._advice)

    def _present(self, advice: Advice, route: tuple[str, ...]) -> None:
        playback, pace = self._playback, MOVE_SECONDS[self._playback.speed]
        self._plan += 1
        if self._always_explains or playback.paused or pace >= _READABLE_SECONDS:
            super()._present(advice, route)
        if not playback.paused:
            delay = self._marker.delay(self._state, advice.move, route, pace)
        elif playback.steps:
            delay = _STEERING_SECONDS
        else:
            return
        self._stage.later(delay, partial(self._play, self._plan, route[0]))

    def _play(self, plan: int, action: str) -> None:
        """A pause or a change of speed makes a new plan, and what was due under the old one is dropped."""
        if plan == self._plan:
            self._stage.play(action)


def overlay(stage: Stage, game: Game) -> Watch:
    return Watch(game.setup.mode, stage, playback_of(game))
