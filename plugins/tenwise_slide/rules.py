"""The rules of Tenwise. Public, pure and free of Qt."""

from typing import Any, NamedTuple

from tenwise_qt.api import Cell, Dice, Grid, Rules, SpawnPolicy, Status, Step
from tenwise_slide._board import DIRECTIONS, Join, Slide, is_stuck, slide

__all__ = ["DIRECTIONS", "SIZE", "Join", "Placed", "Slide", "SlideRules", "State", "slide"]

SIZE = 5
_OPENING_NUMBERS = 3


class State(NamedTuple):
    """A position. `seed` and `moves` together are its random state."""

    board: Grid
    next: int
    score: int = 0
    moves: int = 0
    seed: int = 0


class Placed(NamedTuple):
    """The event that follows each `Slide`: Next went to this square."""

    number: int
    cell: Cell


class SlideRules(Rules[State]):
    undo_limit = 1

    def __init__(self, spawn: SpawnPolicy[int], size: int = SIZE) -> None:
        if size < 2:
            raise ValueError("a board needs at least two squares a side")
        self._spawn = spawn
        self._size = size

    def start(self, seed: int) -> State:
        board: Grid = ((0,) * self._size,) * self._size
        dice = Dice(seed, "opening")
        for _ in range(_OPENING_NUMBERS):
            board, _cell = _place(board, self._spawn.deal(dice, 0), dice)
        return State(board, self._number_after(seed, 1), seed=seed)

    def apply(self, state: State, action: str) -> Step[State] | None:
        if action not in DIRECTIONS:
            return None
        slid = slide(state.board, action)
        if not slid.moves:
            return None
        move = state.moves + 1
        board, cell = _place(slid.board, state.next, Dice(state.seed, "square", move))
        upcoming = self._number_after(state.seed, move + 1)
        after = State(board, upcoming, state.score + slid.points, move, state.seed)
        return Step(after, (slid, Placed(state.next, cell)))

    def status(self, state: State) -> Status:
        return Status(state.score, is_stuck(state.board), {"biggest": max(map(max, state.board))})

    def dump(self, state: State) -> Any:
        return state._asdict()

    def load(self, data: Any) -> State:
        return State(**{**data, "board": tuple(map(tuple, data["board"]))})

    def _number_after(self, seed: int, move: int) -> int:
        return self._spawn.deal(Dice(seed, "number", move), move)


def _place(board: Grid, number: int, dice: Dice) -> tuple[Grid, Cell]:
    empty = [(r, c) for r, numbers in enumerate(board) for c, held in enumerate(numbers) if not held]
    row, column = dice.choice(empty)
    changed = (*board[row][:column], number, *board[row][column + 1 :])
    return (*board[:row], changed, *board[row + 1 :]), (row, column)
