"""What a square shows."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from tenwise_qt.api._rules import Cell

LOOKS = ("settling", "plain", "ghost", "active")
"""From the lowest in the scene to the highest."""
LIGHTS = ("off", "soft", "bright")


@dataclass(frozen=True)
class Tile:
    """A number, filled to its leading digit in the colour of its place, or a short text.

    `look` is "active" for what the player is steering and "ghost" for an outline of where it will go.
    "settling" is a fainter one, of where it will go after that.
    `light` marks a tile that is about to clear or is worth noticing.
    """

    value: int | str
    _: KW_ONLY
    look: Literal["plain", "active", "ghost", "settling"] = "plain"
    light: Literal["off", "soft", "bright"] = "off"

    def __post_init__(self) -> None:
        # Checked here, where the plugin at fault is on the stack, as it would not be at paint time.
        if not isinstance(self.value, int | str):
            raise TypeError(f"a tile shows a number or a text, not {type(self.value).__name__}")
        if self.look not in LOOKS or self.light not in LIGHTS:
            raise ValueError(f"no tile has the look {self.look!r} and the light {self.light!r}")


Tiles: TypeAlias = Sequence[Sequence[int | str | Tile]] | Mapping[Cell, int | str | Tile]
