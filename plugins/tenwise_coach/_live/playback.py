"""How fast the coach plays while it is watched, and whether it waits."""

from collections.abc import Callable

from tenwise_coach._speeds import MOVE_SECONDS, USUAL_SPEED
from tenwise_qt.api import Game

SPEED_KEY = "watch-speed"


class Playback:
    """The controls set it, and the overlay follows it."""

    def __init__(self, speed: str) -> None:
        self.speed = speed
        self.paused = False
        self.steps = 0
        """Moves that have been asked for while paused, and not yet made."""
        self.on_change: Callable[[], object] | None = None

    def set_speed(self, speed: str) -> None:
        self.speed = speed
        self._tell()

    def set_paused(self, paused: bool) -> None:
        self.paused, self.steps = paused, 0
        self._tell()

    def step(self) -> None:
        self.paused, self.steps = True, self.steps + 1
        self._tell()

    def _tell(self) -> None:
        if self.on_change:
            self.on_change()


_playbacks: dict[tuple[int, str], tuple[int | None, Playback]] = {}
"""By player id and mode: the seed of the game that is being watched, and its playback."""


def playback_of(game: Game) -> Playback:
    """It outlasts the panel and the overlay, which a change of theme builds again."""
    key = game.player.id, game.setup.mode
    if key not in _playbacks or _playbacks[key][0] != game.setup.seed:
        speed = str(game.player.data.get(SPEED_KEY))
        _playbacks[key] = game.setup.seed, Playback(speed if speed in MOVE_SECONDS else USUAL_SPEED)
    return _playbacks[key][1]
