"""The coach plays on the real board."""

from functools import partial

from tenwise_coach._live.hints import Advice, Hints
from tenwise_qt.api.tiles import Stage

_MOVE_SECONDS = {"slow": 3.0, "steady": 1.0, "fast": 0.25, "fastest": 0.03}
# Any quicker, and marks and reasons would only flicker.
_READABLE_SECONDS = 1.0


class Watch(Hints):
    """Sends one action at a time and then looks again, so gravity and the player may both interfere."""

    _deep = False

    def __init__(self, mode: str, stage: Stage, speed: str, hints: bool) -> None:
        super().__init__(mode, stage)
        self._pace = _MOVE_SECONDS[speed]
        self._explains = hints or self._pace >= _READABLE_SECONDS

    def _present(self, advice: Advice, route: tuple[str, ...]) -> None:
        if self._explains:
            super()._present(advice, route)
        delay = self._marker.delay(self._state, advice.move, route, self._pace)
        self._stage.later(delay, partial(self._stage.play, route[0]))
