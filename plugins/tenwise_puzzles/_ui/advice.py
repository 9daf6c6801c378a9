"""Overlays that need to know whether, and how, the position on the board can be solved."""

from abc import abstractmethod
from enum import Enum, auto
from functools import lru_cache, partial
from typing import Any

from tenwise_puzzles._positions import Position, start_of, wins
from tenwise_puzzles._progress import note_help, note_hint
from tenwise_puzzles._puzzle import Move, Puzzle
from tenwise_puzzles._rules import position_in
from tenwise_puzzles._solver import TooHard, solve
from tenwise_puzzles._ui.marks import in_words, mark
from tenwise_puzzles._ui.tray import PieceTray
from tenwise_puzzles._ui.words import goal
from tenwise_puzzles._way import puzzle_of
from tenwise_qt.api import Game, Window, tr, tr_n
from tenwise_qt.api.tiles import Job, Renderer, Stage

_TRIES = 60_000
"""A few seconds of work, since a player is waiting."""


def give_hint(window: Window) -> None:
    if game := window.game:
        window.hint(lambda stage: Hint(stage, game))


class NoMove(Enum):
    UNSOLVABLE = auto()
    TOO_HARD = auto()


class _Adviser(Renderer[Any]):
    """Finds the best next move, in the background unless it is already known."""

    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game, self._puzzle = stage, game, puzzle_of(game)
        self._known = _known_moves(self._puzzle)
        self._worker = stage.worker()
        self._position: Position | None = None

    def show(self, state: Any) -> None:
        if self._game.status.over or (self._puzzle.pieces and state.piece is None):
            self._stop()
            return
        before, self._position = self._position, position_in(self._puzzle, state)
        if self._position in self._known:
            self._worker.cancel()
            self._advise(self._known[self._position])
            return
        self._wait()
        if self._position != before:
            self._worker.start(
                partial(_search, self._puzzle, self._position), partial(self._learn, self._position)
            )

    @abstractmethod
    def _advise(self, move: Move | NoMove) -> None: ...

    @abstractmethod
    def _wait(self) -> None: ...

    def _stop(self) -> None:
        self._position = None
        self._worker.cancel()

    def _warn(self) -> None:
        note_help(self._game.player, self._puzzle.id)
        self._stage.note(tr("This can no longer be solved. Undo, or restart."))

    def _learn(self, position: Position, found: dict[Position, Move | NoMove]) -> None:
        self._known |= found
        self._advise(found[position])


class Commentary(_Adviser):
    """Shows the pieces, and a line with the goal, the count against par, or a dead end.

    It keeps quiet about a dead end until the player has used up par. Sooner, it would do their thinking.
    """

    def __init__(self, stage: Stage, game: Game) -> None:
        super().__init__(stage, game)
        self._layer = stage.layer()
        self._tray = (
            PieceTray(stage, self._puzzle) if self._puzzle.pieces and not self._puzzle.missed else None
        )

    def show(self, state: Any) -> None:
        if self._tray:
            self._tray.show(state)
        self._layer.show([])  # takes its caption away
        if self._game.moves >= self._puzzle.par:
            super().show(state)
        else:
            self._stop()
            self._wait()

    def _wait(self) -> None:
        self._stage.note(self._standing())

    def _advise(self, move: Move | NoMove) -> None:
        if move is NoMove.UNSOLVABLE:
            self._warn()
            middle = [(4, 2), (4, 3)] if self._tray else [(2, 2)]
            self._layer.caption(tr("Dead end. Try Undo."), middle, seconds=None)
        else:
            self._wait()

    def _standing(self) -> str:
        moves, par = self._game.moves, self._puzzle.par
        if not moves:
            rule = tr("Par is {par}. Undo and hints cost stars.").format(par=par)
            return f"{goal(self._puzzle)} {rule}"
        if self._puzzle.pieces:
            return tr_n("{n} piece so far. Par is {par}.", "{n} pieces so far. Par is {par}.", moves).format(
                par=par
            )
        return tr_n("{n} move so far. Par is {par}.", "{n} moves so far. Par is {par}.", moves).format(
            par=par
        )


class Hint(_Adviser):
    """It costs its star only once it has shown a move."""

    _marked = False

    def _wait(self) -> None:
        if not self._marked:
            self._stage.note(tr("Looking for a hint…"))

    def _advise(self, move: Move | NoMove) -> None:
        if move is NoMove.UNSOLVABLE:
            self._warn()
        elif move is NoMove.TOO_HARD:
            self._stage.note(tr("No hint was found from here. Undo, and ask again."))
        else:
            if not self._marked:
                self._marked, self._words = True, in_words(move)
                note_hint(self._game.player, self._puzzle.id, _name_of(self._game.state, self._puzzle))
                mark(self._stage, move)
            self._stage.note(self._words)


def _name_of(state: Any, puzzle: Puzzle) -> str:
    return str((state.well, state.dealt) if puzzle.pieces else state.board)


@lru_cache(maxsize=1)
def _known_moves(puzzle: Puzzle) -> dict[Position, Move | NoMove]:
    """Shared by the overlays of the puzzle in play, which add what they find."""
    return _moves_along(start_of(puzzle), puzzle.solution)


def _search(puzzle: Puzzle, position: Position, job: Job) -> dict[Position, Move | NoMove]:
    if puzzle.missed:
        good = (move for move, after in position.moves() if wins(puzzle, after))
        return {position: next(good, NoMove.UNSOLVABLE)}
    try:
        solution = solve(position, checkpoint=job.checkpoint, tries=_TRIES)
    except TooHard:
        return {position: NoMove.TOO_HARD}
    return _moves_along(position, solution) if solution else {position: NoMove.UNSOLVABLE}


def _moves_along(position: Position, solution: tuple[Move, ...]) -> dict[Position, Move | NoMove]:
    moves: dict[Position, Move | NoMove] = {}
    for move in solution:
        moves[position], position = move, position.after(move)
    return moves
