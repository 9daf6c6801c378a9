"""The two games' rules, started from a puzzle and with nothing dealt at random."""

import sys
from collections.abc import Iterator
from typing import Any

from tenwise_puzzles._positions import Position, SlidePosition, StackPosition, has_room, wins
from tenwise_puzzles._puzzle import Puzzle, blocks_of
from tenwise_qt.api import Rules, RulesWrapper, Status, Step, Timer
from tenwise_slide.rules import DIRECTIONS, slide
from tenwise_slide.rules import State as SlideState
from tenwise_sumstack.rules import Piece, dropped, landings
from tenwise_sumstack.rules import State as StackState

_NO_PIECE = Piece((), ())


class SlidePuzzle(RulesWrapper[SlideState]):
    def __init__(self, inner: Rules[SlideState], puzzle: Puzzle) -> None:
        super().__init__(inner)
        self._board, self._missed = puzzle.board, puzzle.missed

    def start(self, seed: int) -> SlideState:
        upcoming = self._missed and self._missed.next
        return SlideState(self._board, next=upcoming if isinstance(upcoming, int) else 0)

    def apply(self, state: SlideState, action: str) -> Step[SlideState] | None:
        if action not in DIRECTIONS or not (slid := slide(state.board, action)).moves:
            return None
        return Step(SlideState(slid.board, state.next, state.score + slid.points, state.moves + 1), (slid,))

    def status(self, state: SlideState) -> Status:
        usual = self.inner.status(state)
        done = state.moves > 0 if self._missed else SlidePosition(state.board).solved
        return Status(usual.score, usual.over or done, usual.figures)


class StackPuzzle(RulesWrapper[StackState]):
    """A piece waits for the player, and `dealt` counts those that have entered.

    Next is left empty, except in a position from the player's own game.
    """

    def __init__(self, inner: Rules[StackState], puzzle: Puzzle) -> None:
        super().__init__(inner)
        self._puzzle, self._pieces = puzzle, puzzle.pieces

    def start(self, seed: int) -> StackState:
        """Where merely dropping every piece would win, the first one waits a little to the side.

        Stored games with the seed 0 began at the usual entry, and their actions must replay from there.
        """
        upcoming = self._puzzle.missed and self._puzzle.missed.next
        usual = StackState(
            self._puzzle.board,
            self._pieces[0],
            upcoming if isinstance(upcoming, Piece) else _NO_PIECE,
            dealt=1,
        )
        if seed == 0:
            return usual
        return next((state for state in self._steered(usual) if not self._drops_win(state)), usual)

    def _steered(self, state: StackState) -> Iterator[StackState]:
        """The state, and then its piece above each other landing: the unturned and nearest first."""
        routes = landings(state.well, self._pieces[0]).values()
        for *actions, _drop in sorted(routes, key=lambda route: "turn" in route or "turn-back" in route):
            steered = state
            for action in actions:
                step = self.inner.apply(steered, action)
                assert step
                steered = step.state
            yield steered

    def _drops_win(self, state: StackState) -> bool:
        assert state.piece
        position = StackPosition(state.well, (state.piece, *self._pieces[1:]))
        while position.pieces and has_room(position.well, position.pieces[0]):
            position = position.after(blocks_of(dropped(position.well, position.pieces[0])))
            if wins(self._puzzle, position):
                return True
        return False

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
