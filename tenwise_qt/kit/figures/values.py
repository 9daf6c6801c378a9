"""What a renderer has to show beside its board, with no word of where."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tenwise_qt.api import Cell
from tenwise_qt.api.tiles import Tile


class Figure(NamedTuple):
    label: str
    text: str
    note: str
    strong: bool


class Goal(NamedTuple):
    title: str
    progress: float
    note: str


class Ranking(NamedTuple):
    label: str
    rows: tuple[tuple[str, str], ...]
    current: int | None


class Figures:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self.only_next = False
        """In a puzzle or a lesson, where a score would mean nothing."""
        self.concealed = False
        self._on_change = on_change
        self._changes_held: int | None = None
        self._overlay_goals: dict[object, Goal] = {}
        self.clear()

    def clear(self) -> None:
        self.numbers: tuple[Figure, ...] = ()
        """The first is the main one."""
        self.next: dict[Cell, Tile] = {}
        self.has_had_next = False
        """Next keeps its room once it has run out, so that the board does not move."""
        self._own_goal: Goal | None = None
        self.goal: Goal | None = None
        self.ranking: Ranking | None = None

    @property
    def empty(self) -> bool:
        return not (self.has_had_next or self.numbers or self.goal or self.ranking)

    @contextmanager
    def changing_together(self) -> Iterator[None]:
        """Report the block's changes as one, so that a move lays the figures out once."""
        self._changes_held = 0
        try:
            yield
        finally:
            changes, self._changes_held = self._changes_held, None
            if changes:
                self._on_change()

    def set_number(self, figure: Figure) -> None:
        if not self.only_next:
            by_label = {each.label: each for each in (*self.numbers, figure)}
            self._set("numbers", tuple(by_label.values()))

    def set_next(self, tiles: dict[Cell, Tile]) -> None:
        top, left = (min((cell[axis] for cell in tiles), default=0) for axis in (0, 1))
        self.has_had_next |= bool(tiles)
        self._set("next", {(row - top, column - left): tile for (row, column), tile in tiles.items()})

    def set_goal(self, goal: Goal, overlay: object = None) -> None:
        """An overlay's goal takes the place of the game's own."""
        if overlay:
            self._overlay_goals[overlay] = goal
        else:
            self._own_goal = goal
        self._choose_goal()

    def drop_goal_of(self, overlay: object) -> None:
        if self._overlay_goals.pop(overlay, None):
            self._choose_goal()

    def set_ranking(self, ranking: Ranking) -> None:
        self._set("ranking", ranking if ranking.rows and not self.only_next else None)

    def set_concealed(self, concealed: bool) -> None:
        self._set("concealed", concealed)

    def keep_only_next(self) -> None:
        self.only_next, self.numbers, self.goal, self.ranking = True, (), None, None
        self._on_change()

    def _choose_goal(self) -> None:
        self._set("goal", None if self.only_next else [self._own_goal, *self._overlay_goals.values()][-1])

    def _set(self, name: str, value: Any) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            if self._changes_held is None:
                self._on_change()
            else:
                self._changes_held += 1
