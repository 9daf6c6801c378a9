"""Where a player has got to in a lesson. Public, for a plugin that opens one."""

from tenwise_qt.api import Player, Setup

__all__ = ["lesson_setup"]

_PLUGIN = "lesson"


def lesson_setup(player: Player, mode: str, then: str | None = None) -> Setup:
    """From the step that the player has reached. `then` is the way to go on in, if not Classic."""
    step = player.data_of(_PLUGIN).get(f"step/{mode}")
    return Setup(mode, step if isinstance(step, int) else 0, start={"then": then} if then else None)


def keep_step(player: Player, mode: str, step: int) -> None:
    if player.data_of(_PLUGIN).get(f"step/{mode}", 0) != step:
        player.data_of(_PLUGIN)[f"step/{mode}"] = step
