"""A grid of tiles on a stage."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Protocol

from tenwise_qt.api._rules import Cell
from tenwise_qt.api._tile import Tiles

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF


class TileGrid(Protocol):
    """Made by `Stage.grid` and `Stage.layer`.

    Tiles are given as rows or as a mapping from cell, with 0 or "" for an empty square.
    Each call of `show` or `change` first ends this grid's earlier animation.
    """

    def rect(self, cell: Cell | None = None) -> QRectF:
        """A square, or the whole grid, in scene units."""

    def show(self, tiles: Tiles) -> None:
        """Show these tiles, and no others, at once."""

    def change(
        self,
        tiles: Tiles,
        moves: Mapping[Cell, Cell] | None = None,
        *,
        seconds: float = 0.11,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Animate to these tiles.

        For `seconds`, tiles slide as in `moves` and those with no place left shrink away. Then changed
        numbers swell and fill, new ones grow, and `then` is called.
        """

    def caption(self, text: str, cells: Iterable[Cell], *, seconds: float | None = 1.2) -> None:
        """Write a line by some squares, clear of digits: for `seconds`, or with None until a change."""

    def cheer(self, text: str, cells: Iterable[Cell], *, size: float = 1.0) -> None:
        """Mark a moment with a golden caption, and stars around some squares. `size` runs from 1 to 2."""

    def points(self, points: int, cells: Iterable[Cell], *, size: float = 1.0) -> None:
        """Let points rise from where they were won. `size` runs from 1 to 2."""

    def nudge(self, by: Cell) -> None:
        """Lean the tiles toward (rows down, columns right) and back, as if pushed against something."""
