"""Where a Sum Stack piece can land: the places of `landings`, at a small part of its cost.

A well at rest has no overhang, so the heights of its columns say all, and each turn and column has
just one landing. A test holds this search to the same answers as the rules' own.
"""

from collections import deque

from tenwise_qt.api import Grid
from tenwise_sumstack.rules import COLUMNS, ROWS, Piece

_SHIFTS = ((0, -1), (0, 1), (1, 0))
_KICKS = ((0, 0), *_SHIFTS)
_KICKS_AND_LIFT = (*_KICKS, (-1, 0))


def reachable(well: Grid, piece: Piece) -> list[Piece]:
    start_row, start_column = piece.cells[0]
    shapes = [[(row - start_row, column - start_column) for row, column in piece.cells]]
    for _ in range(3):
        shapes.append([(right, -down) for down, right in shapes[-1]])
    tops = [next((row for row in range(ROWS) if well[row][column]), ROWS) for column in range(COLUMNS)]
    # For each turn and column, the rows in which the turning block can be.
    room = {}
    for turn, shape in enumerate(shapes):
        downs, rights = zip(*shape, strict=True)
        for column in range(-min(rights), COLUMNS - max(rights)):
            if rows := range(-min(downs), min(tops[column + right] - down for down, right in shape)):
                room[turn, column] = rows
    places = _steer(room, start_row, start_column, piece.lifted)
    return [
        Piece(tuple((rows[-1] + down, column + right) for down, right in shapes[turn]), piece.digits)
        for (turn, column), rows in room.items()
        if (turn, column) in places
    ]


def _steer(room: dict[tuple[int, int], range], row: int, column: int, lifted: bool) -> set[tuple[int, int]]:
    """Each turn and column that the piece can get to."""
    queue = deque([(0, row, column, lifted)])
    seen = set(queue)
    places: set[tuple[int, int]] = set()
    while queue and len(places) < len(room):
        turn, row, column, lifted = queue.popleft()
        places.add((turn, column))
        moves = [
            (turn, row + down, column + right, lifted)
            for down, right in _SHIFTS
            if row + down in room.get((turn, column + right), ())
        ]
        for turned in ((turn + 1) % 4, (turn - 1) % 4):
            for down, right in _KICKS if lifted else _KICKS_AND_LIFT:
                if row + down in room.get((turned, column + right), ()):
                    moves.append((turned, row + down, column + right, lifted or down < 0))
                    break
        queue.extend(move for move in moves if move not in seen)
        seen.update(moves)
    return places
