"""The two games' rules, started from a puzzle and with nothing dealt at random."""

import sys
from typing import Any

from tenwise_puzzles._positions import Position, SlidePosition, StackPosition, has_room
from tenwise_puzzles._puzzle import Puzzle
from tenwise_qt.api import Rules, RulesWrapper, Status, Step, Timer
from tenwise_slide.rules import DIRECTIONS, slide
from tenwise_slide.rules import State as SlideState
from tenwise_sumstack.rules import Piece, landings
from tenwise_sumstack.rules import State as StackState

_NO_PIECE = Piece((), ())


class SlidePuzzle(RulesWrapper[SlideState]):
    def __init__(self, inner: Rules[SlideState], puzzle: Puzzle) -> None:
        super().__init__(inner)
        self._board = puzzle.board

    def start(self, seed: int) -> SlideState:
        return SlideState(self._board, next=0)

    def apply(self, state: SlideState, action: str) -> Step[SlideState] | None:
        if action not in DIRECTIONS or not (slid := slide(state.board, action)).moves:
            return None
        return Step(SlideState(slid.board, 0, state.score + slid.points, state.moves + 1), (slid,))

    def status(self, state: SlideState) -> Status:
        usual = self.inner.status(state)
        return Status(usual.score, usual.over or SlidePosition(state.board).solved, usual.figures)


class StackPuzzle(RulesWrapper[StackState]):
    """A piece waits for the player. `dealt` counts those that have entered. Next is left empty."""

    def __init__(self, inner: Rules[StackState], puzzle: Puzzle) -> None:
        super().__init__(inner)
        self._well, self._pieces = puzzle.board, puzzle.pieces

    def start(self, seed: int) -> StackState:
        return StackState(self._well, self._pieces[0], _NO_PIECE, dealt=1)

    def apply(self, state: StackState, action: str) -> Step[StackState] | None:
        if action != "enter":
            return self.inner.apply(state, action)
        if state.piece or self.status(state).over:
            return None
        return Step(state._replace(piece=self._pieces[state.dealt], dealt=state.dealt + 1), is_move=False)

    def status(self, state: StackState) -> Status:
        usual = self.inner.status(state)
        to_come = self._pieces[state.dealt :]
        goes_on = any(state.well[-1]) and to_come and has_room(state.well, to_come[0])
        return Status(usual.score, not (state.piece or goes_on), usual.figures)

    def timer(self, state: StackState) -> Timer | None:
        return None if state.piece or self.status(state).over else self.inner.timer(state)


def rules_for(inner: Rules[Any], puzzle: Puzzle) -> Rules[Any]:
    rules: Rules[Any] = StackPuzzle(inner, puzzle) if puzzle.pieces else SlidePuzzle(inner, puzzle)
    rules.undo_limit = rules.redo_limit = sys.maxsize
    return rules


def position_in(puzzle: Puzzle, state: SlideState | StackState) -> Position:
    """Steering leaves the position as it was, unless the piece has sunk too far to reach every place."""
    if isinstance(state, SlideState):
        return SlidePosition(state.board)
    if state.piece is None:
        return StackPosition(state.well, puzzle.pieces[state.dealt :])
    piece, *later = puzzle.pieces[state.dealt - 1 :]
    if state.piece != piece and len(landings(state.well, state.piece)) < len(landings(state.well, piece)):
        piece = state.piece
    return StackPosition(state.well, (piece, *later))
