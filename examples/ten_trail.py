"""A timed game in one file: drag a trail over digits that make ten, as often as you can in a minute."""

from collections.abc import Sequence
from typing import NamedTuple

from tenwise_qt.api import (
    Cell,
    Dice,
    Grid,
    HelpTopic,
    Mode,
    Rules,
    SpawnPolicy,
    Status,
    Step,
    Timer,
    hookimpl,
    tr,
)
from tenwise_qt.api.tiles import Renderer, Stage, Tile

REQUIRES_API = 2
SIZE, SECONDS = 6, 60
CELLS = {f"{row},{column}": (row, column) for row in range(SIZE) for column in range(SIZE)}


class State(NamedTuple):
    board: Grid
    seed: int
    trail: tuple[Cell, ...] = ()
    seconds: int = SECONDS
    score: int = 0


class Digits(SpawnPolicy[int]):
    def deal(self, dice: Dice, turn: int) -> int:
        return dice.choice(range(1, 10), weights=(4, 4, 4, 3, 3, 2, 2, 1, 1))


class TrailRules(Rules[State]):
    """The actions are "tick", "let-go", "from 2,3" to begin a trail and "to 2,4" to lengthen it."""

    def __init__(self, spawn: SpawnPolicy[int]) -> None:
        self.spawn = spawn

    def start(self, seed: int) -> State:
        return self.refilled(State(((0,) * SIZE,) * SIZE, seed, tuple(CELLS.values())))

    def apply(self, state: State, action: str) -> Step[State] | None:
        if action == "tick":
            return Step(state._replace(seconds=state.seconds - 1), is_move=False)
        trail = trail_after(state.trail, action)
        if trail == state.trail:
            return None
        state = state._replace(trail=trail)
        if sum(state.board[r][c] for r, c in trail) != 10:
            return Step(state, is_move=False, keeps_timer=True)  # or each square would restart the second
        return Step(self.refilled(state._replace(score=state.score + len(trail))), keeps_timer=True)

    def status(self, state: State) -> Status:
        return Status(state.score, over=state.seconds == 0)

    def timer(self, state: State) -> Timer:
        return Timer(1, "tick")

    def refilled(self, state: State) -> State:
        board, dice = [list(row) for row in state.board], Dice(state.seed, "digits", state.score)
        for row, column in state.trail:
            board[row][column] = self.spawn.deal(dice, state.score)
        return state._replace(board=tuple(map(tuple, board)), trail=())


def trail_after(trail: tuple[Cell, ...], action: str) -> tuple[Cell, ...]:
    verb, _, name = action.partition(" ")
    if name not in CELLS:
        return () if action == "let-go" else trail
    cell = CELLS[name]
    if verb == "to" and cell in trail:  # going back shortens it
        return trail[: trail.index(cell) + 1]
    if verb == "to" and trail and touch(trail[-1], cell):
        return (*trail, cell)
    return (cell,) if verb == "from" else trail


def touch(first: Cell, second: Cell) -> bool:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1


class TrailRenderer(Renderer[State]):
    size = (544, 544)

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.board = stage.grid(SIZE, SIZE, x=20, y=20, square=84)
        self.trail = stage.layer()

    def show(self, state: State) -> None:
        self.board.show(state.board)
        self.trail.show({(r, c): Tile(state.board[r][c], light="bright") for r, c in state.trail})
        self.stage.show_figure(tr("Score"), state.score)
        self.stage.show_figure(tr("Seconds"), state.seconds, strong=state.seconds <= 10)

    def animate(self, before: State, step: Step[State]) -> None:
        self.show(step.state)
        if step.is_move:
            self.board.points(step.state.score - before.score, before.trail)
            self.stage.sound("clear")

    def drag_over(self, state: State, cells: Sequence[Cell], lifted: bool) -> str:
        row, column = cells[-1]
        return "let-go" if lifted else f"{'from' if len(cells) == 1 else 'to'} {row},{column}"

    def click(self, state: State, cell: Cell) -> str:
        """For the keyboard: the arrows move a cursor, and Enter adds its square."""
        goes_on = state.trail and touch(state.trail[-1], cell)
        return f"{'to' if goes_on else 'from'} {cell[0]},{cell[1]}"


@hookimpl
def tenwise_modes() -> list[Mode]:
    topic = HelpTopic(tr("Ten Trail"), tr("Drag over touching digits that make ten. You have one minute."))
    return [Mode("ten-trail", tr("Ten Trail"), help=[topic], timed=True, starts_hidden=True)]


@hookimpl
def tenwise_spawn_policy() -> Digits:
    return Digits()


@hookimpl
def tenwise_rules(spawn: SpawnPolicy[int]) -> TrailRules:
    return TrailRules(spawn)


@hookimpl
def tenwise_renderer(stage: Stage) -> TrailRenderer:
    return TrailRenderer(stage)
