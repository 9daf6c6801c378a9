"""Each game's positions as the solver sees them. Every move is worked out by the game's own rules."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tenwise_puzzles._puzzle import Landing, Move, Puzzle, blocks_of, piece_of
from tenwise_puzzles._tens import could_become_one, splits_into_tens
from tenwise_qt.api import Grid
from tenwise_slide.rules import DIRECTIONS, slide
from tenwise_sumstack.rules import EMPTY_WELL, ROWS, Piece, landings, settle, with_piece

_ROOM_TO_TURN = 4
"""With so many empty rows at the top, a piece that has just entered can reach every turn and column."""


class SlidePosition(NamedTuple):
    board: Grid

    @property
    def solved(self) -> bool:
        return self.numbers_left == 1

    @property
    def numbers_left(self) -> int:
        return len(numbers_on(self.board))

    @property
    def hopeless(self) -> bool:
        """True only if there is no solution. False proves nothing."""
        return not could_become_one(tuple(sorted(numbers_on(self.board))))

    def moves(self) -> Iterator[tuple[str, SlidePosition]]:
        for direction in DIRECTIONS:
            if (slid := slide(self.board, direction)).moves:
                yield direction, SlidePosition(slid.board)

    def after(self, move: Move) -> SlidePosition:
        assert isinstance(move, str)
        return SlidePosition(slide(self.board, move).board)


class StackPosition(NamedTuple):
    well: Grid
    pieces: tuple[Piece, ...]

    @property
    def solved(self) -> bool:
        return not any(self.well[-1])

    @property
    def numbers_left(self) -> int:
        return len(numbers_on(self.well))

    @property
    def hopeless(self) -> bool:
        """True only if there is no solution. False proves nothing."""
        if not self.pieces:
            return not self.solved
        digits = numbers_on(self.well)
        for piece in self.pieces:
            digits += piece.digits
            if splits_into_tens(tuple(sorted(digits))):
                return False
        return not self.solved

    def moves(self) -> Iterator[tuple[Landing, StackPosition]]:
        for landed in places(self.well, self.pieces[0]) if self.pieces else ():
            yield blocks_of(landed), StackPosition(_well_after(self.well, landed), self.pieces[1:])

    def after(self, move: Move) -> StackPosition:
        assert not isinstance(move, str)
        return StackPosition(_well_after(self.well, piece_of(move)), self.pieces[1:])


Position: TypeAlias = SlidePosition | StackPosition


def start_of(puzzle: Puzzle) -> Position:
    return StackPosition(puzzle.board, puzzle.pieces) if puzzle.pieces else SlidePosition(puzzle.board)


def wins(puzzle: Puzzle, position: Position) -> bool:
    """Whether the puzzle's goal is met there."""
    if puzzle.missed:
        return position in map(start_of(puzzle).after, puzzle.missed.good)
    return position.solved


def numbers_on(grid: Grid) -> list[int]:
    return [number for row in grid for number in row if number]


def has_room(well: Grid, piece: Piece) -> bool:
    return not any(well[row][column] for row, column in piece.cells)


def places(well: Grid, piece: Piece) -> list[Piece]:
    """What `landings` finds, but without steering the piece there when nothing can be in its way."""
    if piece.cells[0][0] or any(well[_ROOM_TO_TURN - 1]):
        return list(landings(well, piece)) if has_room(well, piece) else []
    tops = [column.count(0) for column in zip(*well, strict=True)]
    found = []
    for cells, digits, _ in _places_on_the_floor(piece):
        up = max([row + 1 - tops[column] for row, column in cells])
        found.append(Piece(tuple([(row - up, column) for row, column in cells]), digits))
    return found


@lru_cache(maxsize=64)
def _places_on_the_floor(piece: Piece) -> list[Piece]:
    """Two turns of a piece such as 4 4 look alike, and count once."""
    return list({frozenset(blocks_of(each)): each for each in landings(EMPTY_WELL, piece)}.values())


def _well_after(well: Grid, landed: Piece) -> Grid:
    """Most puzzles lie in the lower half of the well, which alone settles in half the time."""
    half = ROWS // 2
    if any(well[half - 1]) or min(landed.cells)[0] < half:
        return settle(with_piece(well, landed), landed.cells).well
    low = Piece(tuple([(row - half, column) for row, column in landed.cells]), landed.digits)
    return well[:half] + settle(with_piece(well[half:], low), low.cells).well
