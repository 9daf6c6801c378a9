"""The rules of Pick Ten. An action is a square, such as "2,4"."""

from typing import NamedTuple

from tenwise_qt.api import Cell, Dice, Grid, Rules, SpawnPolicy, Status, Step

SIZE = 6
CELLS = {f"{row},{column}": (row, column) for row in range(SIZE) for column in range(SIZE)}


class State(NamedTuple):
    board: Grid
    picked: tuple[Cell, ...] = ()
    score: int = 0
    tens: int = 0


class Cleared(NamedTuple):
    cells: tuple[Cell, ...]
    falls: dict[Cell, Cell]


class Digits(SpawnPolicy[int]):
    def deal(self, dice: Dice, turn: int) -> int:
        return dice.choice(range(1, 10), weights=(4, 4, 4, 3, 3, 2, 2, 1, 1))


class PickRules(Rules[State]):
    undo_limit = 1

    def __init__(self, spawn: SpawnPolicy[int]) -> None:
        self.spawn = spawn

    def start(self, seed: int) -> State:
        digits = [self.spawn.deal(Dice(seed, "digit", turn), turn) for turn in range(SIZE * SIZE)]
        return State(tuple(tuple(digits[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)))

    def apply(self, state: State, action: str) -> Step[State] | None:
        cell = CELLS.get(action)
        if cell is None or not total(state.board, (cell,)):
            return None
        picked = (*state.picked, cell)
        if cell in state.picked:  # take back this digit and those picked after it
            picked = picked[: picked.index(cell)]
        elif cell not in touching(state.board, state.picked) or total(state.board, picked) > 10:
            picked = (cell,)
        if total(state.board, picked) < 10:
            return Step(state._replace(picked=picked), is_move=False)
        kept = [(r, c) for r, c in CELLS.values() if state.board[r][c] and (r, c) not in picked]
        falls = {(r, c): (r + sum(y > r and x == c for y, x in picked), c) for r, c in kept}
        digits = {end: state.board[r][c] for (r, c), end in falls.items()}
        board = tuple(tuple(digits.get((r, c), 0) for c in range(SIZE)) for r in range(SIZE))
        after = State(board, (), state.score + len(picked) ** 2, state.tens + 1)
        return Step(after, (Cleared(picked, falls),))

    def status(self, state: State) -> Status:
        over = not any(grows_to_ten(state.board, (cell,)) for cell in CELLS.values())
        return Status(state.score, over, {"tens": state.tens})


def total(board: Grid, cells: tuple[Cell, ...]) -> int:
    return sum(board[row][column] for row, column in cells)


def touching(board: Grid, cells: tuple[Cell, ...]) -> set[Cell]:
    beside = {cell for r, c in cells for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
    return {(r, c) for r, c in beside - set(cells) if 0 <= r < SIZE and 0 <= c < SIZE and board[r][c]}


def grows_to_ten(board: Grid, cells: tuple[Cell, ...]) -> bool:
    if not 0 < (so_far := total(board, cells)) < 10:
        return so_far == 10
    return any(grows_to_ten(board, (*cells, cell)) for cell in touching(board, cells))
