"""The base of everything that draws a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from tenwise_qt.api._rules import Cell, Step

S = TypeVar("S")


class Renderer(ABC, Generic[S]):
    """Draws a game, or an overlay on one, on the `Stage` that its hook was given.

    The host fits `size`, in scene units, to the window. It builds a new renderer for each game and
    theme, so a renderer keeps nothing that matters. What `Stage.show_figure` and its like are given
    is laid out beyond `size`.
    """

    size: tuple[float, float] = (540, 620)

    @abstractmethod
    def show(self, state: S) -> None:
        """Draw a position at rest."""

    def animate(self, before: S, step: Step[S]) -> None:
        """Illustrate a step, ending on the picture that `show` would give."""
        self.show(step.state)

    def refused(self, state: S, action: str) -> None:
        """Show that the player's action changed nothing, and perhaps why."""

    def click(self, state: S, cell: Cell) -> str | None:
        """The action for a click on a square of the board. Keyboard players get a cursor for it."""
        return None

    def drag_over(self, state: S, cells: Sequence[Cell], lifted: bool) -> str | None:
        """The action for a drag that has crossed `cells`. Asked at the press, each new square and the end."""
        return None

    def describe(self, state: S) -> str:
        """What a screen reader should say of the position, beyond its squares and readouts."""
        return ""

    def close(self) -> None:
        """Stop any background work: the renderer will not be used again."""
