"""The search for every place that a piece can reach.

A well at rest has no overhang, so each turn and column has just one landing. The search can then
work on small numbers in place of pieces, and stop as soon as it has been everywhere.
"""

from collections import deque
from collections.abc import Iterator

from tenwise_qt.api import Cell, Grid
from tenwise_sumstack._piece import COLUMNS, LIFT, ROWS, SHIFTS, TURNS, Piece, kicks

Pose = tuple[int, int, int, bool]
"""Quarter turns, the turning block's row and column, and whether the piece has been lifted."""

Room = dict[tuple[int, int], range]
"""For each turn and column, the rows in which the turning block can be."""


def landings(well: Grid, piece: Piece) -> dict[Piece, tuple[str, ...]]:
    """Every place in a well at rest where the piece can land, with the fewest actions that land it there."""
    start_row, start_column = piece.cells[0]
    shapes = [[(row - start_row, column - start_column) for row, column in piece.cells]]
    for _ in range(3):
        shapes.append([(right, -down) for down, right in shapes[-1]])
    room = _room(well, shapes)
    start = (0, start_row, start_column, piece.lifted)
    paths: dict[Pose, tuple[str, ...]] = {start: ()}
    found: dict[Piece, tuple[str, ...]] = {}
    queue, unvisited = deque([start]), set(room)
    while queue and unvisited:
        turn, _, column, lifted = pose = queue.popleft()
        if (turn, column) in unvisited:
            unvisited.remove((turn, column))
            cells = tuple([(room[turn, column][-1] + down, column + right) for down, right in shapes[turn]])
            # A single block lands alike however it is turned, and the first way there is the shortest.
            found.setdefault(Piece(cells, piece.digits, lifted), (*paths[pose], "drop"))
        for action, moved in _moves(room, *pose):
            if moved not in paths:
                paths[moved] = (*paths[pose], action)
                queue.append(moved)
    return found


def _room(well: Grid, shapes: list[list[Cell]]) -> Room:
    tops = [next((row for row in range(ROWS) if well[row][column]), ROWS) for column in range(COLUMNS)]
    room = {}
    for turn, shape in enumerate(shapes):
        downs, rights = zip(*shape, strict=True)
        for column in range(-min(rights), COLUMNS - max(rights)):
            if rows := range(-min(downs), min(tops[column + right] - down for down, right in shape)):
                room[turn, column] = rows
    return room


def _moves(room: Room, turn: int, row: int, column: int, lifted: bool) -> Iterator[tuple[str, Pose]]:
    for action, quarter in TURNS.items():
        turned = (turn + quarter) % 4
        for down, right in kicks(lifted):
            if row + down in room.get((turned, column + right), ()):
                yield action, (turned, row + down, column + right, lifted or (down, right) == LIFT)
                break
    for action, (down, right) in SHIFTS.items():
        if row + down in room.get((turn, column + right), ()):
            yield action, (turn, row + down, column + right, lifted)
