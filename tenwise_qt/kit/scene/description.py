"""What is on the board, as plain data for a screen reader."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tenwise_qt.api import Cell
from tenwise_qt.api.tiles import Tile
from tenwise_qt.kit.figures.values import Figure, Goal


class BoardDescription(NamedTuple):
    """While `concealed`, it has no tiles."""

    concealed: bool = True
    shape: tuple[int, int] = (0, 0)
    squares: Mapping[Cell, Tile] = {}
    """The tile on top in each square that has one."""
    previews: Sequence[tuple[str, Mapping[Cell, Tile]]] = ()
    """Named groups of tiles off the board, such as Next."""
    figures: Sequence[Figure] = ()
    goal: Goal | None = None
