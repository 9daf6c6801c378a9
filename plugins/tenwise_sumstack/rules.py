"""The rules of Sum Stack. Public, pure and free of Qt.

The player sends left, right, turn, turn-back, down and drop, and lower while Down is held.
The timer sends fall, and enter between pieces.
"""

from typing import Any, NamedTuple

from tenwise_qt.api import Dice, Grid, Rules, SpawnPolicy, Status, Step, Timer
from tenwise_sumstack._landings import landings
from tenwise_sumstack._piece import (
    COLUMNS,
    CORNER,
    PAIR,
    ROWS,
    STRAIGHT,
    Piece,
    dropped,
    fits,
    steer,
    with_piece,
)
from tenwise_sumstack._settle import Round, Settled, settle

__all__ = [
    "COLUMNS",
    "CORNER",
    "EMPTY_WELL",
    "PAIR",
    "ROWS",
    "STRAIGHT",
    "Landed",
    "Piece",
    "Round",
    "Settled",
    "StackRules",
    "State",
    "dropped",
    "landings",
    "settle",
    "with_piece",
]

EMPTY_WELL: Grid = ((0,) * COLUMNS,) * ROWS
GROUPS_A_LEVEL = 8
LANDING_SECONDS = 0.1
STEP_SECONDS = 0.45


class State(NamedTuple):
    """A position. There is no `piece` between a landing and the next entry, or once the game is over."""

    well: Grid
    piece: Piece | None
    next: Piece
    score: int = 0
    groups: int = 0
    chain: int = 0
    """The steps of the last landing, which set the wait for the next piece."""
    lowering: bool = False
    """Down was pressed for this piece. Without that, a Down held since the last one does nothing."""
    over: bool = False
    dealt: int = 0
    seed: int = 0
    total: int = 10
    """What a group must make. Only a practice variant changes it."""

    @property
    def level(self) -> int:
        return 1 + self.groups // GROUPS_A_LEVEL


class Landed(NamedTuple):
    """The event of a landing: the piece where it stopped, and what followed."""

    piece: Piece
    settled: Settled


class StackRules(Rules[State]):
    def __init__(self, spawn: SpawnPolicy[Piece]) -> None:
        self._spawn = spawn

    def start(self, seed: int) -> State:
        return State(EMPTY_WELL, self._deal(seed, 0), self._deal(seed, 1), dealt=2, seed=seed)

    def apply(self, state: State, action: str) -> Step[State] | None:
        piece = state.piece
        if piece is None:
            return self._enter(state) if action == "enter" and not state.over else None
        if action == "drop":
            return _land(state, dropped(state.well, piece))
        if action in ("down", "lower", "fall"):
            return _descend(state, piece, action)
        if moved := steer(state.well, piece, action):
            return Step(state._replace(piece=moved), is_move=False, keeps_timer=True)
        return None

    def status(self, state: State) -> Status:
        return Status(state.score, state.over, {"level": state.level})

    def timer(self, state: State) -> Timer | None:
        if state.over:
            return None
        if state.piece is None:
            return Timer(LANDING_SECONDS + STEP_SECONDS * state.chain, "enter")
        return Timer(max(0.12, 0.8 * 0.85 ** (state.level - 1)), "fall")

    def dump(self, state: State) -> Any:
        return state._asdict()

    def load(self, data: Any) -> State:
        well = tuple(map(tuple, data["well"]))
        piece = data["piece"] and _load_piece(*data["piece"])
        return State(**{**data, "well": well, "piece": piece, "next": _load_piece(*data["next"])})

    def _deal(self, seed: int, turn: int) -> Piece:
        return self._spawn.deal(Dice(seed, "piece", turn), turn)

    def _enter(self, state: State) -> Step[State]:
        if not fits(state.well, state.next.cells):
            return Step(state._replace(over=True), is_move=False)
        upcoming = self._deal(state.seed, state.dealt)
        return Step(state._replace(piece=state.next, next=upcoming, dealt=state.dealt + 1), is_move=False)


def _descend(state: State, piece: Piece, action: str) -> Step[State] | None:
    if action == "lower" and not state.lowering:
        return None
    if lower := steer(state.well, piece, "down"):
        return Step(state._replace(piece=lower, lowering=state.lowering or action == "down"), is_move=False)
    return None if action == "lower" else _land(state, piece)


def _land(state: State, piece: Piece) -> Step[State]:
    settled = settle(with_piece(state.well, piece), piece.cells, total=state.total)
    after = state._replace(
        well=settled.well,
        piece=None,
        score=state.score + settled.points,
        groups=state.groups + sum(len(step.groups) for step in settled.steps),
        chain=len(settled.steps),
        lowering=False,
    )
    return Step(after, (Landed(piece, settled),))


def _load_piece(cells: list[list[int]], digits: list[int], lifted: bool) -> Piece:
    return Piece(tuple((row, column) for row, column in cells), tuple(digits), lifted)
