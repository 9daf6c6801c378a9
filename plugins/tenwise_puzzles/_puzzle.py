"""What a puzzle is, what it earns, and how it is stored."""

import json
from hashlib import blake2b
from typing import Any, NamedTuple, TypeAlias

from tenwise_qt.api import Grid
from tenwise_sumstack.rules import Piece

TENWISE, SUM_STACK = "tenwise", "sumstack"
MOST_STARS = 3
SLACK_FOR_TWO_STARS = 2

Landing: TypeAlias = tuple[tuple[int, int, int], ...]
"""The row, column and digit of each block of a piece as it lands."""

Move: TypeAlias = str | Landing


class Missed(NamedTuple):
    """A choice in the player's own game: what was Next, the `good` moves, and the move that they `made`."""

    next: int | Piece
    good: tuple[Move, ...]
    made: Move

    def dump(self) -> dict[str, Any]:
        upcoming = self.next if isinstance(self.next, int) else _dump_move(blocks_of(self.next))
        return {"next": upcoming, "good": [*map(_dump_move, self.good)], "made": _dump_move(self.made)}

    @classmethod
    def load(cls, data: Any) -> "Missed":
        upcoming = data["next"] if isinstance(data["next"], int) else piece_of(_load_landing(data["next"]))
        return cls(upcoming, load_solution(data["good"]), _load_move(data["made"]))


class Puzzle(NamedTuple):
    """Only Sum Stack has `pieces`. `solution` is a shortest one, and is empty until the solver has run.

    A puzzle with `missed` lasts one move, and any of the good moves solves it.
    """

    board: Grid
    pieces: tuple[Piece, ...] = ()
    solution: tuple[Move, ...] = ()
    id: str = ""
    name: str = ""
    missed: Missed | None = None

    @property
    def mode(self) -> str:
        return SUM_STACK if self.pieces else TENWISE

    @property
    def par(self) -> int:
        return len(self.solution)

    def stars(self, moves: int, hints: int, *, helped: bool) -> int:
        """For a win, which always earns one. One that was `helped` in any way earns two at most."""
        over_par = moves - self.par
        lost = 0 if over_par <= 0 else 1 if over_par <= SLACK_FOR_TWO_STARS else 2
        return max(1, MOST_STARS - max(lost + hints, helped))

    def dump(self) -> dict[str, Any]:
        data = {
            "id": self.id,
            "mode": self.mode,
            "name": self.name,
            "board": [list(row) for row in self.board],
            "pieces": [_dump_move(blocks_of(piece)) for piece in self.pieces],
            "par": self.par,
            "solution": [_dump_move(move) for move in self.solution],
            "missed": self.missed and self.missed.dump(),
        }
        return {key: value for key, value in data.items() if value}

    @classmethod
    def load(cls, data: Any) -> "Puzzle":
        pieces = tuple(piece_of(_load_landing(blocks)) for blocks in data.get("pieces", ()))
        board = tuple(map(tuple, data["board"]))
        missed = Missed.load(data["missed"]) if "missed" in data else None
        return cls(board, pieces, load_solution(data["solution"]), data["id"], data.get("name", ""), missed)


class Chapter(NamedTuple):
    title: str
    idea: str
    puzzles: tuple[Puzzle, ...]

    def dump(self) -> dict[str, Any]:
        return {"title": self.title, "idea": self.idea, "puzzles": [each.dump() for each in self.puzzles]}

    @classmethod
    def load(cls, data: Any) -> "Chapter":
        return cls(data["title"], data["idea"], tuple(map(Puzzle.load, data["puzzles"])))


def id_for(board: Grid, pieces: tuple[Piece, ...]) -> str:
    """Stars are kept by id, so they outlive any change to a pack but one to the puzzle itself."""
    content = json.dumps([board, [(piece.cells, piece.digits) for piece in pieces]])
    return blake2b(content.encode(), digest_size=6).hexdigest()


def blocks_of(piece: Piece) -> Landing:
    return tuple([(row, column, digit) for (row, column), digit in piece.blocks.items()])


def piece_of(blocks: Landing) -> Piece:
    return Piece(tuple((row, column) for row, column, _ in blocks), tuple(digit for _, _, digit in blocks))


def load_solution(data: Any) -> tuple[Move, ...]:
    return tuple(map(_load_move, data))


def _load_move(data: Any) -> Move:
    return data if isinstance(data, str) else _load_landing(data)


def _load_landing(data: Any) -> Landing:
    return tuple((row, column, digit) for row, column, digit in data)


def _dump_move(move: Move) -> Any:
    return move if isinstance(move, str) else [list(block) for block in move]
